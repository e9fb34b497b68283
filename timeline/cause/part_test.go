package cause_test

import (
	"flag"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline/cause"
	rt "retake/timeline/replaytest"
)

// rooms is a row of random levels, so that some entities meet and some do not. Links lead from any room to any other.
func rooms(r *rand.Rand) *sim.Level {
	level, count := simtest.LevelWith(r, simtest.Kinds()), 2+r.IntN(8)
	pitch := sim.Fixed(12+r.IntN(24)) * sim.Unit
	level.Size.X = pitch*sim.Fixed(count) + 16*sim.Unit
	inSomeRoom := func(e *sim.Entity) *sim.Entity {
		return e.With(sim.At, sim.Value{Vec: e.At.Add(sim.Vec{X: pitch * sim.Fixed(r.IntN(count))})})
	}
	level = level.Map(inSomeRoom)
	level.Find("floor").At.X, level.Find("floor").Size.X = 0, level.Size.X-8*sim.Unit
	for i := range r.IntN(8 * count) {
		kind := level.Kinds.All()[r.IntN(len(level.Kinds.All()))]
		if r.IntN(2) == 0 {
			kind = []*sim.Kind{sim.Crate, sim.Mover, sim.Walker, sim.Teleporter, sim.Ladder}[r.IntN(5)]
		}
		if kind == sim.Spawn || kind == sim.Balls && r.IntN(4) > 0 {
			continue
		}
		e := inSomeRoom(simtest.Entity(r, level, fmt.Sprint("more-", i), kind))
		level = level.WithEntities(append(level.Entities, e))
	}
	level = withStrokes(r, level, r.IntN(2)*r.IntN(20))
	if r.IntN(3) == 0 {
		level, _ = simtest.Packed(r, level, "group")
	}
	return level
}

func withStrokes(r *rand.Rand, level *sim.Level, strokes int) *sim.Level {
	for range strokes {
		x, y := r.IntN(int(level.Size.X/sim.Unit)-8), r.IntN(6)
		level = painted(level, sim.Cell("#=^H."[r.IntN(5)]), image.Rect(x, y, x+1+r.IntN(6), y+1+r.IntN(3)))
	}
	return level
}

func editedEverywhere(r *rand.Rand, level *sim.Level) *sim.Level {
	level = withStrokes(r, level, r.IntN(2)*r.IntN(6)).Map(func(e *sim.Entity) *sim.Entity {
		switch r.IntN(8) {
		case 0:
			return simtest.Edited(r, level, e)
		case 1:
			return e.With(sim.At, sim.Value{Vec: e.At.Add(sim.Vec{X: sim.Unit / 4, Y: sim.Fixed(r.IntN(2)) * sim.Unit})})
		}
		return e
	})
	if r.IntN(8) == 0 {
		level.Size.X -= 4 * sim.Unit
	}
	return edited(r, level.Expanded(), r.IntN(8))
}

var seeds = flag.Uint64("seeds", 60, "how many levels TestAPartPlaysAsTheWholeLevelDoes tries")

func TestAPartPlaysAsTheWholeLevelDoes(t *testing.T) {
	parts := 0
	for seed := range *seeds {
		r := simtest.Rand(seed)
		level := rooms(r)
		recording := rt.Together(sim.Compile(level), simtest.Controls(r, 300))
		if r.IntN(3) == 0 {
			recording = handEdited(recording, rt.Take(t, r.IntN(sim.MaxCharacters), "30 left\n60 right jump"))
		}
		stage := sim.Compile(editedEverywhere(r, level))
		played, err := cause.CompareParts(t.Context(), stage, recording, desyncsOn(stage, recording), r)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		parts += played
	}
	t.Logf("%d answers came from parts", parts)
	if parts < 1000 {
		t.Error("too few")
	}
}

