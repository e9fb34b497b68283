package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
)

// signals plays levers a and b as written, one character a tick from tick 1, and returns what "out" does.
func signals(t *testing.T, a, b string, entities ...string) (out string) {
	t.Helper()
	s := newScene(t, append(entities, "{id: a, kind: lever, at: [1, 1]}", "{id: b, kind: lever, at: [2, 1]}")...)
	s.World = s.Stage.Tampered(func(w *sim.World) {
		for i, levels := range []string{a, b} {
			w.Switches[i].Level = int32(strings.Count(levels[min(w.Tick()-1, len(levels)-1):][:1], "#"))
		}
	}).NewWorld()
	for range a {
		s.Step(sim.Controls{})
		out += map[bool]string{false: ".", true: "#"}[s.on("out")]
	}
	return out
}

func logic(id string, x int, rest string) string {
	return fmt.Sprintf("{id: %s, kind: logic, at: [%d, 5], %s}", id, x, rest)
}

func TestWhatLogicDoes(t *testing.T) {
	for _, c := range []struct{ wiring, a, b, want string }{
		{"when: [a, b]", ".#.#", "..##", ".###"},
		{"when: [a, b], needs: all", ".#.#", "..##", "...#"},
		{"when: [a, b], needs: one", ".#.#", "..##", ".##."},
		{"when: [a, b], needs: one, invert: true", ".#.#", "..##", "#..#"},
		{"when: [a], unless: [b]", ".#.#", "..##", ".#.."},
		{"when: [a], invert: true, unless: [b]", ".#.#", "..##", "#..."},
		{"unless: [a, b]", ".#.#", "..##", "#..."},
		{"when: [a], delay: 0.08", "#.##.#......", ".", "....#.##.#.."},
		{"when: [a], hold: 0.04", "#....#.#....", ".", "###..#####.."},
		{"when: [a], delay: 0.04, hold: 0.02", "#.....", ".", "..##.."},
		{"when: [a], hold: 1, unless: [b]", "#.....", "..#.", "##...."},
		{"when: [a], latch: true, unless: [b]", ".#....#..#..", "....#....#.", ".###..###..."},
		{"when: [a], delay: 0.04, unless: [a]", ".####....", ".", ".....##.."},
		{"invert: true, delay: 0.06", "......", ".", "..####"},
		{"when: [out], invert: true, delay: 0.06", "............", ".", "..###...###."},
	} {
		if got := signals(t, c.a, c.b, logic("out", 0, c.wiring)); got != c.want {
			t.Errorf("%s:\n   a %s\n   b %s\n got %s\nwant %s", c.wiring, c.a, c.b, got, c.want)
		}
	}
}

func TestADelayLosesNoPulse(t *testing.T) {
	r, input := simtest.Rand(1), ""
	for range 400 {
		input += string(".#"[r.IntN(2)])
	}
	for _, ticks := range []int{1, 31, 32, 33, 64, 150} {
		got := signals(t, input, ".", logic("out", 0, fmt.Sprint("when: [a], delay: ", float64(ticks)/sim.TickRate)))
		if want := (strings.Repeat(".", ticks) + input)[:len(input)]; got != want {
			t.Errorf("a delay of %d ticks gives\n%s, want\n%s", ticks, got, want)
		}
	}
}

func TestAChainSettlesWithinTheTickWhereverItsPartsAre(t *testing.T) {
	for seed := range uint64(20) {
		x := simtest.Rand(seed).Perm(4)
		got := signals(t, ".#.#", "..##",
			logic("out", x[0], "when: [either], unless: [both]"), logic("both", x[1], "when: [a, copy], needs: all"),
			logic("either", x[2], "when: [a, copy]"), logic("copy", x[3], "when: [b]"))
		if got != ".##." {
			t.Errorf("at %v the chain gives %s", x, got)
		}
	}
}

func TestALoopWithNoDelayStillPlaysTheSameInAnyOrder(t *testing.T) {
	loop := []string{logic("out", 0, "unless: [b, other]"), logic("other", 1, "unless: [a, out]")}
	for range 2 {
		if got := signals(t, ".#.....#.", "....#....", loop...); got != ".###...##" {
			t.Errorf("two crossed gates give %s", got)
		}
		slices.Reverse(loop)
	}
}

func TestUnlessOverrulesEveryKindThatIsDriven(t *testing.T) {
	for _, kind := range sim.BuiltIn.All() {
		if !kind.Has(sim.SignalIn) || kind.Has(sim.Computed) {
			continue
		}
		for wiring, want := range map[string]string{"when: [a], unless: [b]": ".#..", "unless: [b]": "##.."} {
			s := newScene(t, "{id: a, kind: lever, at: [1, 1]}", "{id: b, kind: lever, at: [2, 1]}", logic("it", 0, wiring))
			e := sim.NewEntity("it", kind, sim.Vec{})
			for _, name := range []string{"when", "unless"} {
				e = e.With(kind.Prop(name), s.Stage.Level.Find("it").Get(sim.Logic.Prop(name)))
			}
			for state, mark := range want {
				circuit := s.Stage.Circuit(e)
				if circuit.Closed([]sim.Switch{{Level: int32(state & 1)}, {Level: int32(state >> 1)}}) != (mark == '#') {
					t.Errorf("a %s with %s is wrong with a, b = %d, %d", kind.Name, wiring, state&1, state>>1)
				}
			}
		}
	}
}

