package editor

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/run"
	"retake/editor/tab"
	"retake/editor/tools"
	"retake/timeline/trace"
)

var traceExtensions = []string{".csv", ".tsv"}

// openTraces shows one or two traces on a tab's level or, for a nil tab, in a room of their own.
func (w *Workspace) openTraces(t *Tab, sources []trace.Source, done func()) {
	if len(sources) > 2 {
		w.Alarm("Cannot open the traces", errors.New("give one trace, or two: the recorded one and then the replayed one"))
		return
	}
	owner := w.jobs
	if t != nil {
		owner = t.Jobs
		t.ReadingTraces.Stop()
	}
	reading := owner.Start("Reading traces", func(ctx context.Context, job *jobs.Job) (func(), error) {
		traces, err := run.LoadTraces(ctx, job, sources)
		return func() { w.showTraces(t, traces, done) }, err
	})
	if t != nil {
		t.ReadingTraces = reading
	}
}

func (w *Workspace) showTraces(t *Tab, traces *run.Traces, done func()) {
	var names []string
	for _, source := range traces.Sources {
		names = append(names, filepath.Base(source.Path))
	}
	traces.Backdrop = t == nil || t.Traces() != nil && t.Traces().Backdrop
	if traces.Backdrop {
		t = w.newRoom(t, traces, strings.Join(names, " and "))
	}
	text := names[0] + " is the recorded side, drawn as ghosts, against what the takes play."
	if len(names) == 2 {
		text = names[0] + " is the recorded side, drawn as ghosts, against " + names[1] + "."
	} else if traces.Backdrop {
		text = "Showing " + names[0] + " by itself."
	}
	t.WhenSettled(func() {
		t.ShowTraces(traces)
		t.Select(nil)
		if strangers := traces.Strangers(t.Stage()); strangers > 0 {
			text += " Bodies that the level lacks (" + strconv.Itoa(strangers) + ") are not drawn."
		}
		t.Banner = &host.Banner{
			Text:    text + " The inspector sets a trace's rate and units.",
			Choices: []host.Choice{host.Button("Close the traces", func() { w.closeTraces(t) })},
		}
		done()
	})
}

// newRoom makes a tab for traces. It takes the place of their earlier one, unless that has been edited.
func (w *Workspace) newRoom(earlier *Tab, traces *run.Traces, name string) *Tab {
	doc := document.New(w.jobs, name, traces.Room())
	if earlier == nil || earlier.Unsaved() {
		return w.add(doc)
	}
	room := tab.New(&w.Shared, doc)
	room.ShowTraces(traces)
	room.Tolerance = earlier.Tolerance
	room.SeekTo(earlier.Playhead())
	earlier.Jobs.StopAll()
	w.Tabs[slices.Index(w.Tabs, earlier)] = room
	w.Activate(room)
	return room
}

func (w *Workspace) closeTraces(t *Tab) {
	if t.Traces() != nil && t.Traces().Backdrop {
		w.Close(t)
		return
	}
	t.ReadingTraces.Stop()
	t.ShowTraces(nil)
	t.Banner = nil
}

// chooseTraces asks for that many files.
func (w *Workspace) chooseTraces(count int, level *Tab, chosen ...trace.Source) {
	if len(chosen) == count {
		w.openTraces(level, chosen, func() {})
		return
	}
	request := host.FileRequest{
		Title: "Open the recorded trace", Folder: w.dialogFolder(), Extensions: traceExtensions,
		Chosen: func(path string) { w.chooseTraces(count, level, append(chosen, trace.Source{Path: path})...) },
	}
	if len(chosen) > 0 {
		request.Title, request.Folder = "Open the replayed trace", filepath.Dir(chosen[0].Path)
	}
	w.ChooseFile(request)
}

// Inspect is the board's, with the settings of any traces where nothing is selected.
func (w *Workspace) Inspect() (title string, fields []tools.Field) {
	t := w.Tab
	title, fields = t.Inspect()
	if t.Traces() == nil || len(t.Selected()) > 0 {
		return title, fields
	}
	reread := func() { w.openTraces(t, slices.Clone(t.Traces().Sources), func() {}) }
	return "Traces and level", append(t.TraceFields(reread), fields...)
}
