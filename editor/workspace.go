// Package editor is the workspace and its actions: the level editor without its
// window. All of it belongs to one goroutine.
package editor

import (
	"os"
	"path/filepath"
	"time"

	"retake/assets/art"
	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/keymap"
	"retake/editor/settings"
	"retake/editor/tab"
	"retake/editor/tools"
)

// Tab is what actions work on.
type Tab = tab.Tab

// Workspace is everything that is open.
type Workspace struct {
	tab.Shared
	Tabs []*Tab
	// Tab is the one in front. It is nil only until the first is opened.
	Tab *Tab
	// Game is set in play mode. Tab is then the game's own, and not among Tabs.
	Game *Game
	// PianoRoll opens the current character's lane into a row for each control.
	PianoRoll bool
	Dock      Dock
	Playtest  Playtest
	// Import is set while the import dialog is up.
	Import *Import
	// FrameStats is the window's to fill in.
	FrameStats FrameStats

	// jobs belong to no tab.
	jobs *jobs.Owner
	// disposable is a tab that the user did not ask for.
	disposable *Tab
	showReach  bool
	gamepad    Gamepad
	keyboard   keyboard
	layout     keymap.Layout
	// keyLabels keeps the answers of KeyOf.
	keyLabels                  map[string]string
	welcome                    *host.Banner
	settingsFile               settings.File
	vault                      document.Vault
	sinceRecovery              time.Duration
	fileWatcher, folderWatcher document.Watcher
	traceWatcher               traceWatcher
	// folders are those in use, with shipped among them.
	folders []*folder.Folder
	shipped *folder.Folder
	// unshown keeps the edits of replays that have no tab.
	unshown map[*document.Replay]*document.Recovery
	// deleted is where deleted levels are kept.
	deleted   string
	runs      playedRuns
	attempts  attemptLog
	sourceMap sourceMap
}

// Dock is the tool panel beside the timeline.
type Dock int

// The docks.
const (
	NoDock Dock = iota
	ProfilerDock
	DebuggerDock
	PlaytestDock
)

// FrameStats is how fast the window runs.
type FrameStats struct {
	// Rate is in frames a second, and Drawing is the time that the level takes of one.
	Rate    float64
	Drawing time.Duration
	// Uploaded is the bytes of the level's picture that a drawing sends to the screen.
	Uploaded int
}

// NewWorkspace starts with no tab. It keeps its settings and recovery files under home.
func NewWorkspace(window host.Host, home string) *Workspace {
	w := &Workspace{settingsFile: settings.File{Path: filepath.Join(home, "settings.json")}}
	w.Host, w.Tool, w.Settings = window, tools.Select{}, w.settingsFile.Load()
	w.Runner.Briefly, w.Runner.Failed = simulationTime, w.jobFailed
	w.jobs, w.LevelsBeside = w.Runner.NewOwner(), w.levelsBeside
	w.shipped = folder.NewShipped(w.jobs, document.ShippedProject(w.jobs))
	w.folders, w.deleted = []*folder.Folder{w.shipped}, filepath.Join(home, "deleted")
	w.fileWatcher = document.Watcher{Jobs: w.jobs, Interval: 150 * time.Millisecond, Changed: w.rereadFiles}
	w.traceWatcher.Watcher = document.Watcher{
		Jobs: w.jobs, Interval: 300 * time.Millisecond, Eager: true, Changed: func() { w.traceWatcher.outdated = true },
	}
	w.folderWatcher = document.Watcher{Jobs: w.jobs, Interval: time.Second, Changed: w.rereadFolders}
	complain := func(err error) { w.Warn("No recovery data can be kept: " + err.Error()) }
	w.vault = document.Vault{Folder: filepath.Join(home, "recovery"), Jobs: w.jobs, Complain: complain}
	if err := os.MkdirAll(w.vault.Folder, 0o700); err != nil {
		complain(err)
	}
	return w
}

