package timeline_test

import (
	"math"
	"slices"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

const corridor = `size: [40, 10]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [40, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [30, 1], character: 2}
`

func running(character int, tilt int8, ticks int) timeline.Take {
	return timeline.Take{Character: character, Inputs: timeline.Inputs{}.Append(sim.Input{X: tilt}, ticks)}
}

func desyncsOn(stage *sim.Stage, r *timeline.Recording, tolerance sim.Fixed) []timeline.Desync {
	line := timeline.New(stage, r.Cast(), 0)
	line.Fill(r.Len())
	return r.Desyncs(line, tolerance)
}

func TestAWallMarksTheTickOfContact(t *testing.T) {
	stage := replaytest.Stage(t, corridor)
	recording := new(timeline.Recording).WithTake(stage, running(0, sim.FullTilt, 100))
	if got := desyncsOn(stage, recording, 0); len(got) != 0 {
		t.Fatalf("unedited: %+v", got)
	}
	// Blue's front is at 2.75 + 0.16*(tick-2): 9.95 at tick 47, and 10.11 at tick 48.
	walled := replaytest.Stage(t, corridor+"  - {id: wall, kind: platform, at: [10, 1], size: [1, 3]}")
	want := timeline.Desync{Body: "blue", FirstTick: 48, LastTick: 100, Peak: 8430 * sim.Milli}
	if got := desyncsOn(walled, recording, 0); !slices.Equal(got, []timeline.Desync{want}) {
		t.Fatalf("got %+v", got)
	}
	if got := desyncsOn(walled, recording, 110*sim.Milli); got[0].FirstTick != 49 {
		t.Fatalf("a drift of just the tolerance counts: %+v", got)
	}
}

func TestHarmlessEditsMarkNothing(t *testing.T) {
	const crate = "  - {id: box, kind: crate, at: [35, 5]}\n"
	recording := new(timeline.Recording).WithTake(replaytest.Stage(t, corridor+crate), running(0, sim.FullTilt, 100))
	edited := replaytest.Stage(t,
		corridor+"  - {id: other, kind: crate, at: [0, 8]}\n  - {id: shelf, kind: platform, at: [5, 8], size: [3, 1]}")
	if got := desyncsOn(edited, recording, 0); len(got) != 0 {
		t.Fatalf("got %+v", got)
	}
}

func TestDyingOnOneSideIsADesyncAtAnyTolerance(t *testing.T) {
	recording := new(timeline.Recording).WithTake(replaytest.Stage(t, corridor), running(0, sim.FullTilt, 100))
	spiked := replaytest.Stage(t, corridor+"  - {id: bed, kind: spikes, at: [10, 1], size: [1, 1]}")
	got := desyncsOn(spiked, recording, 99*sim.Unit)
	if !slices.Equal(got, []timeline.Desync{{Body: "blue", FirstTick: 48, LastTick: 100, OneSided: true}}) {
		t.Fatalf("got %+v", got)
	}
}

func TestALaterTakeLeavesAnEarlierTrackAsItWasPlayed(t *testing.T) {
	stage := replaytest.Stage(t, corridor+"  - {id: box, kind: crate, at: [25, 1]}")
	first := new(timeline.Recording).WithTake(stage, running(0, sim.FullTilt, 100))
	second := first.WithTake(stage, running(1, -sim.FullTilt, 150))
	got := desyncsOn(stage, second, 0)
	if len(got) != 1 || got[0].Body != "blue" || got[0].LastTick != 100 {
		t.Fatalf("want only blue off its track, and only within its take; got %+v", got)
	}
	if got := desyncsOn(stage, second.Accepted(stage), 0); len(got) != 0 {
		t.Fatalf("accepted: %+v", got)
	}
	cleared := replaytest.WithEditedTake(second, stage, timeline.Take{Character: 1})
	if got := desyncsOn(stage, cleared, 0); len(got) != 0 {
		t.Fatalf("cleared: %+v", got)
	}
	if first.Len() != 100 || len(desyncsOn(stage, first, 0)) != 0 {
		t.Fatal("the earlier recording changed")
	}
}

func TestRenamingKeepsTracksEvenOntoADeletedID(t *testing.T) {
	const crates = "  - {id: near, kind: crate, at: [5, 1]}\n  - {id: far, kind: crate, at: [35, 1]}\n"
	stage := replaytest.Stage(t, corridor+crates)
	recording := new(timeline.Recording).WithTake(stage, running(0, sim.FullTilt, 100)).Renamed("near", "far")
	if err := levels.Validate(recording.Origin.Level); err != nil {
		t.Fatal(err)
	}
	renamed := corridor + "  - {id: far, kind: crate, at: [5, 1]}"
	if got := desyncsOn(replaytest.Stage(t, renamed), recording, 0); len(got) != 0 {
		t.Fatalf("got %+v", got)
	}
	if got := desyncsOn(replaytest.Stage(t, renamed, "[5, 1]", "[0, 1]"), recording, 0); len(got) != 1 {
		t.Fatalf("the renamed crate lost its track: %+v", got)
	}
}

// compareByTick is Compare the slow and obvious way.
func compareByTick(a, b timeline.Track, tolerance sim.Fixed) (desyncs []timeline.Desync) {
	open := false
	for tick := range min(a.Samples, b.Samples) {
		p, inA := a.At(tick)
		q, inB := b.At(tick)
		distance := 0.0
		if inA && inB {
			x, y := int64(p.X-q.X), int64(p.Y-q.Y)
			distance = math.Sqrt(float64(x*x + y*y))
		}
		off := inA != inB || distance > float64(tolerance)
		if off && !open {
			desyncs = append(desyncs, timeline.Desync{FirstTick: tick, OneSided: inA != inB})
		}
		open = off
		if off {
			last := &desyncs[len(desyncs)-1]
			last.LastTick, last.Peak = tick, max(last.Peak, sim.Fixed(distance))
		}
	}
	return desyncs
}

func TestCompareAgreesWithATickByTickCheck(t *testing.T) {
	found := 0
	for seed := range uint64(200) {
		r := simtest.Rand(seed)
		stage, cast := randomPlay(r, 300)
		a := timeline.New(stage, cast, 0)
		cast[0] = timeline.Concat(cast[0].Slice(0, 99), cast[0].Slice(105, 300))
		b := timeline.New(stage, cast, 0)
		a.Fill(300)
		b.Fill(280)
		tolerance := sim.Fixed(r.IntN(2)) * sim.Unit / 2
		for body := range stage.Bodies {
			got := timeline.Compare("", a.Track(body), b.Track(body), tolerance)
			want := compareByTick(a.Track(body), b.Track(body), tolerance)
			found += len(got)
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d: got %+v, want %+v", seed, got, want)
			}
		}
	}
	if found < 100 {
		t.Fatalf("only %d desyncs to compare", found)
	}
}
