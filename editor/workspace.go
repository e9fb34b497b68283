// Package editor is the level editor without its window: documents, history,
// tools, transport and actions. All of it belongs to one goroutine. Work in the
// background reads only what never changes, and comes back through Frame.
package editor

import (
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

// Workspace is everything that is open.
type Workspace struct {
	Tabs []*Tab
	// Tab is the one in front. It is nil only until the first is opened.
	Tab      *Tab
	Settings Settings
	// Game is set in play mode. Tab is then the game's own, and not among Tabs.
	Game *Game
	// Tool is the kind that a press draws, or nil to select.
	Tool *sim.Kind
	// Hover is the pointer while it is over the level.
	Hover *Pointer
	Pad   Pad
	// Notice is the latest word on the status line.
	Notice Notice
	// PianoRoll opens the current character's lane into a row for each control.
	PianoRoll bool
	ShowReach bool
	Dock      Dock
	// FrameStats is the window's to fill in.
	FrameStats FrameStats
	// Patience is the longest that an edit holds the window up while the one before it is stored.
	Patience time.Duration

	host Host
	// home is the folder of the settings and the recovery files.
	home    string
	reach   reachOverlay
	gamepad Gamepad
	working sync.WaitGroup
	jobs    []*job
	// startTick is where traces open, which are still being read when the command line is done with.
	startTick     int
	posted        chan func()
	settingsFile  settingsFile
	fileWatcher   watcher
	folderWatcher watcher
	runs          playedRuns
	folder        folderList
	shipped       []levels.Shipped
	sinceRecovery time.Duration
	orphanLocks   []*flock.Flock
}

// FrameStats is how fast the window runs.
type FrameStats struct {
	// Rate is in frames a second, and Drawing is the time that the level takes of one.
	Rate    float64
	Drawing time.Duration
}

// Notice is a passing message.
type Notice struct {
	Text    string
	Warning bool
	left    time.Duration
}

// NewWorkspace starts with no tab. It keeps its own files under home.
func NewWorkspace(host Host, home string) *Workspace {
	w := &Workspace{
		Patience: time.Second, host: host, home: home, shipped: shippedLevels(), posted: make(chan func(), 256),
		settingsFile: settingsFile{path: filepath.Join(home, "settings.json")},
		fileWatcher:  watcher{interval: fileInterval}, folderWatcher: watcher{interval: folderInterval},
	}
	w.Settings = w.settingsFile.load()
	if err := os.MkdirAll(w.recoveryFolder(), 0o700); err != nil {
		w.Warn("Settings and recovery data cannot be kept: " + err.Error())
	}
	return w
}

// Shutdown stops the work in the background. Recovery files stay, for whatever is unsaved.
func (w *Workspace) Shutdown() {
	w.fileWatcher.stop()
	w.folderWatcher.stop()
	w.folder.stop()
	w.reach.stop()
	for _, j := range w.jobs {
		j.cancel()
	}
	defer w.working.Wait() // So that an export leaves no temporary file.
	for _, t := range w.Tabs {
		t.findings.stopExplaining()
	}
	for _, r := range w.recoveries() {
		r.await()
		if r.lock != nil {
			w.orphanLocks = append(w.orphanLocks, r.lock)
		}
	}
	for _, lock := range w.orphanLocks {
		_ = lock.Unlock()
	}
}

const noticeTime = 6 * time.Second

// Say puts a message on the status line.
func (w *Workspace) Say(text string) { w.Notice = Notice{Text: text, left: noticeTime} }

// Warn is Say for something that did not work.
func (w *Workspace) Warn(text string) { w.Notice = Notice{text, true, 2 * noticeTime} }

// post is the one door back from the background.
func (w *Workspace) post(do func()) { w.posted <- do }

// A frame's share for simulating; the rest of its 16.7 ms is for drawing. A drag
// gets more, since paths that are cut short flicker, which is worse than a late frame.
const (
	simulationTime = 10 * time.Millisecond
	draggingTime   = 14 * time.Millisecond
)

// Frame moves everything on by the time since the last one, and reports whether anything shown has changed.
func (w *Workspace) Frame(elapsed time.Duration) (changed bool) {
	deadline := time.Now().Add(simulationTime)
	if w.Tab.preview != nil {
		deadline = time.Now().Add(draggingTime)
	}
	for ; len(w.posted) > 0; changed = true {
		(<-w.posted)()
	}
	if w.Notice.left -= elapsed; w.Notice.Text != "" && w.Notice.left <= 0 {
		w.Notice, changed = Notice{}, true
	}
	if w.Game != nil {
		w.Game.advance(elapsed)
	}
	t := w.Tab
	changed = w.followDisk() || changed
	if w.sinceRecovery += elapsed; w.sinceRecovery >= recoveryInterval {
		w.sinceRecovery = 0
		w.keepRecovery()
	}
	changed = t.takeOffer() || changed
	w.refreshReach()
	if t.Playing {
		t.advance(elapsed, deadline)
		changed = true
	}
	return t.simulate(deadline) || changed || len(w.jobs) > 0
}

// Control takes a press or release of a game control by some key or button.
func (w *Workspace) Control(holder string, c timeline.Control, down bool) {
	if down && w.Tab.Interrupted() {
		w.Tab.pauseRecording(false)
	}
	if w.Pad.Hold(holder, c, down); !w.Tab.Live() {
		w.Pad.catchUp()
	}
}

// LoseKeys is for when releases of keys can no longer arrive: the window has lost the focus, or a menu is open.
func (w *Workspace) LoseKeys() {
	w.Pad.Release()
	w.gamepad = Gamepad{}
	w.Tab.Interrupt()
}

// Escape backs out of the innermost thing that is going on.
func (w *Workspace) Escape() {
	t := w.Tab
	switch _, _, busy := w.Work(); {
	case t.Live():
		t.StopRecording()
	case t.gesture != nil || t.draft != nil && t.draft.phase == painting:
		t.CancelGesture()
	case w.Tool != nil:
		w.Tool = nil
	case t.Playing:
		t.Playing = false
	case busy:
		w.StopWork()
	case t.proposal != nil:
		t.dropProposal()
	default:
		t.Select(nil)
	}
}
