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
	"retake/timeline/script"
)

const recoveryInterval = 2 * time.Second

// recoveryFile is a tab's unsaved work. It lives apart from the user's files, and never replaces them.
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
}

// recoveryState is a tab's side of its recovery file.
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

// keepRecovery brings the recovery file up to date, in the background.
func (t *Tab) keepRecovery() {
	w, r, state := t.workspace, &t.recovery, t.history.current()
	if r.writing != nil {
		select {
		case <-r.writing:
		default:
			return
		}
	}
	if !t.Unsaved() {
		t.dropRecovery()
		return
	}
	if r.lock != nil && state == r.holds && t.draftToKeep() == nil && r.content.Draft == "" && !r.failed {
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
	content.Name, content.LevelPath, content.ReplayPath, content.Draft = t.Name(), t.files.levelPath, t.files.replayPath, ""
	if draft := t.draftToKeep(); draft != nil {
		content.Draft, content.DraftCharacter = string(script.Format(draft.Inputs)), draft.Character
	}
	if r.failed {
		held = State{}
	}
	r.holds, r.writing = state, done
	disk := t.files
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

func (t *Tab) dropRecovery() {
	t.recovery.await()
	if t.recovery.lock != nil {
		discardRecovery(t.recovery.lock)
	}
	t.recovery = recoveryState{}
}

// discardRecovery does its best: a file that is left over is only offered once more.
func discardRecovery(lock *flock.Flock) {
	_ = os.Remove(recoveryPath(lock))
	_ = lock.Unlock()
	_ = os.Remove(lock.Path())
}

// FlushRecoveryOnPanic is to be deferred. It writes every tab's recovery file, and lets the panic go on.
func (w *Workspace) FlushRecoveryOnPanic() {
	if fault := recover(); fault != nil {
		defer panic(fault)
		w.flushRecovery()
	}
}

func (w *Workspace) flushRecovery() {
	for _, t := range w.Tabs {
		t.recovery.await()
		t.keepRecovery()
		t.recovery.await()
	}
}
