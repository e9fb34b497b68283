// Package verify plays replays against their recordings, and writes what it finds as text, JSON and JUnit XML.
package verify

import (
	"context"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/stride"
)

// Options are the same for every replay of a run.
type Options struct {
	Tolerance sim.Fixed
	// SyncTest also rewinds and re-runs every tick.
	SyncTest bool
}

// Result is what became of one replay.
type Result struct {
	File string
	// Err is why the file could not be played. Nothing below is set then.
	Err   error
	Ticks int
	// GoalTick and RecordedGoalTick may be sim.NoTick.
	GoalTick, RecordedGoalTick int
	Findings                   []cause.Finding
	// Divergence is what the sync test found, or nil.
	Divergence *timeline.Divergence
	// OnOwnCopy is set where the replay's level file is missing.
	OnOwnCopy bool
	// Notes are worth telling, but are no findings.
	Notes []string
}

// LostGoal reports whether the recording won and the replay does not.
func (r *Result) LostGoal() bool { return r.RecordedGoalTick != sim.NoTick && r.GoalTick == sim.NoTick }

// Failed reports whether the replay played and something was found.
func (r *Result) Failed() bool {
	return r.Err == nil && (len(r.Findings) > 0 || r.LostGoal() || r.Divergence != nil)
}

// Play runs a recording's takes to its end, on a new timeline with that budget for checkpoints.
func Play(ctx context.Context, stage *sim.Stage, recording *timeline.Recording, budget int) (*timeline.Timeline, error) {
	played := timeline.New(stage, recording.Cast(), budget)
	return played, stride.Until(ctx, 0, recording.Len(), played.Fill)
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
func Played(ctx context.Context, played *timeline.Timeline, recording *timeline.Recording, options Options) (*Result, error) {
	stage := played.Stage()
	findings, err := cause.Explain(ctx, stage, recording, recording.Desyncs(played, options.Tolerance), options.Tolerance)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(findings, func(f cause.Finding) bool { return f.Cause == cause.Unexplained }) {
		if d, differs := hashMismatch(played, recording); differs {
			findings = insert(findings, cause.Finding{Desync: d, Cause: cause.Unexplained, Reason: cause.NoReason, StateOnly: true})
		}
	}
	result := &Result{
		Ticks: recording.Len(), GoalTick: played.GoalTick(), RecordedGoalTick: recording.RecordedGoalTick(), Findings: findings,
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

// hashMismatch spans the seconds whose hashes differ although nothing was edited.
func hashMismatch(played *timeline.Timeline, recording *timeline.Recording) (d timeline.Desync, differs bool) {
	origin, hashes := recording.Origin, played.Hashes()
	for second := range min(len(hashes), len(recording.Hashes)) {
		if hashes[second] == recording.Hashes[second] {
			continue
		}
		if d.LastTick = second * sim.TickRate; !differs {
			d.Body, d.FirstTick, differs = "world", d.LastTick, true
		}
	}
	return d, differs && origin.Rules == sim.RulesVersion && origin.Cast.Equal(played.Cast()) &&
		len(cause.Changes(origin.Level, played.Stage().Level)) == 0
}

// insert keeps the order of first ticks, and every Root right.
func insert(findings []cause.Finding, added cause.Finding) []cause.Finding {
	added.Root = len(findings)
	if later := slices.IndexFunc(findings, func(f cause.Finding) bool { return f.FirstTick > added.FirstTick }); later >= 0 {
		added.Root = later
	}
	for i := range findings {
		if findings[i].Root >= added.Root {
			findings[i].Root++
		}
	}
	return slices.Insert(findings, added.Root, added)
}
