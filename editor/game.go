package editor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// Game is play mode: levels one after another, each on a tab of its own that starts with no takes.
type Game struct {
	workspace *Workspace
	levels    []FolderLevel
	// Number counts the present level from 1, up to Count.
	Number int
	// editing is the tab to go back to. Its level, as edited, stands in for the file.
	editing *Tab
	// standalone is set where the editor was never asked for.
	standalone bool

	// sinceWin is how long ago the orb was touched.
	sinceWin time.Duration
	// attempt tells this start of a level from every other.
	attempt int
	// ownRun is the best run on the level that is being edited.
	ownRun *playedRun
}

// Count is the number of levels.
func (g *Game) Count() int { return len(g.levels) }

func (g *Game) current() FolderLevel { return g.levels[g.Number-1] }

// playGame plays the tab's level, and then those after it in its folder or in the campaign.
func (t *Tab) playGame() {
	t.settle()
	list := listShipped(levels.Campaign())
	if t.files.levelPath != "" {
		list = levelsIn(filepath.Dir(t.files.levelPath))
	}
	place := slices.IndexFunc(list, func(l FolderLevel) bool { return l.IsOpenIn(t) })
	if place < 0 {
		list, place = []FolderLevel{{Name: t.untitled, path: t.files.levelPath}}, 0
	}
	g := &Game{workspace: t.workspace, levels: list, editing: t}
	if err := g.start(place + 1); err != nil {
		t.workspace.Warn(sentence(err.Error()))
	}
}

// PlayFiles starts play mode on level files and folders of them or, with none, on the campaign.
func (w *Workspace) PlayFiles(paths []string) error {
	g := &Game{workspace: w, editing: w.Tab, standalone: true}
	if len(paths) == 0 {
		g.levels = listShipped(levels.Campaign())
	}
	for _, path := range paths {
		path, err := absolutePath(path)
		if err != nil {
			return err
		}
		found := []FolderLevel{{Name: stem(path), path: path}}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			if found = levelsIn(path); len(found) == 0 {
				return errors.New(path + ": no level in this folder")
			}
		}
		g.levels = append(g.levels, found...)
	}
	return g.start(1)
}

func (g *Game) load(l FolderLevel) (level *sim.Level, err error) {
	var file *levels.File
	switch {
	case l.IsOpenIn(g.editing):
		return g.editing.Level(), nil
	case l.path != "":
		file, err = levels.LoadReferenced(l.path)
	default:
		file, err = levels.Parse(textfile.Position{File: l.Name}, l.shipped.Level)
	}
	if err != nil {
		return nil, err
	}
	return file.Level, nil
}

// start waits for the first press of a control, so that there is time to look.
func (g *Game) start(number int) error {
	w := g.workspace
	level, err := g.load(g.levels[number-1])
	if err != nil {
		return err
	}
	t := w.newTab(State{Level: level, Recording: new(timeline.Recording)})
	first := slices.IndexFunc(t.Stage().Characters[:], func(body int) bool { return body >= 0 })
	if first < 0 {
		return fmt.Errorf("%s has no spawn to play from", g.levels[number-1].Name)
	}
	t.untitled = g.levels[number-1].Name
	w.Activate(t)
	w.Game, g.Number, g.sinceWin, g.attempt = g, number, 0, w.runs.newAttempt()
	t.Record(first)
	t.Interrupt()
	return nil
}

// celebration is how long a win is shown before the next level.
const celebration = 2500 * time.Millisecond

// Won reports whether the orb has been touched in the run that is being played.
func (g *Game) Won() bool { return g.workspace.Tab.World().GoalTick() != sim.NoTick }

func (g *Game) advance(elapsed time.Duration) {
	if g.workspace.Tab.Recording().RecordedGoalTick() != sim.NoTick { // Before the next take replaces it.
		g.keepRun()
	}
	if !g.Won() {
		g.sinceWin = 0
	} else if g.workspace.Tab.Playing {
		if g.sinceWin += elapsed; g.sinceWin >= celebration {
			g.next()
		}
	}
}

