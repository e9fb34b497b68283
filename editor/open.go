package editor

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/levels"
	"retake/levels/importer"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/replay"
	"retake/timeline/trace"
)

// New opens a level with only a floor.
func (w *Workspace) New() *Tab {
	level := &sim.Level{Size: sim.LevelSize.Default.Vec, Tuning: sim.DefaultTuning()}
	floor := sim.NewEntity("floor", level.Kinds.First(sim.StaticSolid), sim.Vec{})
	floor.Size = sim.Vec{X: level.Size.X, Y: sim.Unit}
	level.Entities = []*sim.Entity{floor}
	return w.add(document.New(w.jobs, "untitled", level))
}

// OpenShipped opens a copy of a shipped level, with its replay.
func (w *Workspace) OpenShipped(shipped levels.Shipped) {
	doc, err := document.Parse(w.jobs, shipped.Name, shipped.Level, shipped.Replay)
	if err != nil {
		w.Alarm("Cannot open "+shipped.Name, err)
		return
	}
	if t := w.add(doc); t.Level().Hint != "" {
		t.Banner = &host.Banner{Text: t.Level().Hint}
	}
}

// Welcome opens the first shipped level, with a few hints.
func (w *Workspace) Welcome() {
	w.OpenShipped(levels.Campaign()[0])
	w.disposable = w.Tab
	w.Tab.Banner = &host.Banner{
		Text: "Space plays this replay. Drag the gate or the button, and watch the paths follow. " +
			"Press 1 or 2 to record: arrows move, Space jumps, Esc stops.",
		Choices: []host.Choice{host.Button("All keys", func() { w.Show(host.KeySheet) })},
	}
}

// OpenFolderLevel opens a row of the list of levels.
func (w *Workspace) OpenFolderLevel(level folder.Level) {
	switch i := slices.IndexFunc(w.Tabs, func(t *Tab) bool { return level.IsIn(t.Doc) }); {
	case i >= 0:
		w.Activate(w.Tabs[i])
	case level.Path != "":
		w.OpenAll(level.Path)
	default:
		w.OpenShipped(level.Shipped)
	}
}

func (w *Workspace) chooseAndOpen() {
	extensions := slices.Concat([]string{replay.Extension}, levels.Extensions, traceExtensions)
	chosen := func(path string) { w.OpenAll(path) }
	w.ChooseFile(host.FileRequest{Title: "Open", Folder: w.dialogFolder(), Extensions: extensions, Chosen: chosen})
}

// dialogFolder is where file dialogs start.
func (w *Workspace) dialogFolder() string {
	if folder := levelFolder(w.Tab); folder != "" {
		return folder
	}
	if recent := w.Settings.Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	folder, _ := os.Getwd() // Empty is as good a start.
	return folder
}

// OpenAll opens levels, replays, maps and traces, and tells of each that it cannot.
func (w *Workspace) OpenAll(paths ...string) { w.openEach(paths, nil, nil, func() {}) }

// OpenAt is OpenAll with the playhead at a tick.
func (w *Workspace) OpenAt(tick int, paths ...string) {
	w.openEach(paths, nil, nil, func() { w.Tab.SeekTo(tick) })
}

// openEach puts traces onto the last level among the files. Without one,
// a single trace is compared with the current tab, and two get a room of their own.
func (w *Workspace) openEach(paths []string, traces []trace.Source, level *Tab, done func()) {
	switch {
	case len(paths) == 0 && len(traces) == 0:
		done()
	case len(paths) == 0 && len(traces) == 1 && !w.isUnused(w.Tab) && w.Tab.Recorded():
		w.openTraces(w.Tab, traces, done)
	case len(paths) == 0:
		w.openTraces(level, traces, done)
	case textfile.HasExtension(paths[0], traceExtensions...):
		w.openEach(paths[1:], append(traces, trace.Source{Path: paths[0]}), level, done)
	case textfile.HasExtension(paths[0], importer.Extensions...):
		w.importMap(paths[0])
		w.openEach(paths[1:], traces, level, done)
	default:
		w.open(paths[0], func(opened *Tab) { w.openEach(paths[1:], traces, cmp.Or(opened, level), done) })
	}
}

// open reads a level or a replay in the background, and calls done with its tab, or with nil.
func (w *Workspace) open(path string, done func(*Tab)) {
	name := filepath.Base(path)
	path, err := textfile.AbsolutePath(path)
	if t := w.tabFor(path); t != nil {
		w.Activate(t)
		done(t)
		return
	}
	w.jobs.Start("Opening "+name, func(context.Context, *jobs.Job) (func(), error) {
		doc, openErr := document.Open(w.jobs, path)
		return func() {
			if err := cmp.Or(err, openErr); err != nil {
				w.Alarm("Cannot open "+name, err)
				done(nil)
				return
			}
			t := w.show(doc)
			if doc.Path() == "" {
				t.Banner = &host.Banner{Text: "The level is missing, so this replay plays on its own copy."}
			}
			w.remember(path)
			done(t)
		}, nil
	}).WaitBriefly()
}

// show gives a document that has just been read a tab. Where its level is open already, its replay joins that.
func (w *Workspace) show(doc *document.Document) *Tab {
	takes := doc.Replays()[0]
	if t := w.tabFor(takes.Path()); t != nil {
		w.Activate(t)
		return t
	}
	if t := w.tabFor(doc.Path()); t != nil {
		doc = t.Doc
		doc.Add(takes)
	}
	return w.add(doc)
}
