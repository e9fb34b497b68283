package editor

import (
	"cmp"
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
	"retake/timeline/replay"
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
	// finished is the last level that was won, kept so that its run can still be saved.
	finished *playedLevel
	// ownRun is the best run on the level that is being edited.
	ownRun *timeline.Recording
}

type playedLevel struct {
	level     FolderLevel
	recording *timeline.Recording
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
		file, err = levels.Load(l.path)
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
	w.Game, g.Number, g.sinceWin = g, number, 0
	t.Record(first)
	t.Interrupt()
	return nil
}

// celebration is how long a win is shown before the next level.
const celebration = 2500 * time.Millisecond

// Won reports whether the orb has been touched in the run that is being played.
func (g *Game) Won() bool { return g.workspace.Tab.World().GoalTick() != sim.NoTick }

func (g *Game) advance(elapsed time.Duration) {
	if !g.Won() {
		g.sinceWin = 0
	} else if g.workspace.Tab.Playing {
		if g.sinceWin += elapsed; g.sinceWin >= celebration {
			g.next()
		}
	}
}

// finishRun ends the take, and returns the level's run, or nil if nothing was played.
func (g *Game) finishRun() *playedLevel {
	t := g.workspace.Tab
	if t.settle(); !t.isRecorded() {
		return nil
	}
	run := &playedLevel{g.current(), t.Recording()}
	if run.level.IsOpenIn(g.editing) && (g.ownRun == nil || g.ownRun.GoalTick == sim.NoTick || run.recording.GoalTick != sim.NoTick) {
		g.ownRun = run.recording
	}
	return run
}

// next passes over levels that cannot be played, and says so.
func (g *Game) next() {
	w := g.workspace
	g.finished = cmp.Or(g.finishRun(), g.finished)
	for number := g.Number + 1; number <= g.Count(); number++ {
		err := g.start(number)
		if err == nil {
			return
		}
		w.Warn("Skipped: " + err.Error())
	}
	w.host.Ask(Question{
		Title: "That was the last level", Text: "Thank you for playing.", Dismiss: "Stay",
		Choices: []Choice{g.leaveChoice(), {"Save the run…", g.saveRun}},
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
	g.finishRun()
	t, run := g.editing, g.ownRun
	if g.workspace.Activate(t); run == nil || t.Banner != nil && t.Banner.Alarming {
		return
	}
	t.Banner = &Banner{Text: "The takes that you have just played can replace this level's.", Choices: []Choice{{"Use them", func() {
		t.Banner = nil
		t.editRecording("Use the played takes", func(r *timeline.Recording) { *r = *withTakesOf(r, run) })
	}}}}
}

func (g *Game) restart() {
	g.finishRun()
	if err := g.start(g.Number); err != nil {
		g.workspace.Warn(err.Error())
	}
}

// saveRun saves this level's takes or, before there are any, those that won the last level.
func (g *Game) saveRun() {
	w, t := g.workspace, g.workspace.Tab
	run := cmp.Or(g.finishRun(), g.finished)
	t.RecordFrom(t.Character, t.playhead) // So that play goes on from here.
	t.Interrupt()
	if run == nil {
		w.Warn("Nothing has been played yet.")
		return
	}
	folder := g.editing.folder()
	if run.level.path != "" {
		folder, _ = filepath.Abs(filepath.Dir(run.level.path)) // Without a working folder, empty is as good a start.
	}
	w.chooseTarget("Save the run of "+run.level.Name, folder, run.level.Name+"-playtest", replay.Extension, func(path string) {
		levelPath := cmp.Or(run.level.path, filepath.Join(filepath.Dir(path), run.level.Name+LevelExtensions[0]))
		if err := replay.New(path, levelPath, run.recording).Save(); err != nil {
			w.host.Ask(Question{Title: "The run was not saved", Text: err.Error(), Alarming: true})
		} else {
			w.Say("Saved " + path + ".")
		}
	})
}