func touched(cast timeline.Cast) bool {
	return slices.ContainsFunc(cast[:], func(inputs timeline.Inputs) bool { return touchedFrom(inputs, 0) })
}

// keepRun puts the finished takes among the played runs, unless they are there already or nothing was played.
func (g *Game) keepRun() {
	w, t, level := g.workspace, g.workspace.Tab, g.current()
	run := &playedRun{levelName: level.Name, levelPath: level.path, attempt: g.attempt, recording: t.Recording()}
	if run.recording == t.files.saved.Recording || !touched(run.recording.Cast()) && !run.won() {
		return
	}
	w.runs.add(run)
	run, t.files.saved = w.runs.last(), t.history.current()
	w.writeRecovery(&run.recovery, run.work())
	if level.IsOpenIn(g.editing) && (g.ownRun == nil || !g.ownRun.won() || run.won()) {
		g.ownRun = run
	}
}

// keepRunSoFar includes the take under way, which goes on at the next press of a control.
func (g *Game) keepRunSoFar() {
	t := g.workspace.Tab
	t.settle()
	g.keepRun()
	t.RecordFrom(t.Character, t.playhead)
	t.Interrupt()
}

// endAttempt ends the take, and leaves the run to the list of played runs.
func (g *Game) endAttempt() {
	t := g.workspace.Tab
	t.settle()
	g.keepRun()
	t.recovery.drop()
}

// keepRecovery covers what is not among the played runs yet.
func (g *Game) keepRecovery() {
	t, level := g.workspace.Tab, g.current()
	if !t.Unsaved() || !touched(t.Recording().Cast()) && !touched(t.cast()) {
		t.recovery.drop()
		return
	}
	g.workspace.writeRecovery(&t.recovery, unsavedWork{
		name: level.Name, files: files{levelPath: level.path}, state: t.history.current(), draft: t.draftToKeep(), played: true,
	})
}

// next passes over levels that cannot be played, and says so.
func (g *Game) next() {
	w := g.workspace
	for number := g.Number + 1; number <= g.Count(); number++ {
		err := g.start(number)
		if err == nil {
			return
		}
		w.Warn("Skipped: " + err.Error())
	}
	g.endAttempt()
	w.host.Ask(Question{
		Title: "That was the last level", Text: "Thank you for playing.", Dismiss: "Stay",
		Choices: []Choice{g.leaveChoice(), {"Save the runs…", func() { w.saveRuns(nil) }}},
	})
}

func (g *Game) leaveChoice() Choice {
	if g.standalone {
		return Choice{"Quit", g.workspace.Quit}
	}
	return Choice{"Back to the editor", g.leave}
}

// leave offers the designer the takes that they have just played.
func (g *Game) leave() {
	w, t := g.workspace, g.editing
	w.Activate(t)
	run := g.ownRun
	switch {
	case run != nil && (t.Banner == nil || !t.Banner.Alarming):
		use := func() {
			t.Banner = nil
			t.editRecording("Use the played takes", func(r *timeline.Recording) { *r = *withTakesOf(r, run.recording) })
			run.markSaved()
		}
		t.Banner = &Banner{
			Text: "The takes that you have just played can replace this level's.", Choices: []Choice{{"Use them", use}},
		}
	case len(w.runs.unsaved()) > 0:
		w.Say("File > Save the played runs saves what you have played.")
	}
}

func (g *Game) restart() {
	if err := g.start(g.Number); err != nil {
		g.workspace.Warn(err.Error())
	}
}

// saveRun saves this level's takes or, before there are any, the run before them.
func (g *Game) saveRun() {
	w := g.workspace
	g.keepRunSoFar()
	if run := w.runs.last(); run != nil {
		w.saveRun(run)
	} else {
		w.Warn("Nothing has been played yet.")
	}
}
