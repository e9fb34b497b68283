// Package verify plays replays against their recordings, and writes what it finds as text, JSON and JUnit XML.
package verify

import (
	"context"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// Options are the same for every replay of a run.
type Options struct {
	Tolerance sim.Fixed
	// SyncTest also rewinds and re-runs every tick.
	SyncTest bool
	// GoalOnly lets a replay pass with desyncs, as long as it keeps its goal.
	GoalOnly bool
}

// Result is what became of one replay.
type Result struct {
	File string
	// Level is the path of the level file that it played on, where that is known.
	Level string
	// Err is why the file could not be played. Nothing below is set then.
	Err   error
	Ticks int
	// GoalTick and RecordedGoalTick may be sim.NoTick.
	GoalTick, RecordedGoalTick int
	// Findings are by first tick. A lost goal is one of them.
	Findings []cause.Finding
	// Divergence is what the sync test found, or nil.
	Divergence *timeline.Divergence
	// OnOwnCopy is set where the replay's level file is missing.
	OnOwnCopy bool
	// GoalOnly is that of the Options.
	GoalOnly bool
	// Notes are worth telling, but are no findings.
	Notes []string
}

// LostGoal is the finding that the recording won and the replay does not, or nil.
func (r *Result) LostGoal() *cause.Finding {
	if i := slices.IndexFunc(r.Findings, func(f cause.Finding) bool { return f.In == timeline.Goal }); i >= 0 {
		return &r.Findings[i]
	}
	return nil
}

// Desyncs counts the findings other than a lost goal.
func (r *Result) Desyncs() int {
	if r.LostGoal() != nil {
		return len(r.Findings) - 1
	}
	return len(r.Findings)
}

// Failed reports whether the replay played and something was found that counts against it.
func (r *Result) Failed() bool {
	return r.Err == nil && (r.LostGoal() != nil || r.Divergence != nil || len(r.Findings) > 0 && !r.GoalOnly)
}

// Severity orders results: 0 is in sync, and then come desyncs, a lost goal and an unreadable file.
func (r *Result) Severity() int {
	switch {
	case r.Err != nil:
		return 3
	case r.LostGoal() != nil:
		return 2
	case len(r.Findings) > 0 || r.Divergence != nil:
		return 1
	}
	return 0
}

// Play runs a recording's takes to its end, on a new timeline with that budget for checkpoints.
func Play(
	ctx context.Context, stage *sim.Stage, recording *timeline.Recording, budget int,
) (*timeline.Timeline, error) {
	played := timeline.New(stage, recording.Cast(), budget)
	return played, timeline.InChunks(ctx, 0, recording.Len(), played.Fill)
}

// Recording plays a recording on a stage. Only a cancelled context is an error.
func Recording(ctx context.Context, stage *sim.Stage, recording *timeline.Recording, options Options) (*Result, error) {
	played, err := Play(ctx, stage, recording, 0)
	if err != nil {
		return nil, err
	}
	return Played(ctx, played, recording, options)
}

// Played is Recording for a timeline that Play returned.
func Played(
	ctx context.Context, played *timeline.Timeline, recording *timeline.Recording, options Options,
) (*Result, error) {
	stage := played.Stage()
	findings, err := cause.Explain(ctx, stage, recording, recording.Desyncs(played, options.Tolerance), options.Tolerance)
	if err != nil {
		return nil, err
	}
	result := &Result{
		Ticks: recording.Len(), GoalTick: played.GoalTick(), RecordedGoalTick: recording.RecordedGoalTick(),
		Findings: findings, Notes: caveats(stage, recording, findings, options), GoalOnly: options.GoalOnly,
	}
	if options.SyncTest {
		result.Divergence = timeline.RewindTest(stage, recording.Cast(), recording.Len(), func(w *sim.World, c sim.Controls) {
			if ctx.Err() == nil { // Idle steps end the test soon.
				w.Step(c)
			}
		})
	}
	return result, ctx.Err()
}
