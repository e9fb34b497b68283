package editor

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"retake/editor/host"
	"retake/editor/run"
	"retake/editor/tools"
	"retake/timeline/trace"
)

func traceNames(s run.TraceSettings) (names []string) {
	for _, source := range s.Sources {
		names = append(names, filepath.Base(source.Path))
	}
	return names
}

// askTraceSettings works on whichever tab is in front by then, since a growing log may get a new room meanwhile.
func (w *Workspace) askTraceSettings(t *Tab, text string) {
	settings := t.Traces().Clone()
	w.AskForm(host.Form{
		Title: "Trace settings", Text: text, Headings: traceNames(settings), Rows: tools.TraceForm(&settings),
		Accept: func() { w.resetTraces(w.Tab, settings) },
	})
}

// askColumns is for a log whose headings were refused.
func (w *Workspace) askColumns(t *Tab, request run.TraceRequest, refusal error, done func()) {
	request.TraceSettings = request.Clone()
	w.AskForm(host.Form{
		Title: "Which column is which?", Text: strings.Replace(refusal.Error(), " with --columns", "", 1),
		Headings: traceNames(request.TraceSettings), Rows: tools.ColumnsForm(&request.TraceSettings),
		Accept: func() { w.readTraces(t, request, done) },
	})
}

func (w *Workspace) askPlots(t *Tab) {
	settings, columns := t.Traces().Clone(), t.Traces().Columns()
	chosen := map[string]*bool{}
	form := host.Form{
		Title: "Plot columns", Text: "Each gets a lane for every body that has it. A column that differs has one anyway.",
		Accept: func() {
			settings.Plotted = slices.DeleteFunc(columns, func(name string) bool { return !*chosen[name] })
			w.resetTraces(w.Tab, settings)
		},
	}
	for _, name := range columns {
		chosen[name] = new(slices.Contains(settings.Plotted, name))
		form.Rows = append(form.Rows, host.FormRow{Name: name, Cells: host.CheckBox(chosen[name])})
	}
	w.AskForm(form)
}

func (w *Workspace) showTraceNotes(t *Tab) {
	w.Ask(host.Question{
		Title: "What was left out", Text: cmp.Or(strings.TrimSpace(t.TraceNotes()), "Nothing was skipped or guessed."),
	})
}

// chooseTraces asks for that many files.
func (w *Workspace) chooseTraces(count int, level *Tab, chosen ...trace.Source) {
	if len(chosen) == count {
		w.openTraces(level, chosen, func() {})
		return
	}
	request := host.FileRequest{
		Title: "Open the recorded trace", Folder: w.dialogFolder(), Extensions: append([]string{".txt"}, traceExtensions...),
		Chosen: func(path string) { w.chooseTraces(count, level, append(chosen, trace.Source{Path: path})...) },
	}
	if len(chosen) > 0 {
		request.Title, request.Folder = "Open the replayed trace", filepath.Dir(chosen[0].Path)
	}
	w.ChooseFile(request)
}
