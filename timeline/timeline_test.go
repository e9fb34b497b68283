package timeline_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

// straightRun is the reference: every state, with no checkpoint in sight.
func straightRun(stage *sim.Stage, cast timeline.Cast, ticks int) []sim.Snapshot {
	w := stage.NewWorld()
	states := []sim.Snapshot{slices.Clone(w.Snapshot())}
	for tick := range ticks {
		var controls sim.Controls
		for character, inputs := range cast {
			controls[character] = inputs.RunAt(tick).Input
		}
		w.Step(controls)
		states = append(states, slices.Clone(w.Snapshot()))
	}
	return states
}

func randomPlay(r *rand.Rand, ticks int) (*sim.Stage, timeline.Cast) {
	return sim.Compile(simtest.Level(r)), replaytest.CastOf(simtest.Controls(r, ticks))
}

func budgetFor(stage *sim.Stage, checkpoints int) int {
	return checkpoints * len(stage.Start()) * sim.SnapshotWordBytes
}

func TestASeekEqualsAStraightRun(t *testing.T) {
	const ticks = 400
	for seed := range uint64(20) {
		r := simtest.Rand(seed)
		stage, cast := randomPlay(r, ticks)
		want := straightRun(stage, cast, ticks)
		for _, checkpoints := range []int{0, 2, 5, 1000} {
			line := timeline.New(stage, cast, budgetFor(stage, checkpoints))
			order := r.Perm(ticks + 1)
			for tick := ticks; tick >= 0; tick-- {
				order = append(order, tick)
			}
			for _, tick := range order {
				if !slices.Equal(line.Seek(tick).Snapshot(), want[tick]) {
					t.Fatalf("seed %d, %d checkpoints: tick %d differs", seed, checkpoints, tick)
				}
			}
		}
	}
}

func TestEditsLeaveNothingStale(t *testing.T) {
	const ticks = 300
	type version struct {
		stage *sim.Stage
		cast  timeline.Cast
	}
	for seed := range uint64(60) {
		r := simtest.Rand(seed)
		stage, cast := randomPlay(r, ticks)
		versions := []version{{stage, cast}}
		line := timeline.New(stage, cast, budgetFor(stage, 1+r.IntN(20)))
		for range 25 {
			now := versions[len(versions)-1]
			from, character := r.IntN(ticks), r.IntN(sim.MaxCharacters)
			switch r.IntN(5) {
			case 0:
				now.stage = sim.Compile(simtest.Level(r))
			case 1:
				now = versions[r.IntN(len(versions))] // Undo or redo.
			case 2:
				now.cast[character] = now.cast[character].Slice(0, from)
			default:
				old := now.cast[character]
				now.cast[character] = timeline.Concat(old.Slice(0, from).Append(simtest.Input(r), 1+r.IntN(9)),
					old.Slice(from+r.IntN(9), ticks))
			}
			versions = append(versions, now)
			if now.stage != line.Stage() {
				line.SetStage(now.stage)
			}
			line.SetCast(now.cast)
			want := straightRun(now.stage, now.cast, ticks)
			for range 4 {
				tick := r.IntN(ticks)
				if !slices.Equal(line.Seek(tick).Snapshot(), want[tick]) {
					t.Fatalf("seed %d: tick %d is stale", seed, tick)
				}
			}
			fresh := timeline.New(now.stage, now.cast, 0)
			fresh.Fill(line.Filled())
			wantSameHistory(t, line, fresh)
		}
	}
}

func wantSameHistory(t *testing.T, got, want *timeline.Timeline) {
	t.Helper()
	same := slices.Equal(got.Events(), want.Events()) && slices.Equal(got.Hashes(), want.Hashes()) &&
		got.GoalTick() == want.GoalTick()
	for body := range want.Stage().Bodies {
		same = same && got.Track(body).Equal(want.Track(body))
	}
	for index := range want.Stage().Switches {
		same = same && slices.Equal(got.Toggles(index), want.Toggles(index))
	}
	if !same {
		t.Fatal("the history differs from a fresh run's")
	}
}

func TestInputAppendedWhileRecordingLandsOnItsTick(t *testing.T) {
	const ticks = 200
	r := simtest.Rand(1)
	stage, whole := randomPlay(r, ticks)
	want := straightRun(stage, whole, ticks)
	for _, start := range []int{0, 77} {
		line, live := timeline.New(stage, whole, timeline.DefaultBudget), whole
		line.Fill(ticks)
		live[0] = whole[0].Slice(0, start)
		for tick := start; tick < ticks; tick++ {
			live[0] = live[0].Append(whole[0].RunAt(tick).Input, 1)
			line.SetCast(live)
			if !slices.Equal(line.Seek(tick+1).Snapshot(), want[tick+1]) {
				t.Fatalf("recording from %d: tick %d differs", start, tick+1)
			}
		}
	}
}

func TestCheckpointsKeepToTheBudgetWithABoundedGap(t *testing.T) {
	stage := puzzle(t)
	for _, checkpoints := range []int{1, 2, 7, 64} {
		budget := budgetFor(stage, checkpoints)
		line := timeline.New(stage, timeline.Cast{}, budget)
		for tick := 100; tick < 20_000; tick += 371 {
			line.Seek(tick)
			stats := line.Checkpoints()
			if gap := tick - stats.SeekStart; stats.Bytes > budget || gap > max(16, 2*tick/checkpoints) {
				t.Fatalf("%d checkpoints, tick %d: %+v", checkpoints, tick, stats)
			}
		}
	}
}

func TestTracksHoldEveryPosition(t *testing.T) {
	for seed := range uint64(50) {
		stage, cast := randomPlay(simtest.Rand(seed), 300)
		line := timeline.New(stage, cast, timeline.DefaultBudget)
		line.Fill(300)
		for tick := range 301 {
			for i, body := range line.Seek(tick).Bodies {
				if at, there := line.Track(i).At(tick); there != body.Is(sim.Alive) || there && at != body.Box.Min {
					t.Fatalf("seed %d, tick %d: the track of %s says %v", seed, tick, stage.Bodies[i].ID, at)
				}
			}
		}
	}
}

func TestRewindingOnEveryTickChangesNothing(t *testing.T) {
	for seed := range uint64(300) {
		stage, cast := randomPlay(simtest.Rand(seed), 300)
		if d := timeline.RewindTest(stage, cast, 300, (*sim.World).Step); d != nil {
			t.Fatalf("seed %d: %+v", seed, *d)
		}
	}
}

func TestRewindingFindsStateThatASnapshotMisses(t *testing.T) {
	heldBefore := map[*sim.World]bool{} // The planted fault: a held key that lives outside the state.
	forgetful := func(w *sim.World, controls sim.Controls) {
		held := controls[0].Jump
		controls[0].Jump, heldBefore[w] = held && !heldBefore[w], held
		w.Step(controls)
	}
	cast := timeline.Cast{timeline.Inputs{}.Append(sim.Input{}, 10).Append(sim.Input{Jump: true}, 10)}
	d := timeline.RewindTest(puzzle(t), cast, 20, forgetful)
	if d == nil || d.Tick != 12 || d.Straight.Owner != "blue" || d.Straight.Name != "Box.Min.Y" {
		t.Fatalf("got %+v", d)
	}
}
