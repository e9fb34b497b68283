package editor

import (
	"path/filepath"
	"slices"

	"retake/levels"
	"retake/levels/importer"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/trace"
)

// add puts a tab in front. It takes the place of one that was never used.
func (w *Workspace) add(t *Tab) {
	if len(w.Tabs) == 1 && w.Tabs[0].unused() {
		w.Tabs[0].stopBackground()
		w.Tabs = nil
	}
	w.Tabs = append(w.Tabs, t)
	w.Activate(t)
}

func (t *Tab) unused() bool {
	return t.disposable && t.files.levelPath == "" && len(t.history.steps) == 1 && !t.Unsaved()
}

// Activate brings a tab to the front, which ends play mode.
func (w *Workspace) Activate(t *Tab) {
	if w.Game != nil {
		w.Game.endAttempt()
	}
	w.Game = nil
	if w.Tab != nil && w.Tab != t {
		w.Tab.finishPending()
		w.Tab.Playing = false
	}
	w.Tab = t
}

// ActivateNext goes some places along the tabs, and round.
func (w *Workspace) ActivateNext(places int) {
	w.Activate(w.Tabs[(slices.Index(w.Tabs, w.Tab)+places+len(w.Tabs))%len(w.Tabs)])
}

func (t *Tab) hasFile(path string) bool {
	return path != "" && (samePath(t.files.levelPath, path) || samePath(t.files.replayPath, path))
}

func (w *Workspace) tabFor(path string) *Tab {
	for _, t := range w.Tabs {
		if t.hasFile(path) {
			return t
		}
	}
	return nil
}

// New opens a level with only a floor.
func (w *Workspace) New() {
	size := sim.LevelSize.Default.Vec
	floor := withBox(sim.NewEntity("floor", sim.Platform, sim.Vec{}), sim.Box{Max: sim.Vec{X: size.X, Y: sim.Unit}})
	level := &sim.Level{Size: size, Tuning: sim.DefaultTuning(), Entities: []*sim.Entity{floor}}
	t := w.newTab(State{Level: level, Recording: new(timeline.Recording)})
	t.untitled = "untitled"
	w.add(t)
}

func (w *Workspace) copyOf(shipped levels.Shipped) (*Tab, error) {
	file, err := levels.Parse(textfile.Position{File: shipped.Name}, shipped.Level)
	if err != nil {
		return nil, err
	}
	state := newState(file)
	if shipped.Replay != nil {
		source, err := parseReplay(shipped.Name, shipped.Replay)
		if err != nil {
			return nil, err
		}
		state = state.withReplay(source)
	}
	t := w.newTab(state)
	t.untitled = shipped.Name
	return t, nil
}

// OpenShipped opens a copy of a shipped level, with its replay.
func (w *Workspace) OpenShipped(shipped levels.Shipped) {
	t, err := w.copyOf(shipped)
	if err != nil {
		w.cannotOpen(shipped.Name, err)
		return
	}
	if t.Level().Hint != "" {
		t.Banner = &Banner{Text: t.Level().Hint}
	}
	w.add(t)
}

// Welcome opens the first shipped level, with a few hints.
func (w *Workspace) Welcome() {
	w.OpenShipped(levels.Campaign()[0])
	w.Tab.disposable = true
	w.Tab.Banner = &Banner{
		Text:    "Space plays this replay. Drag the gate or the button, and watch the paths follow. Press 1 or 2 to record: arrows move, Space jumps, Esc stops.",
		Choices: []Choice{{"All keys", func() { w.host.Show(KeySheet) }}},
	}
}

// Open opens a level, with the replay beside it, or a replay, with its level.
// A file that is open already comes to the front.
func (w *Workspace) Open(path string) error {
	path, err := absolutePath(path)
	if err != nil {
		return err
	}
	if t := w.tabFor(path); t != nil {
		w.Activate(t)
		return nil
	}
	var t *Tab
	if replay.IsReplayPath(path) {
		t, err = w.openReplay(path)
	} else {
		t, err = w.openLevel(path, replay.PathBeside(path), nil)
	}
	if err != nil {
		return err
	}
	w.add(t)
	w.remember(path)
	return nil
}

// OpenAll opens files, and tells of each that it cannot. Traces go onto the
// last level among the files. Without one, a single trace is compared with the
// current tab, and two get a room of their own.
func (w *Workspace) OpenAll(paths ...string) {
	var sources []trace.Source
	var behind *Tab
	for _, path := range paths {
		switch {
		case hasExtension(path, TraceExtensions...):
			sources = append(sources, trace.Source{Path: path})
		case hasExtension(path, importer.Extensions...):
			w.importMap(path)
		default:
			if err := w.Open(path); err != nil {
				w.cannotOpen(filepath.Base(path), err)
			} else {
				behind = w.Tab
			}
		}
	}
	if len(sources) == 1 && !w.Tab.unused() && w.Tab.isRecorded() {
		behind = w.Tab
	}
	if len(sources) > 0 {
		w.openTraces(behind, sources...)
	}
}

// OpenAt is OpenAll with the playhead at a tick.
func (w *Workspace) OpenAt(tick int, paths ...string) {
	if w.OpenAll(paths...); len(w.jobs) > 0 {
		w.startTick = tick
	}
	w.Tab.SeekTo(tick)
}

func (w *Workspace) cannotOpen(name string, err error) {
	w.host.Ask(Question{Title: "Cannot open " + name, Text: err.Error(), Alarming: true})
}

// ChooseAndOpen asks for a file to open.
func (w *Workspace) ChooseAndOpen() {
	w.host.ChooseFile(FileRequest{
		Title: "Open", Folder: w.Tab.folder(), Extensions: slices.Concat([]string{replay.Extension}, LevelExtensions, TraceExtensions),
		Chosen: func(path string) { w.OpenAll(path) },
	})
}

// whenSafe asks what to do with a tab's unsaved work, and goes on unless the user backs out.
func (w *Workspace) whenSafe(t *Tab, proceed func()) {
	if t.settle(); !t.Unsaved() {
		proceed()
		return
	}
	w.Activate(t)
	w.host.Ask(Question{
		Title: "Save " + t.Name() + "?", Text: "It has changes that are not saved.",
		Choices: []Choice{{"Save", func() { t.Save(proceed) }}, {"Don't save", proceed}},
	})
}

// Close closes a tab. The last one leaves a new level in its place.
func (w *Workspace) Close(t *Tab) {
	w.whenSafe(t, func() {
		place := slices.Index(w.Tabs, t)
		if place < 0 {
			return
		}
		t.recovery.drop()
		t.stopBackground()
		if w.Tabs = slices.Delete(w.Tabs, place, place+1); len(w.Tabs) == 0 {
			w.New()
			w.Tab.disposable = true
		} else if w.Tab == t {
			w.Activate(w.Tabs[min(place, len(w.Tabs)-1)])
		}
	})
}

// Quit asks about the unsaved runs, and each unsaved tab in turn. Backing out of any leaves them all as they are.
func (w *Workspace) Quit() { w.whenRunsAreSafe(func() { w.quitAfter(slices.Clone(w.Tabs)) }) }

func (w *Workspace) quitAfter(tabs []*Tab) {
	if len(tabs) > 0 {
		w.whenSafe(tabs[0], func() { w.quitAfter(tabs[1:]) })
		return
	}
	for _, r := range w.recoveries() {
		r.drop()
	}
	w.SaveSettings()
	w.host.Quit()
}
