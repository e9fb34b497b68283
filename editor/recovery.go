package editor

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline"
	"retake/timeline/script"
)

const recoveryInterval = 2 * time.Second

// recoveryFile is the unsaved work of a tab, or a run of play mode.
// It lives apart from the user's files, and never replaces them.
type recoveryFile struct {
	Name       string    `json:"name"`
	LevelPath  string    `json:"level_path"`
	ReplayPath string    `json:"replay_path"`
	Written    time.Time `json:"written"`
	Level      []byte    `json:"level"`
	Replay     []byte    `json:"replay"`
	// Disk is the digest of the files that the work is newer than.
	Disk uint64 `json:"disk"`
	// Draft is the script of a take that was being recorded.
	Draft          string `json:"draft"`
	DraftCharacter int    `json:"draft_character"`
	// Played marks a run of play mode, which never goes to the level's own replay.
	Played bool `json:"played,omitempty"`
}

// unsavedWork is what a recovery file is made from.
type unsavedWork struct {
	name   string
	files  files
	state  State
	draft  *timeline.Take
	played bool
}

// recoveryState is the owner's side of a recovery file.
type recoveryState struct {
	// lock tells other editors that the file's owner is alive. The system drops it when the owner dies.
	lock *flock.Flock
	// holds is the state in content.
	holds   State
	content recoveryFile
	// failed is set while content is not on disk.
	failed bool
	// writing is closed when the write under way, which owns content and failed until then, is done.
	writing chan struct{}
}

func (w *Workspace) recoveryFolder() string { return filepath.Join(w.home, "recovery") }

const (
	lockExtension     = ".lock"
	recoveryExtension = ".json"
)

func recoveryPath(lock *flock.Flock) string {
	return strings.TrimSuffix(lock.Path(), lockExtension) + recoveryExtension
}

func (r *recoveryState) await() {
	if r.writing != nil {
		<-r.writing
		r.writing = nil
	}
}

// recoveries lists all that may have a recovery file.
func (w *Workspace) recoveries() []*recoveryState {
	var all []*recoveryState
	for _, t := range w.Tabs {
		all = append(all, &t.recovery)
	}
	for _, run := range w.runs.list {
		all = append(all, &run.recovery)
	}
	if w.Game != nil {
		all = append(all, &w.Tab.recovery)
	}
	return all
}

// keepRecovery brings every recovery file up to date, in the background.
func (w *Workspace) keepRecovery() {
	for _, t := range w.Tabs {
		if t.Unsaved() {
			work := unsavedWork{name: t.Name(), files: t.files, state: t.history.current(), draft: t.draftToKeep()}
			w.writeRecovery(&t.recovery, work)
		} else {
			t.recovery.drop()
		}
	}
	for _, run := range w.runs.unsaved() {
		w.writeRecovery(&run.recovery, run.work())
	}
	if w.Game != nil {
		w.Game.keepRecovery()
	}
}

func (w *Workspace) writeRecovery(r *recoveryState, work unsavedWork) {
	state := work.state
	if r.writing != nil {
		select {
		case <-r.writing:
		default:
			return
		}
	}
	if r.lock != nil && state == r.holds && work.draft == nil && r.content.Draft == "" && !r.failed {
		return
	}
	complain := func(err error) { w.Warn("No recovery data can be kept: " + err.Error()) }
	if r.lock == nil {
		lock := flock.New(filepath.Join(w.recoveryFolder(), rand.Text()+lockExtension))
		if _, err := lock.TryLock(); err != nil {
			complain(err)
			return
		}
		r.lock = lock
	}
	held, content, path, done := r.holds, &r.content, recoveryPath(r.lock), make(chan struct{})
	content.Name, content.LevelPath, content.ReplayPath = work.name, work.files.levelPath, work.files.replayPath
	content.Played, content.Draft = work.played, ""
	if work.draft != nil {
		content.Draft, content.DraftCharacter = string(script.Format(work.draft.Inputs)), work.draft.Character
	}
	if r.failed {
		held = State{}
	}
	r.holds, r.writing = state, done
	disk := work.files
	go func() {
		if disk.conflict == nil {
			content.Disk = disk.digest()
		}
		err := content.write(path, state, held)
		r.failed = err != nil
		if close(done); err != nil {
			w.post(func() { complain(err) })
		}
	}()
}

func (f *recoveryFile) write(path string, state, held State) (err error) {
	if state.Level != held.Level {
		f.Level, err = levels.Encode(state.Level, state.levelSource)
	}
	if state.Recording != held.Recording && err == nil {
		f.Replay = nil
		if state.hasReplay() {
			f.Replay, err = state.replayBytes(f.ReplayPath, f.LevelPath)
		}
	}
	if err != nil {
		return err
	}
	f.Written = time.Now()
	data, err := json.Marshal(f)
	if err != nil {
		return err
	}
	return textfile.Write(textfile.Content{Path: path, Data: data})
}

func (r *recoveryState) drop() {
	r.await()
	if r.lock != nil {
		discardRecovery(r.lock)
	}
	*r = recoveryState{}
}

// discardRecovery does its best: a file that is left over is only offered once more.
func discardRecovery(lock *flock.Flock) {
	_ = os.Remove(recoveryPath(lock))
	_ = lock.Unlock()
	_ = os.Remove(lock.Path())
}

// FlushRecoveryOnPanic is to be deferred. It writes every recovery file, and lets the panic go on.
func (w *Workspace) FlushRecoveryOnPanic() {
	if fault := recover(); fault != nil {
		defer panic(fault)
		w.flushRecovery()
	}
}

func (w *Workspace) flushRecovery() {
	awaitAll := func() {
		for _, r := range w.recoveries() {
			r.await()
		}
	}
	awaitAll()
	w.keepRecovery()
	awaitAll()
}
