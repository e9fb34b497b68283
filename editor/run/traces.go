package run

import (
	"cmp"
	"context"
	"maps"
	"os"
	"slices"
	"sync/atomic"

	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/playback"
	"retake/timeline/trace"
)

// TraceSettings say how one or two traces are read, compared and shown.
type TraceSettings struct {
	Sources []trace.Source
	// Ignore is as in trace.Settings. Plotted names the columns that have lanes even where they agree.
	Ignore, Plotted []string
}

// Clone returns settings whose sources can be changed.
func (s TraceSettings) Clone() TraceSettings {
	s.Sources = slices.Clone(s.Sources)
	return s
}

// Traces are another engine's positions, shown in place of the recording. The first is the
// recorded side. The replayed side is the second or, where there is only one, what the takes play.
type Traces struct {
	TraceSettings
	// Room is the level that is made up to hold traces which have none, or else nil.
	Room *sim.Level

	sides []traceSide
	// compared is set in the background, just before the findings that go with it arrive.
	compared atomic.Pointer[compared]
}

type traceSide struct {
	trace *trace.Trace
	// file is as it was before it was read.
	file os.FileInfo
	// tracks are under the ids of stage, which bodyOf gives for the trace's own.
	tracks map[string]timeline.Track
	bodyOf map[string]string
	sizes  map[string]sim.Vec
	stage  *sim.Stage
}

type compared struct {
	*trace.Comparison
	plots []Plot
}

// TraceRequest is for reading traces.
type TraceRequest struct {
	TraceSettings
	// Stage is nil for traces in a room of their own.
	Stage *sim.Stage
	// Propose replaces the sources' options with guesses.
	Propose bool
	// Earlier, unless nil, spares the reading of files that have not changed.
	Earlier *Traces
}

// Reader returns work for a job.
func (q TraceRequest) Reader() func(context.Context, *jobs.Job) (*Traces, error) {
	traces := &Traces{TraceSettings: q.Clone(), sides: make([]traceSide, len(q.Sources))}
	for i := 0; q.Earlier != nil && i < len(q.Sources); i++ {
		traces.sides[i] = traceSide{trace: q.Earlier.sides[i].trace, file: q.Earlier.sides[i].file}
	}
	return func(ctx context.Context, job *jobs.Job) (*Traces, error) {
		for i, source := range traces.Sources {
			if err := traces.sides[i].read(ctx, source); err != nil {
				return nil, err
			}
			job.SetDone(i+1, len(traces.Sources))
		}
		if err := trace.CheckColumns(traces.all()...); err != nil {
			return nil, err
		}
		return traces, traces.place(ctx, q.Stage, q.Propose)
	}
}

func (s *traceSide) read(ctx context.Context, source trace.Source) (err error) {
	if s.trace != nil && s.trace.Options().Columns == source.Columns && !s.changed() {
		s.trace = s.trace.With(source.Options)
		return nil
	}
	s.file, _ = os.Stat(source.Path) // Load tells of any trouble.
	s.trace, err = trace.Load(ctx, source.Path, source.Options)
	return err
}

func (s *traceSide) changed() bool {
	now, err := os.Stat(s.trace.Name)
	return err != nil || s.file == nil || now.Size() != s.file.Size() || !now.ModTime().Equal(s.file.ModTime())
}

// Changed reports whether a file is no longer as it was read.
func (c *Traces) Changed() bool { return c.sides[0].changed() || c.replayed().changed() }

func (c *Traces) place(ctx context.Context, stage *sim.Stage, propose bool) error {
	if propose {
		for i, options := range trace.Propose(stage, c.all()...) {
			c.Sources[i].Options, c.sides[i].trace = options, c.sides[i].trace.With(options)
		}
	}
	if stage == nil {
		c.Room = trace.Backdrop(c.all()...)
		stage = sim.Compile(c.Room)
	}
	for i := range c.sides {
		if err := c.sides[i].place(ctx, stage); err != nil {
			return err
		}
	}
	return nil
}

// place keeps the tracks through edits that have no bearing on them.
func (s *traceSide) place(ctx context.Context, stage *sim.Stage) (err error) {
	bodyOf, sizes := s.trace.IDsOn(stage), map[string]sim.Vec{}
	if s.trace.Options().Centres {
		sizes = s.trace.SizesOn(stage)
	}
	if s.tracks == nil || !maps.Equal(bodyOf, s.bodyOf) || !maps.Equal(sizes, s.sizes) {
		s.tracks, err = s.trace.Tracks(ctx, stage)
	}
	s.stage, s.bodyOf, s.sizes = stage, bodyOf, sizes
	return err
}

