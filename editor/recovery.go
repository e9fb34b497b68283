package editor

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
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
	// writing is closed when the write under way, which owns content until then, is done.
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
	if r.lock != nil && state == r.holds && t.draft == nil && r.content.Draft == "" {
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
	if t.draft != nil {
		content.Draft, content.DraftCharacter = string(script.Format(t.draft.take.Inputs)), t.draft.take.Character
	}
	r.holds, r.writing = state, done
	disk := t.files
	go func() {
		if disk.conflict == nil {
			content.Disk = disk.digest()
		}
		err := content.write(path, state, held)
		if err != nil {
			content.Draft = "#" // Whatever happens next, try again.
		}
		if close(done); err != nil {
			w.post(func() { complain(err) })
		}
	}()
}

func (f *recoveryFile) write(path string, state, held State) error {
	if state.Level != held.Level {
		f.Level = state.levelBytes()
	}
	if state.Recording != held.Recording {
		if f.Replay = nil; state.hasReplay() {
			f.Replay = state.replayBytes(f.ReplayPath, f.LevelPath)
		}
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

type orphan struct {
	lock    *flock.Flock
	content recoveryFile
}

// OfferRecovery asks about the unsaved work of editors that did not close.
func (w *Workspace) OfferRecovery() {
	entries, _ := os.ReadDir(w.recoveryFolder()) // No folder, nothing to recover.
	var orphans []orphan
	var lines []string
	for _, entry := range entries {
		name, isRecovery := strings.CutSuffix(entry.Name(), recoveryExtension)
		if !isRecovery {
			continue
		}
		o := orphan{lock: flock.New(filepath.Join(w.recoveryFolder(), name+lockExtension))}
		if locked, _ := o.lock.TryLock(); !locked {
			continue
		}
		w.orphanLocks = append(w.orphanLocks, o.lock)
		if data, err := os.ReadFile(recoveryPath(o.lock)); err == nil && json.Unmarshal(data, &o.content) == nil {
			orphans = append(orphans, o)
			lines = append(lines, cmp.Or(o.content.LevelPath, o.content.Name)+", "+o.content.Written.Format("2 Jan 15:04"))
		}
	}
	if len(orphans) == 0 {
		return
	}
	each := func(do func(orphan)) func() {
		return func() {
			for _, o := range orphans {
				do(o)
			}
		}
	}
	w.host.Ask(Question{
		Title: "Recover unsaved work?", Text: "Retake did not close properly. It kept your work on:\n\n" + strings.Join(lines, "\n"),
		Choices: []Choice{{"Recover", each(w.recoverOrphan)}, {"Discard", each(func(o orphan) { discardRecovery(o.lock) })}},
		Dismiss: "Ask next time",
	})
}

// recoverOrphan opens the files as they are on disk, with the recovered work as an undo step on top.
func (w *Workspace) recoverOrphan(o orphan) {
	state, err := o.content.state()
	if err != nil {
		w.host.Ask(Question{Title: "Cannot recover " + o.content.Name, Text: err.Error() + "\n\nThe data stays in " + recoveryPath(o.lock), Alarming: true})
		return
	}
	t := w.tabFor(o.content.ReplayPath) // Not the level's, which may be open with other takes.
	if t == nil {
		if t, err = w.openLevel(o.content.LevelPath, o.content.ReplayPath); err != nil {
			t = w.newTab(state)
			t.untitled, t.files.saved = stem(o.content.Name), State{}
		}
		w.add(t)
	}
	t.settle()
	if t.dropRecovery(); !state.hasReplay() {
		state.Recording = t.Recording()
	}
	t.commit(change{label: "Recover unsaved work", state: state})
	t.recovery.lock = o.lock
	if t.files.levelPath != "" && t.files.digest() != o.content.Disk {
		t.Banner = &Banner{Alarming: true, Text: t.Name() + " changed on disk after this work was kept, and saving replaces that version. It is one undo away."}
	}
	w.Activate(t)
}

func (f *recoveryFile) state() (State, error) {
	file, err := levels.Parse(textfile.Position{File: f.Name}, f.Level)
	if err != nil {
		return State{}, err
	}
	state := newState(file)
	if f.Replay != nil {
		source, err := parseReplay(f.Name, f.Replay)
		if err != nil {
			return State{}, err
		}
		state = state.withReplay(source)
	}
	inputs, err := script.Parse(textfile.Position{File: f.Name}, f.Draft)
	if f.DraftCharacter < 0 || f.DraftCharacter >= sim.MaxCharacters {
		err = errors.New("the take belongs to no character")
	}
	if err == nil && inputs.Len() > 0 {
		state.Recording = state.Recording.WithTake(sim.Compile(state.Level), timeline.Take{Character: f.DraftCharacter, Inputs: inputs})
	}
	return state, err
}
