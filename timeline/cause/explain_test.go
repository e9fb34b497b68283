package cause_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/cause"
	rt "retake/timeline/replaytest"
)

func desyncsOn(stage *sim.Stage, r *timeline.Recording) []timeline.Desync {
	played := timeline.New(stage, r.Cast(), 0)
	played.Fill(r.Len())
	return r.Desyncs(played, 0)
}

func explain(tb testing.TB, stage *sim.Stage, r *timeline.Recording) []cause.Finding {
	tb.Helper()
	findings, err := cause.Explain(tb.Context(), stage, r, desyncsOn(stage, r), 0)
	if err != nil {
		tb.Fatal(err)
	}
	return findings
}

// expectFirst compares with "BODY TICK CAUSE [BLAME]: REASON".
func expectFirst(t *testing.T, findings []cause.Finding, want string) {
	t.Helper()
	if len(findings) == 0 {
		t.Fatalf("no desync, want %s", want)
	}
	f := findings[0]
	if got := fmt.Sprintf("%s %d %s %v: %s", f.Body, f.FirstTick, f.Cause, f.Blame, f.Reason); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func scenery(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "  - {id: cloud-%d, kind: platform, at: [%d, 10], size: [0.5, 0.5]}\n", i, i%30)
	}
	return text.String()
}

func TestLevelEdits(t *testing.T) {
	const plate = "  - {id: plate, kind: button, at: [9, 1], size: [2, 0.25]}\n"
	_, recording := rt.Won(t)
	for name, c := range map[string]struct {
		added   string
		replace []string
		want    string
	}{
		"added": {rt.Wall, nil, "orange 107 level [wall]: `wall` was added"},
		"each enough alone": {
			rt.Wall + strings.Replace(rt.Wall, "wall", "twin", 1), nil, "orange 107 level [twin wall]: `wall` was added and `twin` was added",
		},
		"the nearer of two": {
			"  - {id: far, kind: platform, at: [18, 1], size: [1, 5]}\n" + rt.Wall, nil, "orange 107 level [wall]: `wall` was added",
		},
		"only together": {
			"  - {id: bell, kind: button, at: [2, 1]}\n", []string{"[plate]", "[plate, bell]"}, "gate 1 level [gate]: `gate` was relinked",
		},
		"moved switch": {"", []string{"[9, 1]", "[12, 1]"}, "plate 42 level [plate]: `plate` was moved"},
		"removed switch": {
			"", []string{plate, "", ", when: [plate]", ""}, "gate 43 level [gate plate]: `gate` was relinked and `plate` was removed",
		},
		"property":    {"", []string{"when:", "speed: 3, when:"}, "gate 43 level [gate]: `gate` was given another `speed`"},
		"moved spawn": {"", []string{"[4, 1]", "[5, 1]"}, "orange 0 level [orange]: `orange` was moved"},
		"renamed and moved spawn": {
			"", []string{"orange, kind: spawn, at: [4", "hero, kind: spawn, at: [5"},
			"hero 0 level [hero orange]: `hero` was added and `orange` was removed",
		},
		"tuning": {
			"tuning: {gravity: 50, run_speed: 7}\n", nil, "blue 1 level [tuning]: `run_speed` went from 8 to 7",
		},
		"size": {"", []string{"[32, 12]", "[15, 12]"}, "orange 107 level [size]: the level's `size` went from [32, 12] to [15, 12]"},
	} {
		t.Run(name, func(t *testing.T) {
			stage := rt.Stage(t, rt.Gate+scenery(48)+c.added, c.replace...)
			findings := explain(t, stage, recording)
			expectFirst(t, findings, c.want)
			expectCured(t, stage, recording, findings[0])
		})
	}
}

// covers reports whether any of the desyncs holds the start of another.
func covers(desyncs []timeline.Desync, other timeline.Desync) bool {
	return slices.ContainsFunc(desyncs, func(d timeline.Desync) bool {
		return d.In == other.In && d.Body == other.Body && d.FirstTick <= other.FirstTick && other.FirstTick <= d.LastTick
	})
}

func expectCured(t *testing.T, stage *sim.Stage, r *timeline.Recording, f cause.Finding) {
	t.Helper()
	reverted := cause.Revert(stage.Level, f.Changes)
	if err := levels.Validate(reverted); err != nil {
		t.Fatalf("reverting %v: %v", f.Blame, err)
	}
	if covers(desyncsOn(sim.Compile(reverted), r), f.Desync) {
		t.Fatalf("still there once reverted: %s", f.Sentence())
	}
}

// In crateRoom, orange can push the crate away before blue runs into it.
const crateRoom = `size: [32, 12]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [8, 1], character: 2}
  - {id: purple, kind: spawn, at: [28, 1], character: 3}
  - {id: box, kind: crate, at: [7, 1]}
`

func TestTakes(t *testing.T) {
	stage := rt.Stage(t, crateRoom)
	disturbed := rt.Record(t, stage, "60 right", "10 left\n50", "20 jump")
	tick := explain(t, stage, disturbed)[0].FirstTick
	want := func(reason string) string {
		return fmt.Sprintf("blue %d interference [orange]: `orange`'s take was %s", tick, reason)
	}
	expectFirst(t, explain(t, stage, disturbed), want("recorded later"))
	expectFirst(t, explain(t, rt.Stage(t, crateRoom+scenery(5)), disturbed), want("recorded later"))

	settled := disturbed.Accepted(stage)
	expectFirst(t, explain(t, stage, rt.WithEditedTake(settled, stage, timeline.Take{Character: 1})), want("cleared"))
	muted := rt.Take(t, 1, "10 left\n50")
	muted.Muted = true
	expectFirst(t, explain(t, stage, settled.WithTake(stage, muted)), want("muted"))

	// An edit by hand after the desync is not its cause, although undoing the whole take would cure it.
	expectFirst(t, explain(t, stage, handEdited(disturbed, rt.Take(t, 1, "10 left\n49\n1 jump"))), want("recorded later"))
}

