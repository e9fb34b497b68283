package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/script"
)

// Orphan is the recovery file of an editor that did not close.
type Orphan struct {
	Work
	Recovery *Recovery
	Written  time.Time
	// Err says why the file cannot be recovered.
	Err error
}

// Orphans locks what it finds, so that no other editor offers it too. The oldest comes first.
func (v *Vault) Orphans() ([]*Orphan, error) {
	entries, err := os.ReadDir(v.Folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var orphans []*Orphan
	for _, entry := range entries {
		name, isRecovery := strings.CutSuffix(entry.Name(), recoveryExtension)
		if !isRecovery {
			continue
		}
		lock := flock.New(filepath.Join(v.Folder, name+lockExtension))
		locked, err := lock.TryLock()
		if !locked && err == nil {
			continue
		}
		o := &Orphan{Recovery: &Recovery{}, Err: err}
		v.claim(o.Recovery, lock)
		if locked {
			o.Err = o.read()
		}
		orphans = append(orphans, o)
	}
	slices.SortStableFunc(orphans, func(a, b *Orphan) int { return a.Written.Compare(b.Written) })
	return orphans, err
}

func (o *Orphan) read() error {
	const limit = 2 * (levels.MaxFileBytes + replay.MaxFileBytes) // Room for base64, and for a take.
	path, f := o.Recovery.path(), &o.Recovery.content
	data, err := textfile.Read(path, "recovery data", limit)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, f); err != nil {
		return textfile.PlaceJSONError(path, data, err)
	}
	if err := o.parse(f); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (o *Orphan) parse(f *recoveryFile) error {
	switch {
	case f.Level == nil:
		return errors.New("it holds no level")
	case f.DraftCharacter < 0 || f.DraftCharacter >= sim.MaxCharacters:
		return errors.New("the take belongs to no character")
	}
	kept, err := Parse(nil, f.Name, f.Level, f.Replay)
	if err != nil {
		return err
	}
	o.Work, o.Written = kept.Work(kept.replays[0]), f.Written
	o.LevelPath, o.ReplayPath, o.Played, o.Draft.Character = f.LevelPath, f.ReplayPath, f.Played, f.DraftCharacter
	o.Draft.Inputs, err = script.Parse(textfile.Position{File: "the take"}, f.Draft)
	return err
}

// Level is the level that was kept.
func (o *Orphan) Level() *sim.Level { return o.level.level }

// Recording is the takes that were kept, with the one in progress.
func (o *Orphan) Recording() *timeline.Recording { return o.withDraft(o.Level(), o.replay.recording) }

func (o *Orphan) withDraft(level *sim.Level, recording *timeline.Recording) *timeline.Recording {
	if o.Draft.Inputs.Len() == 0 {
		return recording
	}
	return recording.WithTake(sim.Compile(level), o.Draft)
}

// Recover puts an orphan's work on top of the history, and reports whether the files have changed since it
// was kept. A take in progress is a second step, so that the take that it replaces is one undo away.
func (d *Document) Recover(r *Replay, o *Orphan) (outdated bool) {
	state, now := d.State(), d.Work(r)
	state.levelVersion = o.level
	if o.replay.hasContent() {
		state = state.withVersion(r, o.replay)
	}
	d.Commit(Step{Label: "Recover unsaved work", State: state})
	if r != nil {
		state = state.WithRecording(r, o.withDraft(d.Level(), state.Recording(r)))
		d.Commit(Step{Label: "Recover the take in progress", State: state})
	}
	return d.Path() != "" && now.diskDigest() != o.Recovery.content.Disk
}

// UnreadableExtension is added to a recovery file that is not to be asked about again.
const UnreadableExtension = ".unreadable"

// SetAside keeps an orphan's file under another name.
func (v *Vault) SetAside(o *Orphan) error {
	path := o.Recovery.path()
	if err := os.Rename(path, textfile.FreePath(path+UnreadableExtension)); err != nil {
		return err
	}
	v.Drop(o.Recovery)
	return nil
}

// Leave lets the next editor offer an orphan.
func (o *Orphan) Leave() { _ = o.Recovery.lock.Unlock() }