func TestAZoneIsOnWhileACharacterIsInIt(t *testing.T) {
	s := newScene(t, floor, blue, "{id: area, kind: zone, at: [6, 1]}", "{id: box, kind: crate, at: [6, 3]}",
		"{id: shelf, kind: platform, at: [6, 2.5], size: [1, 0.5]}")
	s.play("10")
	s.want("it off around a crate", !s.on("area"))
	s.play("35 right")
	s.want("it on", s.on("area"))
	s.play("35 right")
	s.want("it off again", !s.on("area"))
}

func TestAGatedGoalOpensInTheTickThatDrivesIt(t *testing.T) {
	s := newScene(t, floor, blue, "{id: orange, kind: spawn, at: [10, 1], character: 2}", coin,
		"{id: other, kind: pickup, at: [14, 1]}", logic("relay", 0, "when: [other]"),
		"{id: orb, kind: goal, at: [10, 1], when: [coin, relay], needs: all}")
	s.play("40 right")
	s.want("no win with one key", s.on("coin") && s.GoalTick() == sim.NoTick)
	s.play("60 right")
	other, _ := s.Stage.SwitchIndex("other")
	s.want("the win with the second", s.on("other") && s.GoalTick() == int(s.Switches[other].Since))
}

func TestLinksKeepTheirList(t *testing.T) {
	level := newScene(t, coin, "{id: a, kind: lever, at: [1, 1]}", "{id: b, kind: lever, at: [2, 1]}",
		"{id: door, kind: teleporter, at: [9, 1], to: b, when: [a], unless: [b]}").Stage.Level
	describe := func(e *sim.Entity) string { return fmt.Sprint(e.When(), e.Unless(), e.Links(), e.Destination()) }
	door := level.Find("door")
	for want, e := range map[string]*sim.Entity{
		"[a] [c] [a c]c":           level.Renamed("b", "c").Find("door"),
		"[a coin] [b] [a coin b]b": door.WithLinks(append(door.Links(), "coin")),
		"[a] [] [a]b":              door.WithLinks([]string{"a"}),
		"[a] [] [a]":               level.WithEntities([]*sim.Entity{level.Find("a"), door}).WithoutLooseEnds().Find("door"),
	} {
		if got := describe(e); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestProblemsOfThePuzzleParts(t *testing.T) {
	const (
		gate = "{id: it, kind: pillar, at: [9, 1], size: [1, 1], move: [0, 1], "
		door = "{id: it, kind: teleporter, at: [9, 1]"
	)
	for want, entities := range map[string][]string{
		"": {
			logic("it", 0, "when: [clock]"), logic("clock", 1, "when: [it], invert: true, delay: 1"),
			"{id: talk, kind: zone, at: [5, 1]}", "{id: note, kind: marker, at: [5, 0]}",
			"{id: shut, kind: goal, at: [2, 1], when: [coin]}",
		},
		"drives itself with no delay":        {logic("it", 0, "when: [it]")},
		"never `unless`":                     {logic("it", 0, "unless: [it], delay: 1")},
		`in a loop with "first" that has no`: {logic("it", 1, "when: [first]"), logic("first", 0, "when: [it]")},
		"drives nothing":                     {logic("it", 0, "when: [coin]")},
		`can never be on: "coin"`:            {gate + "when: [coin], unless: [coin]}"},
		`is never turned on by "coin"`: {
			gate + "when: [coin, key], unless: [coin]}", "{id: key, kind: pickup, at: [4, 1]}",
		},
		"leads nowhere":       {door + "}"},
		"leads to itself":     {door + ", to: it}"},
		"leads into a solid":  {door + ", to: floor}"},
		`into spikes "sharp"`: {door + ", to: sharp}", "{id: sharp, kind: spikes, at: [20, 1], size: [2, 1]}"},
		"faces into a solid":  {"{id: it, kind: spring, at: [0, 1], facing: left}"},
	} {
		got := levels.Problems(newScene(t, append(entities, floor, blue, coin, "{id: orb, kind: goal, at: [30, 1]}")...).Stage)
		if want == "" && got != nil ||
			want != "" && (len(got) != 1 || got[0].Entity.ID != "it" || !strings.Contains(got[0].Message, want)) {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}

func TestWhatIsNewNeedsFormat2(t *testing.T) {
	for entity, want := range map[string]int{
		"goal": 1, "spring": 1, "goal, needs: any": 2, "spring, facing: up": 2, "emitter, when: [a]": 1,
		"goal, when: [a]": 2, "goal, needs: all": 2, "emitter, unless: [a]": 2, "spring, facing: left": 2,
		"spikes, size: [1, 1], facing: down": 2, "zone": 2, "logic": 2, "teleporter": 2, "marker": 2,
	} {
		s := newScene(t, "{id: a, kind: lever, at: [1, 1]}", "{id: it, at: [3, 3], kind: "+entity+"}")
		if got := s.Stage.Level.Format(); got != want {
			t.Errorf("%s is format %d", entity, got)
		}
	}
}
