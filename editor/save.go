package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/timeline/replay"
)

// LevelExtensions end the names of level files. New ones get the first.
var LevelExtensions = []string{".yaml", ".yml"}

// IsLevelPath goes by the extension, in any letter case.
func IsLevelPath(path string) bool { return hasExtension(path, LevelExtensions...) }

func hasExtension(path string, lowerCaseExtensions ...string) bool {
	return slices.Contains(lowerCaseExtensions, strings.ToLower(filepath.Ext(path)))
}

// chooseTarget asks for a file to write, adds the extension where it is missing, and asks before replacing one.
func (w *Workspace) chooseTarget(title, folder, name, extension string, write func(path string)) {
	w.host.ChooseFile(FileRequest{
		Title: title, Folder: folder, Name: name + extension, Extensions: []string{extension}, Saving: true,
		Chosen: func(path string) {
			if !hasExtension(path, extension) {
				path += extension
			}
			w.confirmReplacing([]string{path}, func() { write(path) })
		},
	})
}

// Save writes the level and its replay, and then calls saved, which may be nil.
// It asks first where it would lose what is on disk.
func (t *Tab) Save(saved func()) {
	t.settle()
	t.checkDisk()
	w := t.workspace
	saveAs := Choice{"Save as…", func() { t.SaveAs(saved) }}
	switch {
	case t.files.levelPath == "":
		saveAs.Run()
	case t.files.levelErr != nil:
		w.host.Ask(Question{
			Title:   t.Name() + " cannot be read",
			Text:    t.files.levelErr.Error() + "\n\nSaving over it would lose what is in it now. Mend it, or save your version under another name.",
			Choices: []Choice{saveAs},
		})
	case t.files.conflict != nil:
		w.host.Ask(Question{
			Title: t.Name() + " has changed on disk",
			Text:  "Whichever version you keep, the other stays one undo away.",
			Choices: []Choice{saveAs, {"Save over it", func() {
				t.keepMine()
				t.Save(saved)
			}}, {"Load theirs", t.takeTheirs}},
		})
	default:
		_ = os.MkdirAll(t.folder(), 0o777) // Git may have removed it. If this fails, the save says why.
		t.finishSave(t.files, saved)
	}
}

// SaveAs asks for a name, and before it replaces any file.
func (t *Tab) SaveAs(saved func()) {
	t.settle()
	w := t.workspace
	w.host.ChooseFile(FileRequest{
		Title: "Save level", Folder: t.folder(), Name: stem(t.Name()) + LevelExtensions[0], Extensions: LevelExtensions, Saving: true,
		Chosen: func(path string) {
			if !IsLevelPath(path) {
				path += LevelExtensions[0]
			}
			if samePath(path, t.files.levelPath) && t.files.levelErr == nil {
				t.Save(saved)
				return
			}
			target := files{levelPath: path, replayPath: replay.PathBeside(path)}
			for _, other := range w.Tabs {
				if other != t && (other.hasFile(target.levelPath) || other.hasFile(target.replayPath)) {
					w.host.Ask(Question{
						Title: other.Title() + " is open in another tab", Text: "Choose another name, or close that tab first.",
						Choices: []Choice{{"Save as…", func() { t.SaveAs(saved) }}},
					})
					return
				}
			}
			_, target.replayData, target.replayErr = loadReplay(target.replayPath)
			replaced := []string{path}
			if target.replayErr == nil {
				replaced = append(replaced, target.replayPath)
			}
			w.confirmReplacing(replaced, func() {
				t.settle()
				t.finishSave(target, saved)
			})
		},
	})
}

func (w *Workspace) confirmReplacing(paths []string, replace func()) {
	var names []string
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			names = append(names, filepath.Base(path))
		}
	}
	if len(names) == 0 {
		replace()
		return
	}
	w.host.Ask(Question{
		Title: "Replace " + strings.Join(names, " and ") + "?", Text: "What is there now will be lost.",
		Choices: []Choice{{"Replace", replace}},
	})
}

func (t *Tab) finishSave(target files, saved func()) {
	w := t.workspace
	if err := t.write(target); err != nil {
		w.host.Ask(Question{
			Title: t.Name() + " was not saved", Text: err.Error() + "\n\nYour edits are still here, unsaved.", Alarming: true,
			Choices: []Choice{{"Save as…", func() { t.SaveAs(saved) }}},
		})
		return
	}
	w.Say("Saved " + t.Name() + ".")
	w.remember(t.files.levelPath)
	t.recovery.drop()
	if saved != nil {
		saved()
	}
}

// folder is where this tab's dialogs start.
func (t *Tab) folder() string {
	if t.files.levelPath != "" {
		return filepath.Dir(t.files.levelPath)
	}
	if recent := t.workspace.Settings.Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	folder, _ := os.Getwd() // Empty is as good a start.
	return folder
}
