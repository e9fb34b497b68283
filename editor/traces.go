package editor

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/playback"
	"retake/timeline/trace"
)

// TraceExtensions end the names of traces.
var TraceExtensions = []string{".csv", ".tsv"}

// traces are another engine's positions, shown in a tab in place of its
// recording. The first is the recorded side. The replayed side is the second or,
// where there is only one, what the tab's takes play.
type traces struct {
	sides []traceSide
	// backdrop marks a tab whose level is made up to hold the traces.
	backdrop bool
	// rereading is the job that brings sides up to date with their sources.
	rereading *job
}

type traceSide struct {
	source trace.Source
	trace  *trace.Trace
	tracks map[string]timeline.Track
	// byBody is tracks under the ids of stage.
	byBody map[string]timeline.Track
	bodyOf map[string]string
	stage  *sim.Stage
}

// showsOwnTakes is false while traces stand in for the recording, which pictures and reports know nothing of.
func (t *Tab) showsOwnTakes() bool { return t.traces == nil }

func (t *Tab) showsOwnRecording() bool { return t.showsOwnTakes() && t.isRecorded() }

func (c *traces) ownReplayed() bool { return len(c.sides) == 2 || c.backdrop }

func (c *traces) lastTick() int {
	return max(c.sides[0].trace.LastTick(), c.sides[len(c.sides)-1].trace.LastTick())
}

func (c *traces) recordedOn(stage *sim.Stage) map[string]timeline.Track { return c.sides[0].on(stage) }

