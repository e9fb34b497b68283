package editor

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"retake/editor/conflict"
	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/levels"
	"retake/levels/importer"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/runs"
	"retake/timeline/trace"
)

// New opens a level with only a floor, in the project of the one in front.
func (w *Workspace) New() *Tab {
	if w.Tab != nil && ownsProject(w.Tab) {
		return w.newIn(w.Tab.Doc.Project)
	}
	return w.newIn(nil)
}

func (w *Workspace) newIn(project *document.Document) *Tab {
	doc := document.New(w.jobs, "untitled", bareLevel())
	doc.Project = project
	return w.addNew(doc)
}

func bareLevel() *sim.Level {
	level := &sim.Level{Size: sim.LevelSize.Default.Vec, Tuning: sim.DefaultTuning()}
	floor := sim.NewEntity("floor", level.Kinds.First(sim.StaticSolid), sim.Vec{})
	floor.Size = sim.Vec{X: level.Size.X, Y: sim.Unit}
	level.Entities = []*sim.Entity{floor}
	return level
}

// playableLevel has a spawn and a goal too.
func playableLevel(name string) *sim.Level {
	const margin = 3 * sim.Unit
	level := bareLevel()
	level.Name = name
	level.Entities = append(level.Entities,
		sim.NewEntity(sim.CharacterNames[0], level.Kinds.First(sim.Playable), sim.Vec{X: margin, Y: sim.Unit}),
		sim.NewEntity("orb", level.Kinds.First(sim.Winning), sim.Vec{X: level.Size.X - margin, Y: sim.Unit}))
	return level
}

// OpenShipped opens a copy of a shipped level, with its replay.
func (w *Workspace) OpenShipped(shipped levels.Shipped) {
	doc, err := document.Parse(w.jobs, shipped.Name, shipped.Level, shipped.Replay)
	if err != nil {
		w.Alarm("Cannot open "+shipped.Name, err)
		return
	}
	doc.Project = w.shipped.Project
	t := w.addNew(doc)
	if t.Level().Hint != "" {
		t.Banner = &host.Banner{Text: t.Level().Hint}
	}
}

// Welcome opens the first shipped level, with a few hints.
func (w *Workspace) Welcome() {
	w.OpenShipped(levels.Campaign()[0])
	w.disposable = w.Tab
	w.showWelcome(w.Tab)
}

func (w *Workspace) showWelcome(t *Tab) {
	keyOf := func(c timeline.Control) string { return w.ControlKeys(c)[0] }
	w.welcome = &host.Banner{
		Text: fmt.Sprintf("%s plays this replay. Drag the gate or the button, and watch the paths follow. "+
			"Press %s or %s to record: %s and %s move, %s jumps, %s stops.",
			w.KeyOf("play"), w.KeyOf(RecordID(0)), w.KeyOf(RecordID(1)),
			keyOf(timeline.Left), keyOf(timeline.Right), keyOf(timeline.Jump), w.KeyOf("escape")),
		Choices: []host.Choice{host.Button("All keys", func() { w.Show(host.KeySheet) })},
	}
	t.Banner = w.welcome
}

// OpenRow opens a row of the list of levels, at its first desync.
func (w *Workspace) OpenRow(row *folder.Row) {
	shown := func(t *Tab) {
		if desyncs := row.Desyncs(); t != nil && len(desyncs) > 0 && (t.Replay == row.Replay || row.Path == "") {
			t.GoTo(desyncs[0])
		}
	}
	if row.Path != "" {
		w.open(row.Path, shown)
		return
	}
	if t := w.firstTab(func(t *Tab) bool { return row.IsIn(t.Doc) }); t != nil {
		w.Activate(t)
	} else {
		w.OpenShipped(row.Shipped)
	}
	shown(w.Tab)
}

func (w *Workspace) chooseAndOpen() {
	extensions := slices.Concat([]string{replay.Extension, runs.Extension}, levels.Extensions, traceExtensions)
	chosen := func(path string) { w.OpenAll(path) }
	w.ChooseFile(host.FileRequest{Title: "Open", Folder: w.dialogFolder(), Extensions: extensions, Chosen: chosen})
}

func (w *Workspace) chooseFolder(title, start string, chosen func(folder string)) {
	w.ChooseFile(host.FileRequest{Title: title, Folder: start, WantsFolder: true, Chosen: chosen})
}

// dialogFolder is where file dialogs start.
func (w *Workspace) dialogFolder() string {
	if folder := cmp.Or(levelFolder(w.Tab), w.Levels().Root); folder != "" {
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
	case runs.IsRunsPath(paths[0]):
		w.openRuns(paths[0], func() { w.openEach(paths[1:], traces, level, done) })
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
	if info, _ := os.Stat(path); info != nil && info.IsDir() {
		path = filepath.Join(path, project.FileName)
	}
	if levels.IsProjectPath(path) {
		w.openProject(path, done)
		return
	}
	if t := w.tabFor(path); t != nil {
		w.Activate(t)
		done(t)
		return
	}
	w.jobs.Start("Opening "+name, func(context.Context, *jobs.Job) (func(), error) {
		doc, openErr := document.Open(w.jobs, path)
		return func() {
			if merged := textfile.ConflictedFile(openErr); merged != "" {
				conflict.Resolve(&w.Prompter, w.jobs, merged, func() { w.open(path, func(*Tab) {}) })
				done(nil)
				return
			}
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
	if t := w.tabFor(doc.Replays()[0].Path()); t != nil {
		w.Activate(t)
		return t
	}
	if doc.Path() == "" {
		return w.addNew(doc)
	}
	doc.Project = w.projectOver(doc.Path())
	for _, f := range w.folders {
		for _, row := range f.Rows {
			if row.Doc != nil && row.Doc.Project == doc.Project && row.IsIn(doc) && row.IsIn(row.Doc) {
				row.Doc.Reread(nil)
				return w.add(share(row.Doc, doc))
			}
		}
	}
	return w.add(w.shareWithTabs(doc))
}