// jobFailed makes sure of the unsaved work first, in case more is amiss.
func (w *Workspace) jobFailed(label string, err error) {
	w.flushRecovery()
	w.Alarm(label+" failed", err)
}

// Shutdown stops the work in the background. Recovery files stay, for whatever is unsaved.
func (w *Workspace) Shutdown() {
	w.vault.Close()
	w.Runner.Shutdown()
}

// Theme is the colours in use.
func (w *Workspace) Theme() *art.Theme {
	if w.Settings.LightTheme {
		return art.Light
	}
	return art.Dark
}

// A frame's share for simulating; the rest of its 16.7 ms is for drawing. A drag
// gets more, since paths that are cut short flicker, which is worse than a late frame.
const (
	simulationTime = 10 * time.Millisecond
	draggingTime   = 14 * time.Millisecond
)

// Frame moves everything on by the time since the last one, and reports whether anything shown has changed.
func (w *Workspace) Frame(elapsed time.Duration) (changed bool) {
	deadline := time.Now().Add(simulationTime)
	if w.Tab.Dragging() {
		deadline = time.Now().Add(draggingTime)
	}
	changed = w.Runner.Deliver()
	changed = w.AgeNotice(elapsed) || changed
	changed = w.followDisk() || changed
	if w.Game != nil {
		w.Game.advance(elapsed)
	}
	w.sinceRecovery += elapsed
	if w.sinceRecovery >= recoveryInterval {
		w.keepRecovery()
	}
	if w.showReach && w.Game == nil {
		w.Tab.SeekReach(w.Tab.Character)
	} else {
		w.Tab.ForgetReach()
	}
	front := w.Tab
	w.FollowKinds(front.Level().Kinds)
	changed = front.Frame(elapsed, deadline) || changed
	changed = w.followPlaytest() || changed
	for _, t := range w.Tabs {
		if t != front && t.Storing() {
			changed = t.Frame(elapsed, deadline) || changed
		}
	}
	return changed || w.Runner.Shown() != nil
}

func (w *Workspace) followDisk() (changed bool) {
	var paths []string
	for _, t := range w.Tabs {
		if t.Doc.Path() != "" {
			paths = append(paths, t.Doc.Path(), t.Replay.Path())
		}
		if ownsProject(t) {
			paths = append(paths, t.Doc.Project.Path())
		}
		changed = w.Tab.Idle() && t.FollowDisk() || changed
	}
	w.followTraces()
	w.followSourceMap()
	w.fileWatcher.Follow(paths...)
	w.followFolders()
	w.folderWatcher.Follow(w.Levels().Paths()...)
	return changed
}

func (w *Workspace) rereadFiles() {
	for _, t := range w.Tabs {
		t.Doc.Reread(nil)
	}
	for _, f := range w.folders {
		if f.Project != nil {
			f.Project.Reread(nil)
		}
	}
	w.rereadFolders()
}

// levelFolder is empty for a level with no file.
func levelFolder(t *Tab) string {
	if t.Doc.Path() == "" {
		return ""
	}
	return filepath.Dir(t.Doc.Path())
}

// Work describes what is being waited for: the latest job, or else the timeline.
func (w *Workspace) Work() (label string, share float64, busy bool) {
	if job := w.Runner.Shown(); job != nil {
		return job.Label, job.Share(), true
	}
	share, busy = w.Tab.Progress()
	return "Simulating", share, busy || w.Tab.Storing()
}

// StopWork stops what Work describes.
func (w *Workspace) StopWork() {
	if job := w.Runner.Shown(); job != nil {
		job.Stop()
		w.Say(job.Label + ": stopped.")
	} else {
		w.Tab.StopWork()
	}
}

// escape backs out of the innermost thing that is going on.
func (w *Workspace) escape() {
	t := w.Tab
	switch _, _, busy := w.Work(); {
	case t.LetGo(), w.PutDown(), t.ClosePrefab():
	case t.Playing:
		t.Playing = false
	case busy:
		w.StopWork()
	case !t.StopWatching():
		t.Select(nil)
	}
}
