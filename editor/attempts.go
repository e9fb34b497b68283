package editor

import (
	"cmp"
	"path/filepath"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/runs"
	"retake/timeline/verify"
)

// attemptLog is every go at a level in play mode, failed ones too, for a runs file.
type attemptLog struct {
	runs []runs.Run
	// open is set while the last run may go on, as it does after a save.
	open bool
	// saved is set while a runs file has them all.
	saved bool
}

// logTake is told of each take that stops. One in which nothing was pressed or won is no attempt.
func (g *Game) logTake(world *sim.World, draft *timeline.Draft, takes []timeline.Take) {
	log := &g.workspace.attempts
	if world.Tick() <= draft.From || !draft.Take.Inputs.UsedFrom(0) && world.GoalTick() == sim.NoTick {
		return
	}
	if log.open {
		log.runs = log.runs[:len(log.runs)-1]
	}
	name := g.current().Name + cmp.Or(filepath.Ext(g.current().Path), levels.Extensions[0])
	log.runs, log.open, log.saved = append(log.runs, runs.New(name, world, takes, runs.Left)), true, false
}

// end says what the player did after the take that has just stopped.
func (l *attemptLog) end(ending runs.Ending) {
	if last := len(l.runs) - 1; l.open && l.runs[last].Ending != runs.Won {
		l.runs[last].Ending = ending
	}
	l.open = false
}

const savePlaytestLabel = "Save the playtest…"

func (w *Workspace) savePlaytestAction() Action {
	return Action{
		ID: "save-playtest", Label: savePlaytestLabel, Help: "Every attempt in play mode, as one .runs file.",
		Enabled: func(*Tab) bool { return len(w.attempts.runs) > 0 }, Run: func(*Tab) { w.savePlaytest(nil) },
	}
}

func (g *Game) savePlaytest() { g.keepRunSoFar(func() { g.workspace.savePlaytest(nil) }) }

// savePlaytest calls saved, which may be nil, once the file is written.
func (w *Workspace) savePlaytest(saved func()) {
	if len(w.attempts.runs) == 0 {
		w.Warn("Nothing has been played yet.")
		return
	}
	folder := w.dialogFolder()
	if last := w.runs.last(); last != nil {
		folder = w.folderFor(last)
	}
	name := textfile.Stem(textfile.FreePath(filepath.Join(folder, "playtest"+runs.Extension)))
	w.ChooseTarget("Save the playtest", folder, name, runs.Extension, func(path string) {
		if err := runs.Save(path, w.attempts.runs); err != nil {
			w.Alarm("The playtest was not saved", err)
			return
		}
		w.attempts.saved = true
		w.Say("Saved " + verify.Count(len(w.attempts.runs), "attempt") + " in " + path + ".")
		if saved != nil {
			saved()
		}
	})
}