func TestWhatActsFromAfarIsInThePart(t *testing.T) {
	const far = "  - {id: far-%[1]d, kind: mover, at: [%[1]d, 28], size: [1, 1], path: [[1, 0]]}\n"
	for name, c := range map[string]struct {
		entities, script string
		replace          []string
	}{
		// The crate rests on a shelf both then and now. With neither shelf it falls, and stops the mover.
		"a body that leaves its old way": {`
  - {id: old-shelf, kind: platform, at: [20, 20], size: [1, 1]}
  - {id: box, kind: crate, at: [20, 21]}
  - {id: wall, kind: platform, at: [21, 1], size: [1, 1]}
  - {id: ram, kind: mover, at: [15, 1], size: [1, 1], path: [[12, 0]]}
`, "300", []string{"old-shelf", "new-shelf", "[[12, 0]]", "[[8, 0]]"}},
		"what blocks an exit": {`
  - {id: door, kind: teleporter, at: [5, 1], to: exit}
  - {id: exit, kind: marker, at: [30, 1]}
  - {id: plug, kind: platform, at: [29, 9], size: [3, 2]}
`, "100 right", []string{"[29, 9]", "[29, 1]"}},
		// The first two ladders trim the wide one's top from its end, up to where the crate falls.
		"ladders that trim a top": {`
  - {id: wide, kind: ladder, at: [10, 1], size: [20, 4]}
  - {id: near, kind: ladder, at: [14, 1], size: [10, 6]}
  - {id: end, kind: ladder, at: [10, 1], size: [4, 6]}
  - {id: shelf, kind: platform, at: [20, 1], size: [1, 1]}
  - {id: box, kind: crate, at: [20, 5.5]}
`, "100", []string{"[20, 1]", "[20, 2]"}},
		// In each tick the ram pushes the crate into the gap, and the other mover pushes it back.
		"a push that is undone within the tick": {`
  - {id: ram, kind: mover, at: [19, 1], size: [1, 1], path: [[0.5, 0], [0, 0]], speed: 50}
  - {id: box, kind: crate, at: [20, 1], size: [1, 2]}
  - {id: back, kind: mover, at: [21.5, 2], size: [1, 1], path: [[-0.5, 0], [0, 0]], speed: 50}
  - {id: pebble, kind: crate, at: [21.25, 1], size: [0.5, 0.5]}
`, "20", []string{"[19, 1]", "[18.875, 1]"}},
	} {
		text := "size: [40, 30]\nentities:\n  - {id: floor, kind: platform, at: [0, 0], size: [40, 1]}\n" +
			"  - {id: blue, kind: spawn, at: [2, 1], character: 1}" + c.entities + fmt.Sprintf(far, 1) + fmt.Sprintf(far, 5)
		recording, stage := rt.Record(t, rt.Stage(t, text), c.script), rt.Stage(t, text, append(c.replace, ", 28]", ", 27]")...)
		desyncs, parts := desyncsOn(stage, recording), 0
		for seed := range uint64(8) {
			played, err := cause.CompareParts(t.Context(), stage, recording, desyncs, simtest.Rand(seed))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			parts += played
		}
		if parts == 0 {
			t.Errorf("%s: no answer came from a part", name)
		}
	}
}

func TestBlameFromPartsIsRight(t *testing.T) {
	for seed := range uint64(8) {
		r := simtest.Rand(seed)
		level := rooms(r).Expanded()
		recording := rt.Together(sim.Compile(level), simtest.Controls(r, 40))
		expectRightBlame(t, sim.Compile(edited(r, level, 12)), recording)
	}
}

func TestManyEditsCostAboutOneRun(t *testing.T) {
	const lever = "  - {id: lever, kind: lever, at: [2, 1], on: true}\n"
	const farReaching = "  - {id: door, kind: teleporter, at: [5, 1], to: m399}\n" +
		"  - {id: bombs, kind: balls, at: [500, 1], size: [4, 2], count: 4}\n"
	var row strings.Builder
	for i := range 400 {
		fmt.Fprintf(&row, "  - {id: shelf%d, kind: platform, at: [%d, 5], size: [1, 1]}\n", i, 100+i)
		fmt.Fprintf(&row, "  - {id: box%d, kind: crate, at: [%d, 7]}\n", i, 100+i)
	}
	for name, text := range map[string]string{
		"on one lever":        strings.ReplaceAll(movers(400, false), "speed: 2", "speed: 2, when: [lever]") + lever,
		"teleports and balls": movers(400, true) + farReaching,
		"crates in touch":     movers(0, false) + row.String(),
	} {
		recording := rt.Record(t, rt.Stage(t, text), "50 right\n10 use\n140")
		stage := rt.Stage(t, text, "speed: 2", "speed: 3", ", 5], size: [1, 1]", ", 4], size: [1, 1]")
		desyncs := desyncsOn(stage, recording)
		_, work, err := cause.ExplainWithin(t.Context(), stage, recording, desyncs, math.MaxInt)
		if run := recording.Len() * len(stage.Bodies); err != nil || len(desyncs) < 400 || work > 3*run {
			t.Errorf("%s: %d desyncs took the work of %d runs: %v", name, len(desyncs), work/run, err)
		}
	}
}

// movers is a level of that many at `speed: 2`, in rows of 100, above a floor for blue.
func movers(count int, ridden bool) string {
	var text strings.Builder
	text.WriteString("size: [1010, 520]\nentities:\n  - {id: blue, kind: spawn, at: [2, 1], character: 1}\n")
	text.WriteString("  - {id: floor, kind: platform, at: [0, 0], size: [1010, 1]}\n")
	for i := range count {
		x, y := i%100*10, 8+i/100*5
		fmt.Fprintf(&text, "  - {id: m%d, kind: mover, at: [%d, %d], size: [3, 1], path: [[4, 0]], speed: 2}\n", i, x, y)
		if ridden {
			fmt.Fprintf(&text, "  - {id: c%d, kind: crate, at: [%d, %d]}\n", i, x+1, y+1)
		}
	}
	return text.String()
}

func TestEachRetimedMoverIsBlamedForItselfAndItsRider(t *testing.T) {
	text := movers(150, true)
	findings := explain(t, rt.Stage(t, text, "speed: 2", "speed: 3"), rt.Record(t, rt.Stage(t, text), "500 right"))
	if len(findings) < 300 {
		t.Fatalf("%d desyncs, want one for each body", len(findings))
	}
	for _, f := range findings {
		if len(f.Blame) != 1 || f.Blame[0] != "m"+f.Body[1:] {
			t.Fatal(f.Sentence())
		}
	}
}