func (s *traceSide) on(stage *sim.Stage) map[string]timeline.Track {
	if s.stage != stage {
		_ = s.place(context.Background(), stage) // It has worked once, and nothing cancels it now.
	}
	return s.tracks
}

func (c *Traces) all() (traces []*trace.Trace) {
	for _, side := range c.sides {
		traces = append(traces, side.trace)
	}
	return traces
}

// Strangers counts the recorded side's bodies that a stage lacks.
func (c *Traces) Strangers(stage *sim.Stage) int {
	if c.Room != nil {
		return 0
	}
	return len(c.sides[0].trace.Bodies()) - len(c.sides[0].trace.IDsOn(stage))
}

// Columns lists what either side has.
func (c *Traces) Columns() []string {
	names := c.sides[0].trace.Columns()
	for _, name := range c.replayed().trace.Columns() {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Comparison is the latest that was finished, or nil.
func (c *Traces) Comparison() *trace.Comparison {
	if latest := c.compared.Load(); latest != nil {
		return latest.Comparison
	}
	return nil
}

// Traces is nil while the run shows its own recording.
func (r *Run) Traces() *Traces { return r.traces }

// ShowTraces starts, updates or, with nil, ends the showing of traces.
func (r *Run) ShowTraces(traces *Traces) {
	switch {
	case traces == nil:
		r.Tolerance, r.Mode = 0, playback.Inputs
	case r.traces == nil:
		r.Tolerance, r.Mode = traces.defaultTolerance(), playback.Inputs
	case r.Tolerance == r.traces.defaultTolerance():
		r.Tolerance = traces.defaultTolerance()
	}
	if traces != nil && r.traces != nil { // The lanes stay until the new ones come.
		traces.compared.Store(r.traces.compared.Load())
	}
	r.traces = traces
}

func (c *Traces) defaultTolerance() sim.Fixed {
	if !c.ownReplayed() {
		return trace.UsualTolerance
	}
	return trace.DefaultTolerance(c.sides[0].trace, c.replayed().trace)
}

// ShowsLog reports whether what is shown comes from a log, so that the simulation has nothing to say of it.
func (r *Run) ShowsLog() bool { return r.traces != nil && r.traces.ownReplayed() && !r.Drafting() }

// InRoom reports whether the level is only made up to hold traces.
func (r *Run) InRoom() bool { return r.traces != nil && r.traces.Room != nil }

func (c *Traces) replayed() *traceSide { return &c.sides[len(c.sides)-1] }

func (c *Traces) ownReplayed() bool { return len(c.sides) == 2 || c.Room != nil }

func (c *Traces) lastTick() int {
	return max(c.sides[0].trace.LastTick(), c.replayed().trace.LastTick())
}

func (c *Traces) recordedOn(stage *sim.Stage) map[string]timeline.Track { return c.sides[0].on(stage) }

func (c *Traces) replayedOn(stage *sim.Stage) map[string]timeline.Track {
	return c.replayed().on(stage)
}

// comparison returns work for the background.
func (c *Traces) comparison(
	stage *sim.Stage, recording *timeline.Recording, tolerance sim.Fixed,
) func(context.Context) ([]cause.Finding, error) {
	recorded, replayed, own, plotted := c.sides[0].trace, c.replayed().trace, c.ownReplayed(), c.Plotted
	settings := trace.Settings{Tolerance: tolerance, Ignore: c.Ignore, Stage: stage}
	return func(ctx context.Context) (findings []cause.Finding, err error) {
		if !own {
			player := playback.New(playback.Inputs, stage, recording, 0)
			replayed, err = trace.Capture(ctx, "the replay", player, cmp.Or(recording.Len(), recorded.LastTick()))
			if err != nil {
				return nil, err
			}
		}
		result, err := trace.Compare(ctx, recorded, replayed, settings)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			c.compared.Store(nil)
			return nil, err
		}
		bodyOf := replayed.IDsOn(stage)
		maps.Copy(bodyOf, recorded.IDsOn(stage))
		c.compared.Store(&compared{result, plotsOf(result, plotted, bodyOf)})
		findings = slices.Clone(result.Findings)
		for i := range findings {
			findings[i].Body = cmp.Or(bodyOf[findings[i].Body], findings[i].Body)
		}
		return findings, nil
	}
}
