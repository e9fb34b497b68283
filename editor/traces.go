package editor

import (
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/report"
	"retake/editor/run"
	"retake/editor/tab"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline/trace"
	"retake/timeline/verify"
)

var traceExtensions = []string{".csv", ".tsv", ".jsonl", ".ndjson", ".log"}

// openTraces shows one or two traces on a tab's level or, for a nil tab, in a room of their own.
func (w *Workspace) openTraces(t *Tab, sources []trace.Source, done func()) {
	if len(sources) > 2 {
		w.Alarm("Cannot open the traces", errors.New("give one trace, or two: the recorded one and then the replayed one"))
		return
	}
	w.readTraces(t, run.TraceRequest{TraceSettings: run.TraceSettings{Sources: sources}, Propose: true}, done)
}

// resetTraces shows a tab's traces with other settings.
func (w *Workspace) resetTraces(t *Tab, settings run.TraceSettings) {
	if t.Traces() != nil {
		w.readTraces(t, run.TraceRequest{TraceSettings: settings, Earlier: t.Traces()}, func() {})
	}
}

func traceStage(t *Tab) *sim.Stage {
	if t == nil || t.InRoom() {
		return nil
	}
	return t.Stage()
}

func (w *Workspace) readTraces(t *Tab, request run.TraceRequest, done func()) {
	owner := w.jobs
	if t != nil {
		owner = t.Jobs
		t.ReadingTraces.Stop()
	}
	request.Stage = traceStage(t)
	read := request.Reader()
	reading := owner.Start("Reading traces", func(ctx context.Context, job *jobs.Job) (func(), error) {
		traces, err := read(ctx, job)
		if errors.Is(err, trace.ErrHeadings) {
			return func() { w.askColumns(t, request, err, done) }, nil
		}
		return func() { w.showTraces(t, traces, request.Propose, done) }, err
	})
	if t != nil {
		t.ReadingTraces = reading
	}
}

func (w *Workspace) showTraces(t *Tab, traces *run.Traces, proposed bool, done func()) {
	bannered := proposed || t.Banner != nil // One that was dismissed stays away.
	t = w.tabForTraces(t, traces)
	t.WhenSettled(func() {
		t.ShowTraces(traces)
		if bannered {
			w.showTraceBanner(t)
		}
		if proposed {
			t.Select(nil)
		}
		done()
		isGuess := func(s trace.Source) bool { return s.Options != trace.Options{Columns: s.Columns} }
		if proposed && t == w.Tab && slices.ContainsFunc(traces.Sources, isGuess) {
			w.askTraceSettings(t, "These are guessed from the numbers in the logs and from the level, and are in use now.")
		}
	})
}

func (w *Workspace) showTraceBanner(t *Tab) {
	names := traceNames(t.Traces().TraceSettings)
	text := names[0] + " is the recorded side, drawn as ghosts, against what the takes play."
	if len(names) == 2 {
		text = names[0] + " is the recorded side, drawn as ghosts, against " + names[1] + "."
	} else if t.InRoom() {
		text = "Showing " + names[0] + " by itself."
	}
	if strangers := t.Traces().Strangers(t.Stage()); strangers > 0 {
		text += " Bodies that the level lacks (" + strconv.Itoa(strangers) + ") are not drawn."
	}
	t.Banner = &host.Banner{Text: text, Choices: []host.Choice{
		host.Button("Settings…", func() { w.askTraceSettings(t, "") }),
		host.Button("Plot…", func() { w.askPlots(t) }),
		host.Button("Notes", func() { w.showTraceNotes(t) }),
		host.Button("Close the traces", func() { w.closeTraces(t) }),
	}}
}

// tabForTraces gives traces that have no level a tab with a made-up room. It replaces their
// earlier tab where that room no longer fits, unless the user has edited or saved it.
func (w *Workspace) tabForTraces(earlier *Tab, traces *run.Traces) *Tab {
	if traces.Room == nil {
		return earlier
	}
	name := strings.Join(traceNames(traces.TraceSettings), " and ")
	if earlier != nil && (earlier.Unsaved() || earlier.Doc.Path() != "" ||
		earlier.Doc.Name() == name && sameRoom(earlier.Level(), traces.Room)) {
		return earlier
	}
	doc := document.New(w.jobs, name, traces.Room)
	if earlier == nil {
		return w.addNew(doc)
	}
	room := tab.New(&w.Shared, doc, doc.Replays()[0])
	room.ShowTraces(earlier.Traces())
	room.Tolerance, room.Mode, room.Transport = earlier.Tolerance, earlier.Mode, earlier.Transport
	room.Lanes, room.View = earlier.Lanes, earlier.View
	room.ShowTraces(traces)
	earlier.Jobs.StopAll()
	w.Tabs[slices.Index(w.Tabs, earlier)] = room
	if w.Tab == earlier {
		w.Activate(room)
	}
	return room
}

func sameRoom(a, b *sim.Level) bool {
	same := func(e, f *sim.Entity) bool { return e.ID == f.ID && e.At == f.At }
	return a.Size == b.Size && slices.EqualFunc(a.Entities, b.Entities, same)
}

func (w *Workspace) closeTraces(t *Tab) {
	if t.InRoom() {
		w.Close(t)
		return
	}
	t.ReadingTraces.Stop()
	t.ShowTraces(nil)
	t.Banner = nil
}

// traceWatcher follows the logs of the tab in front, as a game writes them.
type traceWatcher struct {
	document.Watcher
	// outdated is set from a change until the logs are read again, which waits for any reading under way.
	outdated bool
}

func (w *Workspace) followTraces() {
	t, watcher := w.Tab, &w.traceWatcher
	var paths []string
	if hasTraces(t) {
		for _, source := range t.Traces().Sources {
			paths = append(paths, source.Path)
		}
	}
	watcher.Follow(paths...)
	if !watcher.outdated || paths == nil || !t.Idle() || t.ReadingTraces.Running() || t.Explaining() {
		return
	}
	watcher.outdated = false
	if !t.Traces().Changed() {
		return
	}
	read := run.TraceRequest{TraceSettings: t.Traces().TraceSettings, Stage: traceStage(t), Earlier: t.Traces()}.Reader()
	t.ReadingTraces = t.Jobs.StartQuietly("Reading traces", func(ctx context.Context, job *jobs.Job) (func(), error) {
		traces, err := read(ctx, job)
		return func() {
			if err != nil { // A game that has just started over has written no row yet.
				w.Warn("Still showing the traces as they were: " + err.Error())
				return
			}
			w.showTraces(t, traces, false, func() {})
		}, nil
	})
}

func hasTraces(t *Tab) bool { return t.Traces() != nil }

func hasComparedTraces(t *Tab) bool {
	return hasTraces(t) && t.Traces().Comparison() != nil && !t.Explaining()
}

func (w *Workspace) exportTraceReport(t *Tab) {
	compared := t.Traces().Comparison()
	w.export(t, "a report", ".html", func(_ context.Context, _ *jobs.Job, _ run.Version, out io.Writer) error {
		var page report.Traces
		page.Add(compared)
		html, err := page.HTML([]*verify.Result{compared.Result}, nil)
		return writeAll(out, html, err)
	})
}

// Inspect is the board's, with the settings of any traces where nothing is selected.
func (w *Workspace) Inspect() (title string, fields []tools.Field) {
	t := w.Tab
	title, fields = t.Inspect()
	if t.Traces() == nil || len(t.Selected()) > 0 {
		return title, fields
	}
	reread := func() { w.resetTraces(t, t.Traces().TraceSettings) }
	return "Traces and level", append(t.TraceFields(reread), fields...)
}
