package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/timeline/replay"
	"retake/timeline/verify"
)

func (w *Workspace) saveRunsAction() Action {
	return Action{
		ID: "save-runs", Label: "Save the played runs…", Help: "What was played in play mode, as a replay for each run.",
		Enabled: func(*Tab) bool { return len(w.runs.unsaved()) > 0 }, Run: func(*Tab) { w.saveRuns(nil) },
	}
}

// whenRunsAreSafe asks once about all unsaved runs, and goes on unless the user backs out.
func (w *Workspace) whenRunsAreSafe(proceed func()) {
	if w.Game != nil {
		w.Game.keepRunSoFar()
	}
	runs := w.runs.unsaved()
	if len(runs) == 0 {
		proceed()
		return
	}
	var names []string
	for _, run := range runs {
		if !slices.Contains(names, run.levelName) {
			names = append(names, run.levelName)
		}
	}
	w.host.Ask(Question{
		Title:   "Save what you played?",
		Text:    "Not saved: " + verify.Count(len(runs), "run") + " of " + strings.Join(names, ", ") + ".",
		Choices: []Choice{{"Save…", func() { w.saveRuns(proceed) }}, {"Don't save", proceed}},
	})
}

// saveRuns writes the unsaved runs into one folder, where it replaces nothing, and then calls saved, which may be nil.
func (w *Workspace) saveRuns(saved func()) {
	runs := w.runs.unsaved()
	if len(runs) == 0 {
		w.Say("Every run is saved.")
		return
	}
	count := verify.Count(len(runs), "run")
	w.host.ChooseFile(FileRequest{
		Title: "Choose a folder for " + count, Folder: w.folderFor(runs[len(runs)-1]), WantsFolder: true,
		Chosen: func(folder string) {
			for _, run := range runs {
				if !w.writeRun(run, freePath(filepath.Join(folder, run.fileName()))) {
					return
				}
			}
			w.Say("Saved " + count + " in " + folder + ".")
			if saved != nil {
				saved()
			}
		},
	})
}

// saveRun asks for one run's name.
func (w *Workspace) saveRun(run *playedRun) {
	folder := w.folderFor(run)
	name := stem(freePath(filepath.Join(folder, run.fileName())))
	w.chooseTarget("Save the run of "+run.levelName, folder, name, replay.Extension, func(path string) {
		for _, extension := range LevelExtensions {
			namesake := filepath.Join(filepath.Dir(path), stem(path)+extension)
			if _, err := os.Stat(namesake); err == nil && !samePath(namesake, run.levelPath) {
				w.runNotSaved("Under that name it would be played on " + namesake + ", which is another level.")
				return
			}
		}
		if w.writeRun(run, path) {
			w.Say("Saved " + path + ".")
		}
	})
}

func (w *Workspace) writeRun(run *playedRun, path string) (written bool) {
	err := run.save(path)
	if err != nil {
		w.runNotSaved(err.Error())
	}
	return err == nil
}

func (w *Workspace) runNotSaved(why string) {
	w.host.Ask(Question{Title: "The run was not saved", Text: why, Alarming: true})
}

func (w *Workspace) folderFor(run *playedRun) string {
	if run.levelPath != "" {
		return filepath.Dir(run.levelPath)
	}
	return w.Tab.folder()
}
