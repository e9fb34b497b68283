package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/script"
)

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
		if t, err = w.openLevel(o.content.LevelPath, o.content.ReplayPath, nil); err != nil {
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
