package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/script"
	"retake/timeline/verify"
)

// orphan is the recovery file of an editor that did not close.
type orphan struct {
	lock    *flock.Flock
	content recoveryFile
	state   State
	// draft has no inputs where no take was being recorded.
	draft timeline.Take
	// err says why the file cannot be recovered.
	err error
}

// findOrphans locks what it finds, so that no other editor offers it too.
func findOrphans(folder string) ([]*orphan, error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var orphans []*orphan
	for _, entry := range entries {
		name, isRecovery := strings.CutSuffix(entry.Name(), recoveryExtension)
		if !isRecovery {
			continue
		}
		o := &orphan{lock: flock.New(filepath.Join(folder, name+lockExtension))}
		locked, err := o.lock.TryLock()
		o.err = err
		if locked {
			o.err = o.read()
		}
		if locked || err != nil {
			orphans = append(orphans, o)
		}
	}
	return orphans, err
}

func (o *orphan) read() error {
	const limit = 2 * (levels.MaxFileBytes + replay.MaxFileBytes) // Room for base64, and for a take.
	path := recoveryPath(o.lock)
	data, err := textfile.Read(path, "recovery data", limit)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &o.content); err != nil {
		return placeJSONError(path, data, err)
	}
	if err := o.parse(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (o *orphan) parse() error {
	f := &o.content
	if f.Level == nil {
		return errors.New("it holds no level")
	}
	file, err := levels.Parse(textfile.Position{File: f.Name}, f.Level)
	if err != nil {
		return err
	}
	o.state = newState(file)
	if f.Replay != nil {
		source, err := parseReplay(stem(f.Name)+replay.Extension, f.Replay)
		if err != nil {
			return err
		}
		o.state = o.state.withReplay(source)
	}
	if f.DraftCharacter < 0 || f.DraftCharacter >= sim.MaxCharacters {
		return errors.New("the take belongs to no character")
	}
	o.draft.Character = f.DraftCharacter
	o.draft.Inputs, err = script.Parse(textfile.Position{File: "the take"}, f.Draft)
	return err
}

// withDraft adds the take that was being recorded, if there was one.
func (o *orphan) withDraft(recording *timeline.Recording) *timeline.Recording {
	if o.draft.Inputs.Len() == 0 {
		return recording
	}
	return recording.WithTake(sim.Compile(o.state.Level), o.draft)
}

// unreadableExtension is added to a recovery file that is not to be asked about again.
const unreadableExtension = ".unreadable"

func (o *orphan) setAside() error {
	path := recoveryPath(o.lock)
	if err := os.Rename(path, freePath(path+unreadableExtension)); err != nil {
		return err
	}
	discardRecovery(o.lock)
	return nil
}

// OfferRecovery asks about the unsaved work of editors that did not close. Play mode asks only about its runs.
func (w *Workspace) OfferRecovery() {
	orphans, err := findOrphans(w.recoveryFolder())
	if err != nil {
		w.host.Ask(Question{Title: "Cannot look for unsaved work", Text: err.Error(), Alarming: true})
	}
	var readable, unreadable []*orphan
	for _, o := range orphans {
		w.orphanLocks = append(w.orphanLocks, o.lock)
		switch {
		case o.err != nil:
			unreadable = append(unreadable, o)
		case w.Game == nil || o.content.Played:
			readable = append(readable, o)
		default:
			_ = o.lock.Unlock() // The next editor offers it.
		}
	}
	if len(unreadable) > 0 {
		w.tellUnreadable(unreadable)
	}
	if len(readable) > 0 {
		w.offerOrphans(readable)
	}
}

func (w *Workspace) tellUnreadable(orphans []*orphan) {
	var lines []string
	for _, o := range orphans {
		lines = append(lines, o.err.Error())
	}
	setAside := func() {
		w.Say("The data stays in " + w.recoveryFolder() + ".")
		for _, o := range orphans {
			if err := o.setAside(); err != nil {
				w.Warn("The data was not set aside: " + err.Error())
			}
		}
	}
	w.host.Ask(Question{
		Title: "Some unsaved work cannot be recovered", Alarming: true,
		Text: strings.Join(lines, "\n") + "\n\nSetting it aside keeps it, with " + unreadableExtension +
			" added to its name, and ends this question.",
		Choices: []Choice{{"Set it aside", setAside}}, Dismiss: "Ask next time", DismissIsDefault: true,
	})
}

func (w *Workspace) offerOrphans(orphans []*orphan) {
	slices.SortStableFunc(orphans, func(a, b *orphan) int { return a.content.Written.Compare(b.content.Written) })
	var lines []string
	runs := 0
	for _, o := range orphans {
		if o.content.Played {
			runs++
		} else {
			lines = append(lines, cmp.Or(o.content.LevelPath, o.content.Name)+", "+o.content.Written.Format("2 Jan 15:04"))
		}
	}
	if runs > 0 {
		lines = append(lines, verify.Count(runs, "run")+" of play mode")
	}
	recoverAll := func() {
		for _, o := range orphans {
			if o.content.Played {
				w.recoverRun(o)
			} else {
				w.recoverTab(o)
			}
		}
		if runs > 0 {
			w.saveRuns(nil)
		}
	}
	discardAll := func() {
		for _, o := range orphans {
			discardRecovery(o.lock)
		}
	}
	w.host.Ask(Question{
		Title: "Recover unsaved work?", Text: "Retake did not close properly. It kept your work on:\n\n" + strings.Join(lines, "\n"),
		Choices: []Choice{{"Recover", recoverAll}, {"Discard", discardAll}}, Dismiss: "Ask next time",
	})
}

func (w *Workspace) recoverRun(o *orphan) {
	recording := o.withDraft(o.state.Recording)
	if recording.Origin == nil {
		discardRecovery(o.lock)
		return
	}
	w.runs.add(&playedRun{
		levelName: o.content.Name, levelPath: o.content.LevelPath, attempt: w.runs.newAttempt(),
		recording: recording, recovery: recoveryState{lock: o.lock},
	})
}

// recoverTab opens the files as they are on disk, with the recovered work as an undo step
// on top. A take in progress is another, so that the take that it replaces is one undo away.
func (w *Workspace) recoverTab(o *orphan) {
	state := o.state
	t := w.tabFor(o.content.ReplayPath) // Not the level's, which may be open with other takes.
	if t == nil {
		var err error
		if t, err = w.openLevel(o.content.LevelPath, o.content.ReplayPath, nil); err != nil {
			t = w.newTab(state)
			t.untitled, t.files.saved = stem(o.content.Name), State{}
		}
		w.add(t)
	}
	t.settle()
	t.recovery.drop()
	if !state.hasReplay() {
		state.Recording = t.Recording()
	}
	t.commit(change{label: "Recover unsaved work", state: state})
	t.commit(change{label: "Recover the take in progress", state: state.withRecording(o.withDraft(state.Recording))})
	t.recovery.lock = o.lock
	if t.files.levelPath != "" && t.files.digest() != o.content.Disk {
		t.Banner = &Banner{Alarming: true, Text: t.Name() +
			" changed on disk after this work was kept, and saving replaces that version. Undo brings it back."}
	}
	w.Activate(t)
}