func handEdited(r *timeline.Recording, take timeline.Take) *timeline.Recording {
	edited := *r
	edited.Takes = slices.Clone(r.Takes)
	*edited.TakeOf(take.Character) = take
	return &edited
}

func TestEditedInputsAndTheirKnockOns(t *testing.T) {
	stage, recording := rt.Won(t)
	findings := explain(t, stage, handEdited(recording, rt.Take(t, 0, "20 right\n180")))
	expectFirst(t, findings, "blue 21 input [blue]: `blue`'s inputs were edited")
	if len(findings) < 3 {
		t.Fatalf("%d desyncs, want the gate's and orange's too", len(findings))
	}
	for _, f := range findings {
		if f.Root != 0 || f.Cause != cause.Input {
			t.Errorf("not a knock-on of the first: %+v", f)
		}
	}
}

func TestRulesAndUnexplained(t *testing.T) {
	stage, recording := rt.Won(t)
	recording.CharacterTracks[1] = rt.Record(t, stage, rt.BlueScript, "50\n150 right").CharacterTracks[1]
	harmless := rt.Stage(t, rt.Gate+scenery(3))
	expectFirst(t, explain(t, harmless, recording), "orange 41 unexplained []: no edit explains it: "+
		"the file's parts come from different saves, as after a merge, or the simulation is not deterministic")
	recording.Origin.Rules = 0
	expectFirst(t, explain(t, harmless, recording),
		fmt.Sprintf("orange 41 rules []: it was recorded under rules version 0, and this is %d", sim.RulesVersion))
}

func TestSentence(t *testing.T) {
	_, recording := rt.Won(t)
	got := explain(t, rt.Stage(t, rt.Gate+rt.Wall), recording)[0].Sentence()
	if want := "orange left its path at 00:02.14: `wall` was added"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCancelled(t *testing.T) {
	_, recording := rt.Won(t)
	stage := rt.Stage(t, rt.Gate+rt.Wall)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := cause.Explain(ctx, stage, recording, desyncsOn(stage, recording), 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func edited(r *rand.Rand, level *sim.Level, edits int) *sim.Level {
	for i := range edits {
		victim := level.Entities[r.IntN(len(level.Entities))]
		var change cause.Change // Reverting a made-up change is an edit that keeps links whole.
		switch kind := sim.BuiltIn.All()[r.IntN(len(sim.BuiltIn.All()))]; {
		case r.IntN(12) == 0:
			change = cause.Change{Setting: sim.TuningProps[sim.JumpHeight], Was: sim.Value{Number: 2 * sim.Unit}}
		case victim.Kind == sim.Spawn || kind == sim.Spawn:
			change = cause.Change{
				ID: victim.ID, Before: victim.With(sim.At, sim.Value{Vec: victim.At.Add(sim.Vec{X: sim.Unit / 4})}),
			}
		case r.IntN(3) == 0:
			change = cause.Change{ID: victim.ID}
		case r.IntN(2) == 0:
			change = cause.Change{ID: victim.ID, Before: simtest.Entity(r, level, victim.ID, victim.Kind)}
		default:
			id := fmt.Sprint("new-", i)
			change = cause.Change{ID: id, Before: simtest.Entity(r, level, id, kind)}
		}
		level = cause.Revert(level, []cause.Change{change})
	}
	return level
}

func hasEditToSpare(stage *sim.Stage, recording *timeline.Recording, f cause.Finding) bool {
	for i := range f.Changes {
		fewer := sim.Compile(cause.Revert(stage.Level, slices.Delete(slices.Clone(f.Changes), i, i+1)))
		if !covers(desyncsOn(fewer, recording), f.Desync) {
			return true
		}
	}
	return false
}

// expectRightBlame holds each blame to cure its desync, and to have no edit to spare.
func expectRightBlame(t *testing.T, stage *sim.Stage, recording *timeline.Recording) (checked int) {
	t.Helper()
	for _, f := range explain(t, stage, recording) {
		checked++
		if f.Cause != cause.Level {
			t.Fatalf("not blamed on the level: %s", f.Sentence())
		}
		expectCured(t, stage, recording, f)
		if f.Broad || hasEditToSpare(stage, recording, f) {
			t.Fatalf("too much is blamed: %s", f.Sentence())
		}
	}
	return checked
}

func TestRandomEditsAreBlamedRightly(t *testing.T) {
	checked := 0
	for seed := range uint64(120) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := simtest.Rand(seed)
			original, recording := rt.Random(r, 120)
			stage := sim.Compile(edited(r, original.Level, 1+r.IntN(12)))
			checked += expectRightBlame(t, stage, recording)
		})
	}
	if checked < 300 {
		t.Errorf("only %d desyncs were checked", checked)
	}
}

func TestBlameThatTheWorkLimitLeftTooBroadSaysSo(t *testing.T) {
	tooBroad := 0
	for seed := range uint64(30) {
		r := simtest.Rand(seed)
		original, recording := rt.Random(r, 120)
		stage := sim.Compile(edited(r, original.Level, 12))
		findings, _, err := cause.ExplainWithin(t.Context(), stage, recording, desyncsOn(stage, recording), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range findings {
			expectCured(t, stage, recording, *f)
			if !hasEditToSpare(stage, recording, *f) {
				continue
			}
			tooBroad++
			if !strings.HasSuffix(f.Sentence(), "not all of these may matter") {
				t.Fatalf("seed %d: %s", seed, f.Sentence())
			}
		}
	}
	if tooBroad == 0 {
		t.Error("no blame was too broad")
	}
}
