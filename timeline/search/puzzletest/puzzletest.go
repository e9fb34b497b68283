// Package puzzletest makes seeded puzzles that are built to be winnable, to test and measure searches on.
package puzzletest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/replaytest"
	"retake/timeline/search"
	"retake/timeline/verify"
)

const height = 40

// builder lays rooms from left to right. x and y are where the floor so far ends.
type builder struct {
	*rand.Rand
	text     strings.Builder
	x, y     float64
	entities int
}

// everyonePasses are the rooms that a whole party gets through.
var everyonePasses = []func(*builder){
	(*builder).gap, (*builder).stairs, (*builder).ladder, (*builder).spring, (*builder).crateStep,
	(*builder).leverGate, (*builder).timedGate, (*builder).ferry, (*builder).patrol,
}

// oneStays are the rooms that cost a party one character.
var oneStays = []func(*builder){(*builder).gate, (*builder).bridge, (*builder).lift, (*builder).cliff}

// puzzleText is a level for that many characters: a row of rooms in random order and
// sizes, of which three can be passed alone and the others each leave a helper behind.
func puzzleText(seed uint64, characters int) string {
	b := &builder{Rand: simtest.Rand(seed), y: 4}
	for character := range characters {
		b.text.WriteString(spawn(character, 1+character, 4))
	}
	b.floor(6)
	var rooms []func(*builder)
	for range 3 {
		rooms = append(rooms, everyonePasses[b.IntN(len(everyonePasses))])
	}
	for range characters - 1 {
		rooms = append(rooms, oneStays[b.IntN(len(oneStays))])
	}
	b.Shuffle(len(rooms), func(i, j int) { rooms[i], rooms[j] = rooms[j], rooms[i] })
	for _, room := range rooms {
		room(b)
		b.floor(b.between(3, 5))
	}
	b.add("goal", -1.5, 0.5, "")
	return fmt.Sprintf("version: 1\nname: Puzzle %d\nsize: [%g, %g]\nentities:\n%s", seed, b.x, b.y+height, &b.text)
}

func spawn(character, x, y int) string {
	name := sim.CharacterNames[character]
	return fmt.Sprintf("  - {id: %s, kind: spawn, at: [%d, %d], character: %d}\n", name, x, y, character+1)
}

// Stage is the puzzle of a seed, for that many characters.
func Stage(tb testing.TB, seed uint64, characters int) *sim.Stage {
	tb.Helper()
	return replaytest.Stage(tb, puzzleText(seed, characters))
}

// between is on the quarter grid.
func (b *builder) between(least, most float64) float64 {
	return least + float64(b.IntN(int(4*(most-least))+1))/4
}

// add places an entity from the end of the floor, and returns its id.
func (b *builder) add(kind string, dx, dy float64, format string, args ...any) string {
	b.entities++
	id := fmt.Sprintf("%s-%d", kind, b.entities)
	fmt.Fprintf(&b.text, "  - {id: %s, kind: %s, at: [%g, %g], %s}\n", id, kind, b.x+dx, b.y+dy,
		fmt.Sprintf(format, args...))
	return id
}

func (b *builder) floor(width float64) {
	b.add("platform", 0, -b.y, "size: [%g, %g]", width, b.y)
	b.x += width
}

func (b *builder) gap() { b.x += b.between(2, 5) }

func (b *builder) stairs() {
	for range 2 {
		b.y += b.between(1, 3)
		b.floor(b.between(1, 2))
		b.x += b.between(0, 2)
	}
}

func (b *builder) ladder() {
	rise := b.between(5, 8)
	b.add("ladder", -1, 0, "size: [1, %g]", rise)
	b.y += rise
}

func (b *builder) spring() {
	rise := b.between(5, 7)
	b.add("spring", 0, 0, "height: %g", rise+1.5)
	b.floor(b.between(2, 3))
	b.y += rise
}

func (b *builder) crateStep() {
	b.add("crate", 0, 0, "")
	b.floor(b.between(8, 11))
	b.y += 4
}

func (b *builder) door(opener string) {
	b.add("pillar", 0, 0, "size: [1, 3], move: [0, 3], when: [%s]", opener)
	b.add("platform", 0, 3, "size: [1, %d]", 3*height)
	b.floor(1)
}

func (b *builder) leverGate() {
	b.add("platform", 0, 2.75, "size: [3, 0.25], one_way: true")
	lever := b.add("lever", 1, 3, "")
	b.floor(b.between(5, 9))
	b.door(lever)
}

func (b *builder) timedGate() {
	button := b.add("button", 0, 0, "hold: 2")
	b.floor(b.between(8, 14))
	b.door(button)
}

func (b *builder) ferry() {
	width := b.between(10, 16)
	b.add("mover", 0, -0.5, "size: [3, 0.5], path: [[%g, 0]], speed: %g", width-3, b.between(3, 5))
	b.x += width
}

func (b *builder) patrol() {
	b.y--
	b.add("walker", 2, 0, "speed: %g", b.between(2, 4))
	b.floor(b.between(8, 12))
	b.y++
}

// held is a button that is too far from what follows for its presser to get there in time.
func (b *builder) held() string {
	button := b.add("button", 0, 0, "size: [%g, 0.25]", b.between(1, 2))
	b.floor(b.between(8, 11))
	return button
}

func (b *builder) gate() { b.door(b.held()) }

func (b *builder) bridge() {
	button, width := b.held(), b.between(12, 15)
	b.add("pillar", 0, -b.y-3, "size: [%g, 1], move: [0, %g], speed: 30, when: [%s]", width, b.y+2, button)
	b.x += width
}

func (b *builder) lift() {
	button, rise := b.held(), b.between(8, 10)
	b.add("pillar", 0, 0, "size: [3, 0.5], move: [0, %g], speed: 8, when: [%s]", rise-0.5, button)
	b.floor(3)
	b.y += rise
}

func (b *builder) cliff() {
	b.floor(b.between(6, 8))
	b.y += 4
}

// Confirm fails a test unless a recording, once saved and opened again, wins with no desync.
func Confirm(tb testing.TB, stage *sim.Stage, recording *timeline.Recording) {
	tb.Helper()
	file, err := replay.Parse("found.replay", (&replay.File{Recording: recording}).Format())
	if err != nil {
		tb.Fatal(err)
	}
	result, err := verify.Recording(tb.Context(), stage, file.Recording, verify.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	if result.Failed() || result.GoalTick == sim.NoTick || result.GoalTick != result.RecordedGoalTick {
		tb.Errorf("the recording does not verify as a win: %s %q", result.Summary(), result.Details())
	}
}

// Within is a budget of that many thousand ticks of work, which gives one result on every machine.
func Within(thousands int64) search.Options {
	return search.Options{Budget: search.Budget{Work: 1000 * thousands}}
}

// Covers reports whether a point, in units, is in any of the boxes.
func Covers(boxes []sim.Box, x, y float64) bool {
	p := sim.Vec{X: sim.Fixed(x * float64(sim.Unit)), Y: sim.Fixed(y * float64(sim.Unit))}
	return slices.ContainsFunc(boxes, func(box sim.Box) bool { return box.Contains(p) })
}

// Room is a level of 40 x 20 with a floor that is 1 high, characters from x = 2 on, and more entities, one to a text.
func Room(characters int, entities ...string) string {
	text := "version: 1\nsize: [40, 20]\nentities:\n  - {id: floor, kind: platform, at: [0, 0], size: [40, 1]}\n"
	for character := range characters {
		text += spawn(character, 2+2*character, 1)
	}
	for _, entity := range entities {
		text += "  - {" + entity + "}\n"
	}
	return text
}
