package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/levels/textfile"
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
		w.Game.keepRunSoFar(func() { w.askAboutRuns(proceed) })
	} else {
		w.askAboutRuns(proceed)
	}
}

func (w *Workspace) askAboutRuns(proceed func()) {
	runs := slices.DeleteFunc(w.runs.unsaved(), func(run *playedRun) bool { return w.attempts.saved && !run.recovered })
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
	w.Ask(host.Question{
		Title: "Save what you played?",
		Text:  "Not saved: " + verify.Count(len(runs), "run") + " of " + strings.Join(names, ", ") + ".",
		Choices: []host.Choice{
			host.Button("Save…", func() { w.saveRuns(proceed) }),
			host.Button(savePlaytestLabel, func() { w.savePlaytest(func() { w.askAboutRuns(proceed) }) }),
			host.Button("Don't save", proceed),
		},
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
	w.chooseFolder("Choose a folder for "+count, w.folderFor(runs[len(runs)-1]), func(folder string) {
		for _, run := range runs {
			if !w.writeRun(run, textfile.FreePath(filepath.Join(folder, run.fileName()))) {
				return
			}
		}
		w.Say("Saved " + count + " in " + folder + ".")
		if saved != nil {
			saved()
		}
	})
}

// saveRun asks for one run's name.
func (w *Workspace) saveRun(run *playedRun) {
	folder := w.folderFor(run)
	name := textfile.Stem(textfile.FreePath(filepath.Join(folder, run.fileName())))
	w.ChooseTarget("Save the run of "+run.levelName, folder, name, replay.Extension, func(path string) {
		for _, extension := range levels.Extensions {
			namesake := filepath.Join(filepath.Dir(path), textfile.Stem(path)+extension)
			if _, err := os.Stat(namesake); err == nil && !textfile.SamePath(namesake, run.levelPath) {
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
	if err := run.save(path); err != nil {
		w.runNotSaved(err.Error())
		return false
	}
	w.markSaved(run)
	return true
}

func (w *Workspace) markSaved(run *playedRun) {
	run.saved = true
	w.vault.Drop(&run.recovery)
}

func (w *Workspace) runNotSaved(why string) {
	w.Ask(host.Question{Title: "The run was not saved", Text: why, Alarming: true})
}

func (w *Workspace) folderFor(run *playedRun) string {
	if run.levelPath != "" {
		return filepath.Dir(run.levelPath)
	}
	return w.dialogFolder()
}

// saveRun saves this level's takes or, before there are any, the run before them.
func (g *Game) saveRun() {
	w := g.workspace
	g.keepRunSoFar(func() {
		if g.trial != nil {
			w.Warn("A run that does not begin at the spawns cannot be saved.")
		} else if run := w.runs.last(); run != nil {
			w.saveRun(run)
		} else {
			w.Warn("Nothing has been played yet.")
		}
	})
}
