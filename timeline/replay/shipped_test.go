package replay_test

import (
	"fmt"
	"slices"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// openShipped also requires a level with a name, a hint and no problem.
func openShipped(t *testing.T, shipped levels.Shipped) (*sim.Stage, *timeline.Recording) {
	t.Helper()
	levelName := shipped.Name + ".yaml"
	level, err := levels.Parse(textfile.Position{File: levelName}, shipped.Level)
	if err != nil {
		t.Fatal(err)
	}
	file, err := replay.Parse(replay.PathBeside(levelName), shipped.Replay)
	if err != nil {
		t.Fatal(err)
	}
	if file.LevelPath != levelName {
		t.Errorf("the replay points to %q", file.LevelPath)
	}
	if level.Level.Name == "" || level.Level.Hint == "" {
		t.Error("the level lacks a name or a hint")
	}
	stage := sim.Compile(level.Level)
	for _, problem := range levels.Problems(stage) {
		t.Error(problem.Message)
	}
	return stage, file.Recording
}

func verifyShipped(t *testing.T, stage *sim.Stage, recording *timeline.Recording) *verify.Result {
	t.Helper()
	result, err := verify.Recording(t.Context(), stage, recording, verify.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func eachCampaignLevel(t *testing.T, check func(*testing.T, *sim.Stage, *timeline.Recording)) {
	t.Helper()
	campaign := levels.Campaign()
	if len(campaign) != 16 {
		t.Fatalf("the campaign has %d levels, want 16", len(campaign))
	}
	for _, shipped := range campaign {
		t.Run(shipped.Name, func(t *testing.T) {
			stage, recording := openShipped(t, shipped)
			check(t, stage, recording)
		})
	}
}

func castWins(stage *sim.Stage, cast timeline.Cast, ticks int) bool {
	w := stage.NewWorld()
	cast.Play(w, ticks, nil)
	return w.GoalTick() != sim.NoTick
}

func TestCampaignReplaysWinWithNoDesync(t *testing.T) {
	eachCampaignLevel(t, func(t *testing.T, stage *sim.Stage, recording *timeline.Recording) {
		result := verifyShipped(t, stage, recording)
		if result.GoalTick == sim.NoTick || result.GoalTick != result.RecordedGoalTick {
			t.Errorf("the goal tick is %d, and was recorded as %d", result.GoalTick, result.RecordedGoalTick)
		}
		for _, finding := range result.Findings {
			t.Error(finding.Sentence())
		}
	})
}

func TestCampaignReplaysNeedEveryCharacter(t *testing.T) {
	eachCampaignLevel(t, func(t *testing.T, stage *sim.Stage, recording *timeline.Recording) {
		for character, body := range stage.Characters {
			cast := recording.Cast()
			cast[character] = nil
			if body >= 0 && castWins(stage, cast, recording.Len()) {
				t.Errorf("it wins with %s idle", sim.CharacterNames[character])
			}
		}
	})
}

func TestCampaignReplaysForgiveAnEarlyOrLateTake(t *testing.T) {
	const slack = 5
	eachCampaignLevel(t, func(t *testing.T, stage *sim.Stage, recording *timeline.Recording) {
		for _, take := range recording.Takes {
			for when, inputs := range map[string]timeline.Inputs{
				"early": take.Inputs.Slice(slack, take.Inputs.Len()),
				"late":  timeline.Concat(timeline.Inputs{{End: slack}}, take.Inputs),
			} {
				cast := recording.Cast()
				cast[take.Character] = inputs
				if !castWins(stage, cast, recording.Len()+slack) {
					t.Errorf("it loses with %s %d ticks %s", sim.CharacterNames[take.Character], slack, when)
				}
			}
		}
	})
}

func TestTheExampleOpensWithItsDesyncs(t *testing.T) {
	examples := levels.Examples()
	if len(examples) != 1 {
		t.Fatalf("there are %d examples, want 1", len(examples))
	}
	stage, recording := openShipped(t, examples[0])
	expect := func(result *verify.Result, lostGoal bool, want ...string) {
		t.Helper()
		var got []string
		for _, f := range result.Findings {
			if f.In == timeline.Goal {
				continue
			}
			got = append(got, fmt.Sprintf("%s: %s %v, under %s", f.Body, f.Cause, f.Blame, result.Findings[f.Root].Body))
		}
		if !slices.Equal(got, want) || result.LostGoal() != nil != lostGoal {
			t.Fatalf("got %q with lost goal %v, want %q with %v", got, result.LostGoal(), want, lostGoal)
		}
	}
	const interference = "purple: interference [yellow], under purple"
	opened := verifyShipped(t, stage, recording)
	expect(opened, true,
		"blue: level [step], under blue", "plate: level [step], under blue", "gate: level [step], under blue",
		"orange: level [step], under blue", interference)

	// Undoing the one edit is enough, so the others are harmless.
	mended := cause.RevertIn(nil, stage.Level, opened.Findings[0].Changes).Level
	if slices.EqualFunc(mended.Entities, recording.Origin.Level.Entities, (*sim.Entity).Equal) {
		t.Error("the example has no harmless edit")
	}
	expect(verifyShipped(t, sim.Compile(mended), recording), false, interference)
}

func TestStressReplaysWinWithNoDesync(t *testing.T) {
	stress := levels.Stress()
	if len(stress) != 2 {
		t.Fatalf("there are %d stress levels, want 2", len(stress))
	}
	for _, shipped := range stress {
		stage, recording := openShipped(t, shipped)
		if result := verifyShipped(t, stage, recording); result.Failed() || result.GoalTick == sim.NoTick {
			t.Errorf("%s: goal tick %d, %v", shipped.Name, result.GoalTick, result.Details())
		}
	}
}
