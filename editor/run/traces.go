package run

import (
	"cmp"
	"context"
	"slices"

	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/playback"
	"retake/timeline/trace"
)

// Traces are another engine's positions, shown in place of the recording. The first is the
// recorded side. The replayed side is the second or, where there is only one, what the takes play.
type Traces struct {
	// Sources say how each side is read.
	Sources []trace.Source
	// Backdrop marks traces whose level is made up to hold them.
	Backdrop bool

	sides []traceSide
}

type traceSide struct {
	trace  *trace.Trace
	tracks map[string]timeline.Track
	// byBody is tracks under the ids of stage.
	byBody map[string]timeline.Track
	bodyOf map[string]string
	stage  *sim.Stage
}

// LoadTraces reads one or two, for a job.
func LoadTraces(ctx context.Context, job *jobs.Job, sources []trace.Source) (*Traces, error) {
	traces := &Traces{Sources: slices.Clone(sources)}
	for i, source := range sources {
		loaded, err := trace.Load(ctx, source.Path, source.Options)
		if err != nil {
			return nil, err
		}
		tracks, err := loaded.Tracks(ctx)
		if err != nil {
			return nil, err
		}
		traces.sides = append(traces.sides, traceSide{trace: loaded, tracks: tracks})
		job.SetDone(i+1, len(sources))
	}
	return traces, nil
}

// Room makes up a level to hold the traces.
func (c *Traces) Room() *sim.Level { return trace.Backdrop(c.sides[0].trace, c.replayed().trace) }

// Strangers counts the recorded side's bodies that a stage lacks.
func (c *Traces) Strangers(stage *sim.Stage) int {
	return len(c.sides[0].tracks) - len(c.recordedOn(stage))
}

// Traces is nil while the run shows its own recording.
func (r *Run) Traces() *Traces { return r.traces }

// ShowTraces starts or, with nil, ends the showing of traces.
func (r *Run) ShowTraces(traces *Traces) {
	switch {
	case traces == nil:
		r.Tolerance = 0
	case r.traces == nil:
		r.Tolerance = trace.DefaultTolerance
	}
	r.traces, r.Mode = traces, playback.Inputs
}

func (c *Traces) replayed() *traceSide { return &c.sides[len(c.sides)-1] }

func (c *Traces) ownReplayed() bool { return len(c.sides) == 2 || c.Backdrop }

func (c *Traces) lastTick() int {
	return max(c.sides[0].trace.LastTick(), c.replayed().trace.LastTick())
}

func (c *Traces) recordedOn(stage *sim.Stage) map[string]timeline.Track { return c.sides[0].on(stage) }

func (c *Traces) replayedOn(stage *sim.Stage) map[string]timeline.Track {
	return c.replayed().on(stage)
}

func (s *traceSide) on(stage *sim.Stage) map[string]timeline.Track {
	if s.stage != stage {
		ids := make([]string, len(stage.Bodies))
		for i, body := range stage.Bodies {
			ids[i] = body.ID
		}
		s.stage, s.bodyOf, s.byBody = stage, trace.MatchIDs(s.trace.Bodies(), ids), map[string]timeline.Track{}
		for id, body := range s.bodyOf {
			s.byBody[body] = s.tracks[id]
		}
	}
	return s.byBody
}

// comparison returns work for the background.
func (c *Traces) comparison(
	stage *sim.Stage, recording *timeline.Recording, tolerance sim.Fixed,
) func(context.Context) ([]cause.Finding, error) {
	c.recordedOn(stage)
	recorded, replayed, bodyOf, own := c.sides[0].trace, c.replayed().trace, c.sides[0].bodyOf, c.ownReplayed()
	return func(ctx context.Context) (findings []cause.Finding, err error) {
		if !own {
			player := playback.New(playback.Inputs, stage, recording, 0)
			replayed, err = trace.Capture(ctx, "the replay", player, cmp.Or(recording.Len(), recorded.LastTick()))
			if err != nil {
				return nil, err
			}
		}
		result, err := trace.Compare(ctx, recorded, replayed, tolerance)
		if err != nil {
			return nil, err
		}
		for i := range result.Findings {
			f := &result.Findings[i]
			f.Body = cmp.Or(bodyOf[f.Body], f.Body)
		}
		return result.Findings, nil
	}
}