func (c *traces) replayedOn(stage *sim.Stage) map[string]timeline.Track {
	return c.sides[len(c.sides)-1].on(stage)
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

func loadSides(ctx context.Context, sources []trace.Source, j *job) ([]traceSide, error) {
	sides := make([]traceSide, len(sources))
	for i, source := range sources {
		loaded, err := trace.Load(ctx, source.Path, source.Options)
		if err != nil {
			return nil, err
		}
		sides[i] = traceSide{source: source, trace: loaded}
		if sides[i].tracks, err = loaded.Tracks(ctx); err != nil {
			return nil, err
		}
		j.progress(i+1, len(sources))
	}
	return sides, nil
}

// openTraces shows one or two traces on a tab's level or, for a nil tab, in a room of their own.
func (w *Workspace) openTraces(t *Tab, sources ...trace.Source) {
	if len(sources) > 2 {
		w.cannotOpen("the traces", errors.New("give one trace, or two: the recorded one and then the replayed one"))
		return
	}
	reading := w.startJob("Reading traces", func(ctx context.Context, j *job) (func(), error) {
		sides, err := loadSides(ctx, sources, j)
		return func() { w.showTraces(t, sides) }, err
	})
	if reading.tab = t; t != nil && t.traces != nil {
		w.abandon(t.traces.rereading)
		t.traces.rereading = reading
	}
}

func (w *Workspace) showTraces(t *Tab, sides []traceSide) {
	shown := &traces{sides: sides, backdrop: t == nil || t.traces != nil && t.traces.backdrop}
	var names []string
	var loaded []*trace.Trace
	for _, side := range sides {
		names, loaded = append(names, filepath.Base(side.source.Path)), append(loaded, side.trace)
	}
	if shown.backdrop {
		room := w.newTab(State{Level: trace.Backdrop(loaded...), Recording: new(timeline.Recording)})
		if room.untitled = strings.Join(names, " and "); t != nil && !t.Unsaved() && slices.Contains(w.Tabs, t) {
			room.traces, room.Tolerance, room.playhead = shown, t.Tolerance, t.playhead
			t.stopBackground()
			w.Tabs[slices.Index(w.Tabs, t)] = room
			w.Activate(room)
		} else {
			w.add(room)
		}
		t = room
	}
	if t.settle(); t.traces == nil {
		t.Tolerance = trace.DefaultTolerance
	}
	t.traces, t.Mode = shown, playback.Inputs
	t.Select(nil)
	t.SeekTo(cmp.Or(w.startTick, t.playhead))
	w.startTick = 0
	text := names[0] + " is the recorded side, drawn as ghosts, against what the takes play."
	if len(names) == 2 {
		text = names[0] + " is the recorded side, drawn as ghosts, against " + names[1] + "."
	} else if shown.backdrop {
		text = "Showing " + names[0] + " by itself."
	}
	if strangers := len(sides[0].tracks) - len(shown.recordedOn(t.Stage())); strangers > 0 {
		text += " Bodies that the level lacks (" + strconv.Itoa(strangers) + ") are not drawn."
	}
	t.Banner = &Banner{Text: text + " The inspector sets a trace's rate and units.", Choices: []Choice{{"Close the traces", t.closeTraces}}}
}

func (t *Tab) closeTraces() {
	if t.traces != nil && t.traces.backdrop {
		t.workspace.Close(t)
		return
	}
	if t.traces != nil {
		t.workspace.abandon(t.traces.rereading)
	}
	t.traces, t.Banner, t.Tolerance = nil, nil, 0
}

// chooseTraces asks for that many files.
func (t *Tab) chooseTraces(count int, behind *Tab, chosen ...trace.Source) {
	if len(chosen) == count {
		t.workspace.openTraces(behind, chosen...)
		return
	}
	request := FileRequest{Title: "Open the recorded trace", Folder: t.folder(), Extensions: TraceExtensions, Chosen: func(path string) {
		t.chooseTraces(count, behind, append(chosen, trace.Source{Path: path})...)
	}}
	if len(chosen) > 0 {
		request.Title, request.Folder = "Open the replayed trace", filepath.Dir(chosen[0].Path)
	}
	t.workspace.host.ChooseFile(request)
}

// comparer returns the comparison of the traces, for the background.
func (t *Tab) comparer() func(context.Context) ([]cause.Finding, error) {
	sides, stage, recording, tolerance := t.traces.sides, t.Stage(), t.Recording(), t.Tolerance
	t.traces.recordedOn(stage)
	recorded, replayed, bodyOf, own := sides[0].trace, sides[len(sides)-1].trace, sides[0].bodyOf, t.traces.ownReplayed()
	return func(ctx context.Context) (findings []cause.Finding, err error) {
		if !own {
			player := playback.New(playback.Inputs, stage, recording, 0)
			if replayed, err = trace.Capture(ctx, "the replay", player, cmp.Or(recording.Len(), recorded.LastTick())); err != nil {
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

var (
	traceRate   = &sim.Prop{Name: "rate", Min: sim.Milli, Max: 10_000 * sim.Unit, Help: "The game's ticks a second, for a tick column."}
	traceScale  = &sim.Prop{Name: "scale", Min: sim.Milli, Max: 10_000 * sim.Unit, Help: "The game's pixels in a unit."}
	traceYDown  = &sim.Prop{Name: "y down", Type: sim.FlagProp, Help: "Whether y grows downward in the game."}
	traceOrigin = &sim.Prop{Name: "origin", Type: sim.PointProp, Min: -sim.MaxExtent, Max: sim.MaxExtent, Help: "Where the game's 0, 0 is in the level."}
)

// traceFields set how each trace is read, and read it again.
func (t *Tab) traceFields() []Field {
	var fields []Field
	for i, side := range t.traces.sides {
		add := func(p *sim.Prop, value sim.Value, apply func(*trace.Options, sim.Value)) {
			field := t.typedField(p, value, func(v sim.Value) error {
				apply(&t.traces.sides[i].source.Options, v) // At once, since the next may be set before this one is read.
				sources := make([]trace.Source, len(t.traces.sides))
				for n, other := range t.traces.sides {
					sources[n] = other.source
				}
				t.workspace.openTraces(t, sources...)
				return nil
			})
			field.Name = []string{"recorded ", "replayed "}[i] + p.Name
			fields = append(fields, field)
		}
		o := side.source.Options
		add(traceRate, sim.Value{Number: levels.ToFixed(cmp.Or(o.Rate, sim.TickRate))}, func(o *trace.Options, v sim.Value) { o.Rate = v.Number.Float() })
		add(traceScale, sim.Value{Number: levels.ToFixed(cmp.Or(o.Scale, 1))}, func(o *trace.Options, v sim.Value) { o.Scale = v.Number.Float() })
		add(traceYDown, sim.Value{Flag: o.YDown}, func(o *trace.Options, v sim.Value) { o.YDown = v.Flag })
		add(traceOrigin, sim.Value{Vec: o.Origin}, func(o *trace.Options, v sim.Value) { o.Origin = v.Vec })
	}
	return fields
}

// Traces identifies the traces that the tab shows: it changes when they do, and is zero without any.
func (t *Tab) Traces() TracesID { return TracesID{t.traces} }

// TracesID can only be compared.
type TracesID struct{ traces *traces }
