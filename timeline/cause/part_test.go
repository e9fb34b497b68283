package cause_test

import (
	"flag"
	"fmt"
	"image"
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

// The crate rests on a shelf both then and now. With neither shelf it falls, and stops the mover.
func TestABodyThatLeavesItsOldWayIsNoticed(t *testing.T) {
	const text = `size: [40, 30]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [40, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: old-shelf, kind: platform, at: [20, 20], size: [1, 1]}
  - {id: box, kind: crate, at: [20, 21]}
  - {id: wall, kind: platform, at: [21, 1], size: [1, 1]}
  - {id: far, kind: mover, at: [1, 27], size: [1, 1], path: [[1, 0]]}
  - {id: ram, kind: mover, at: [15, 1], size: [1, 1], path: [[12, 0]]}
`
	recording := rt.Record(t, rt.Stage(t, text), "300")
	stage := rt.Stage(t, text, "old-shelf", "new-shelf", "[[12, 0]]", "[[8, 0]]")
	parts, err := cause.CompareParts(t.Context(), stage, recording, desyncsOn(stage, recording), simtest.Rand(1))
	if err != nil || parts == 0 {
		t.Errorf("%d answers came from parts: %v", parts, err)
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
