package document

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"retake/editor/jobs"
	"retake/levels/textfile"
)

// Reread looks in the background for changes from outside the editor, and then calls done, which may be nil.
// A done that still waits gives way to a new one, so that two saves ask nothing twice. Reread leaves the
// history alone: Reload takes the changes in.
func (d *Document) Reread(done func()) {
	if done != nil {
		d.afterReading = done
	}
	d.RereadLater()
	d.reading.WaitBriefly()
}

// RereadLater is Reread for a document that nobody is waiting for.
func (d *Document) RereadLater() {
	d.reading.Stop()
	d.writing.Wait(jobs.Forever) // Or the save would be taken for a change from outside.
	var reads []func() func()
	if d.Path() != "" {
		reads = append(reads, d.level.reader(levelFormat))
		for _, r := range d.replays {
			reads = append(reads, r.reader(replayFormat))
		}
	}
	d.reading = d.jobs.StartQuietly("Reading "+d.Name(), func(context.Context, *jobs.Job) (func(), error) {
		takes := make([]func(), len(reads))
		for i, read := range reads {
			takes[i] = read()
		}
		return func() {
			for _, take := range takes {
				take()
			}
			if after := d.afterReading; after != nil {
				d.afterReading = nil
				after()
			}
		}, nil
	})
}

// Reload takes in what has changed on disk as an undo step, unless the same files have unsaved edits.
func (d *Document) Reload(selected Selection) (reloaded bool) {
	mine, changed := d.State(), d.level.theirs != nil
	d.conflict = d.conflict || changed && mine.levelVersion != d.level.saved
	for _, r := range d.replays {
		changed = changed || r.theirs != nil
		d.conflict = d.conflict || r.theirs != nil && mine.Recording(r) != r.saved.recording
	}
	if !changed || d.conflict {
		return false
	}
	d.TakeTheirs(selected)
	return true
}

// TakeTheirs loads the files that changed, and keeps the edits to the others.
func (d *Document) TakeTheirs(selected Selection) {
	merged := d.State()
	if d.level.settleOnTheirs() {
		merged.levelVersion = d.level.saved
	}
	for _, r := range d.replays {
		if r.settleOnTheirs() {
			merged = merged.withVersion(r, r.saved)
		}
	}
	d.conflict = false
	d.Commit(Step{Label: "Reload from disk", State: merged, SelectedBefore: selected, SelectedAfter: selected})
}

// KeepMine ends a conflict the other way. Theirs is one undo away.
func (d *Document) KeepMine(selected Selection) {
	mine := d.State()
	d.TakeTheirs(selected)
	d.Commit(Step{Label: "Keep my version", State: mine, SelectedBefore: selected, SelectedAfter: selected})
}

// Trouble is how the files on disk stand in the way of a save, or fall short of one. The zero value is none.
type Trouble struct {
	// Level and Replay say why that file cannot be read.
	Level, Replay string
	Conflict      bool
	LevelMissing  bool
	// Merged is the path of one that cannot be read because a merge has left its markers in it.
	Merged string
}

// Trouble is that of the level and, unless nil, of one of its replays.
func (d *Document) Trouble(r *Replay) Trouble {
	trouble := Trouble{Level: d.level.complaint(), Conflict: d.conflict, LevelMissing: d.level.missing()}
	trouble.Merged = textfile.ConflictedFile(d.level.err)
	if r != nil {
		trouble.Replay, trouble.Merged = r.complaint(), cmp.Or(trouble.Merged, textfile.ConflictedFile(r.err))
	}
	return trouble
}

// Unreadable reports whether the level, one of its replays or its project cannot be read now.
func (d *Document) Unreadable(r *Replay) bool {
	return d.level.unreadable() || r.unreadable() || d.Project != nil && d.Project.level.unreadable()
}

// complaint leaves the folder out.
func (f *file[V]) complaint() string {
	if !f.unreadable() {
		return ""
	}
	return strings.TrimPrefix(f.err.Error(), filepath.Dir(f.path)+string(filepath.Separator))
}
