package editor

import (
	"bytes"
	"path/filepath"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
)

// followDisk reloads the files that have changed, once no drag or take is under way, and reports whether any may have.
func (w *Workspace) followDisk() (changed bool) {
	var paths, folders []string
	for _, t := range w.Tabs {
		if t.files.levelPath != "" {
			paths = append(paths, t.files.levelPath, t.files.replayPath)
		}
	}
	if w.Tab.files.levelPath != "" {
		folders = append(folders, w.Tab.folder())
	}
	w.fileWatcher.follow(paths)
	w.folderWatcher.follow(folders)
	if w.Tab.gesture != nil || w.Tab.draft != nil {
		return false
	}
	if w.fileWatcher.settled() {
		for _, t := range w.Tabs {
			t.checkDisk()
		}
		changed = true
	}
	changed = w.folderWatcher.settled() || changed
	w.folder.outdated = w.folder.outdated || changed
	return changed
}

// checkDisk takes in what has changed outside the editor. A reload is an undo
// step, and so is each side of a conflict, so no version is lost.
func (t *Tab) checkDisk() {
	f := &t.files
	if f.levelPath == "" {
		return
	}
	onDisk := f.saved
	if f.conflict != nil {
		onDisk = *f.conflict
	}
	levelChanged, replayChanged := t.rereadLevel(&onDisk), t.rereadReplay(&onDisk)
	if !levelChanged && !replayChanged {
		return
	}
	mine := t.history.current()
	newLevel := onDisk.Level != nil && onDisk.Level != f.saved.Level
	newReplay := onDisk.Recording != nil && onDisk.Recording != f.saved.Recording
	switch {
	case newLevel && mine.Level != f.saved.Level && !f.lostLevel(mine), newReplay && mine.Recording != f.saved.Recording && !f.lostReplay(mine):
		f.conflict = &onDisk
	case newLevel || newReplay:
		f.conflict = &onDisk
		t.takeTheirs()
		t.workspace.Say("Reloaded " + t.Name() + ", which changed on disk.")
	default:
		f.conflict = nil
		f.markSaved(onDisk)
	}
	t.showDiskTrouble()
}

// lostLevel reports whether the level is unsaved only because its file went away.
func (f *files) lostLevel(mine State) bool { return f.saved.Level == nil && mine.Level == f.lost.Level }

func (f *files) lostReplay(mine State) bool {
	return f.saved.Recording == nil && mine.Recording == f.lost.Recording
}

func (f *files) markSaved(onDisk State) {
	if onDisk.Level == nil && f.saved.Level != nil {
		f.lost.Level = f.saved.Level
	}
	if onDisk.Recording == nil && f.saved.Recording != nil {
		f.lost.Recording = f.saved.Recording
	}
	f.saved = onDisk
}

func sameData(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

func (t *Tab) rereadLevel(onDisk *State) (changed bool) {
	f := &t.files
	data, err := readLevelData(f.levelPath)
	if err == nil && sameData(data, f.levelData) && (data != nil || f.levelErr == nil) {
		return false
	}
	f.levelData, f.levelErr, onDisk.Level = data, err, nil
	if data != nil {
		var file *levels.File
		if file, f.levelErr = levels.Parse(textfile.Position{File: f.levelPath}, data); f.levelErr == nil {
			*onDisk = onDisk.withLevelFile(file)
		}
	}
	return true
}

func (t *Tab) rereadReplay(onDisk *State) (changed bool) {
	f := &t.files
	data, err := readReplayData(f.replayPath)
	if err == nil && sameData(data, f.replayData) && (data != nil || f.replayErr == nil) {
		return false
	}
	f.replayData, f.replayErr = data, err
	if t.history.current().hasReplay() {
		onDisk.Recording = nil
	}
	if data != nil {
		var source *replaySource
		if source, f.replayErr = parseReplay(f.replayPath, data); f.replayErr == nil {
			*onDisk = onDisk.withReplay(source)
		}
	}
	return true
}

// takeTheirs loads the files that changed, and keeps my edits to the other.
func (t *Tab) takeTheirs() {
	t.settle()
	theirs, merged := t.files.conflict, t.history.current()
	if theirs == nil {
		return
	}
	if theirs.Level != nil && theirs.Level != t.files.saved.Level {
		merged = merged.withLevelFile(theirs.levelSource)
	}
	if theirs.Recording != nil && theirs.Recording != t.files.saved.Recording {
		merged = merged.withReplay(theirs.replaySource)
	}
	t.commit(change{label: "Reload from disk", state: merged, selection: t.selection})
	t.files.conflict = nil
	t.files.markSaved(*theirs)
	t.showDiskTrouble()
}

func (t *Tab) keepMine() {
	t.settle()
	mine := t.history.current()
	t.takeTheirs()
	t.commit(change{label: "Keep my version", state: mine, selection: t.selection})
}

func (t *Tab) showDiskTrouble() {
	switch f := &t.files; {
	case f.levelErr != nil:
		t.Banner = &Banner{Alarming: true, Text: shortened(f.levelErr, f.levelPath) + ". This is the last version that could be read."}
	case f.conflict != nil:
		t.Banner = &Banner{
			Alarming: true, Text: t.Name() + " changed on disk, and you have unsaved edits. Whichever you choose, the other is one undo away.",
			Choices: []Choice{{"Load theirs", t.takeTheirs}, {"Keep mine", t.keepMine}},
		}
	case f.replayErr != nil:
		t.Banner = &Banner{Alarming: true, Text: shortened(f.replayErr, f.replayPath) + ". That file stays as it is; takes are saved under a new name."}
	case f.levelData == nil:
		t.Banner = &Banner{Text: t.Name() + " is no longer on disk. Saving writes it again."}
	default:
		t.Banner = nil
	}
}

// shortened leaves the folder out of a file's error.
func shortened(err error, path string) string {
	return strings.TrimPrefix(err.Error(), filepath.Dir(path)+string(filepath.Separator))
}
