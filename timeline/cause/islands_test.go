package cause_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/profile"
	rt "retake/timeline/replaytest"
	"retake/timeline/verify"
)

// spreadOut is a random level whose entities are drawn apart, so that some meet and some do not.
func spreadOut(r *rand.Rand) *sim.Level {
	level, rooms := simtest.Level(r), 1+r.IntN(6)
	width := level.Size.X
	level = level.Map(func(e *sim.Entity) *sim.Entity {
		if e.ID == "floor" {
			wider := *e
			wider.Size.X *= sim.Fixed(rooms)
			return &wider
		}
		return e.With(sim.At, sim.Value{Vec: e.At.Add(sim.Vec{X: width * sim.Fixed(r.IntN(rooms))})})
	})
	level.Size.X *= sim.Fixed(rooms)
	return level
}

func TestIslandsChangeNoFinding(t *testing.T) {
	checked := 0
	for seed := range uint64(300) {
		r := simtest.Rand(seed)
		original := sim.Compile(spreadOut(r))
		recording := rt.Together(original, simtest.Controls(r, 120))
		if r.IntN(3) == 0 {
			recording = handEdited(recording, rt.Take(t, r.IntN(sim.MaxCharacters), "30 left\n60 right jump"))
		}
		stage := sim.Compile(edited(r, original.Level, 2+r.IntN(16)))
		desyncs := desyncsOn(stage, recording)
		find := func(islandsFrom int) []cause.Finding {
			findings, err := cause.ExplainWithIslandsFrom(t.Context(), stage, recording, desyncs, 0, islandsFrom)
			if err != nil {
				t.Fatal(err)
			}
			return findings
		}
		got := find(0)
		for i, want := range find(math.MaxInt) {
			checked++
			if got[i].Sentence() != want.Sentence() || !slices.Equal(got[i].Blame, want.Blame) {
				t.Fatalf("seed %d:\n got %s\nwant %s", seed, got[i].Sentence(), want.Sentence())
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d desyncs were checked", checked)
	}
}

// The crate rests on a shelf both then and now. With neither shelf it falls to another island, and stops the mover.
func TestABodyThatLeavesItsIslandIsNoticed(t *testing.T) {
	const text = `size: [40, 30]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [40, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: old-shelf, kind: platform, at: [20, 20], size: [1, 1]}
  - {id: box, kind: crate, at: [20, 21]}
  - {id: wall, kind: platform, at: [21, 1], size: [1, 1]}
  - {id: ram, kind: mover, at: [15, 1], size: [1, 1], path: [[12, 0]]}
`
	recording := rt.Record(t, rt.Stage(t, text), "300")
	stage := rt.Stage(t, text, "old-shelf", "new-shelf", "[[12, 0]]", "[[8, 0]]")
	d := desyncsOn(stage, recording)[0]
	got := cause.Cures(t.Context(), stage, recording, d, 0)
	want := cause.Cures(t.Context(), stage, recording, d, math.MaxInt)
	if !slices.Equal(got, want) || !slices.Contains(want, true) {
		t.Errorf("\n got %v\nwant %v", got, want)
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

func BenchmarkTracksOfAThousandMovers(b *testing.B) {
	stage := rt.Stage(b, movers(1000, false), "[[4, 0]]", "[[4, 1]]")
	for b.Loop() {
		played := timeline.New(stage, timeline.Cast{}, 0)
		played.Fill(20 * 60 * sim.TickRate)
		b.ReportMetric(float64(profile.MemoryOf(played).Tracks)/1e6, "MB")
	}
}

func BenchmarkRetimedMovers(b *testing.B) {
	for _, scene := range []struct {
		count  int
		ridden bool
	}{{1000, false}, {2000, false}, {10000, false}, {1000, true}} {
		text := movers(scene.count, scene.ridden)
		recording := rt.Record(b, rt.Stage(b, text), "500 right")
		for _, speed := range []string{"speed: 2", "speed: 3"} {
			stage := rt.Stage(b, text, "speed: 2", speed)
			b.Run(fmt.Sprintf("%d/ridden=%t/edited=%t", scene.count, scene.ridden, speed != "speed: 2"), func(b *testing.B) {
				for b.Loop() {
					if _, err := verify.Recording(b.Context(), stage, recording, verify.Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
