package editor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/tab"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/runs"
)

// Game is play mode: levels one after another, each on a tab of its own that starts with no takes.
type Game struct {
	workspace *Workspace
	levels    []folder.Level
	// Number counts the present level from 1, up to Count.
	Number int
	// editing is the tab to go back to. Its level, as edited, stands in for the file.
	editing *Tab
	// standalone is set where the editor was never asked for.
	standalone bool
	// trial is set for the edited level with its spawns moved. What is played on that fits no level, and is not kept.
	trial *sim.Level

	// sinceWin is how long ago the goal was reached.
	sinceWin time.Duration
	// attempt tells this start of a level from every other.
	attempt int
	// kept is the last of this attempt's recordings to be among the played runs.
	kept *timeline.Recording
	// ownRun is the best run on the level that is being edited.
	ownRun *playedRun
}

// Standalone reports whether the editor was never asked for.
func (g *Game) Standalone() bool { return g.standalone }

// Count is the number of levels.
func (g *Game) Count() int { return len(g.levels) }

func (g *Game) current() folder.Level { return g.levels[g.Number-1] }

// playGame plays the tab's level, and then those after it in its folder or in the campaign.
func (w *Workspace) playGame(t *Tab) {
	list := folder.OfShipped(levels.Campaign())
	if f := w.folderOf(t); f.Root != "" {
		list = folder.LevelsIn(f.Root, f.Project.Defines())
	}
	place := slices.IndexFunc(list, func(l folder.Level) bool { return l.IsIn(t.Doc) })
	if place < 0 {
		list, place = []folder.Level{{Name: textfile.Stem(t.Doc.Name()), Path: t.Doc.Path()}}, 0
	}
	g := &Game{workspace: w, levels: list, editing: t}
	if ownsProject(t) { // So that every level plays with the project as it is edited.
		w.folderOf(t).ReadAll()
	}
	w.Say("") // The editor's last word means nothing to a player.
	t.WhenSettled(func() { _ = w.Refuse(g.start(place + 1)) })
}

// playFromHere tries the level with every character at the pointer.
func (w *Workspace) playFromHere(t *Tab) {
	at := t.PointedAt()
	w.Say("")
	t.WhenSettled(func() {
		only := folder.Level{Name: textfile.Stem(t.Doc.Name())}
		g := &Game{workspace: w, levels: []folder.Level{only}, editing: t, trial: t.LevelStartingAt(at)}
		_ = w.Refuse(g.start(1))
	})
}

// PlayFiles starts play mode on level files and folders of them or, with none, on the campaign.
func (w *Workspace) PlayFiles(paths []string) error {
	g := &Game{workspace: w, editing: w.Tab, standalone: true}
	if len(paths) == 0 {
		g.levels = folder.OfShipped(levels.Campaign())
	}
	for _, path := range paths {
		path, err := textfile.AbsolutePath(path)
		if err != nil {
			return err
		}
		found := []folder.Level{{Name: textfile.Stem(path), Path: path}}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			found = levelsToPlay(path)
			if len(found) == 0 {
				return errors.New(path + ": no level in this folder")
			}
		}
		g.levels = append(g.levels, found...)
	}
	return g.start(1)
}

// levelsToPlay follows the order of a project's own folder.
func levelsToPlay(root string) []folder.Level {
	p, _ := project.Load(filepath.Join(root, project.FileName)) // Loading a level tells what is wrong with it.
	return folder.LevelsIn(root, p)
}

func (g *Game) load(l folder.Level) (*sim.Level, error) {
	if g.trial != nil {
		return g.trial, nil
	}
	if l.IsIn(g.editing.Doc) {
		return g.editing.Level(), nil
	}
	for _, row := range g.workspace.folderOf(g.editing).Rows {
		if row.Doc != nil && row.Path != "" && row.Path == l.Path && !row.Doc.Unreadable(row.Replay) {
			return row.Doc.Level(), nil
		}
	}
	return l.Load()
}

// start waits for the first press of a control, so that there is time to look.
func (g *Game) start(number int) error {
	w := g.workspace
	level, err := g.load(g.levels[number-1])
	if err != nil {
		return err
	}
	name := g.levels[number-1].Name
	doc := document.New(w.jobs, name, level.Standalone())
	t := tab.New(&w.Shared, doc, doc.Replays()[0])
	first := slices.IndexFunc(t.Stage().Characters[:], func(body int) bool { return body >= 0 })
	if first < 0 {
		return fmt.Errorf("%s has no spawn to play from", name)
	}
	t.StartWithImages(w.Tab)
	w.Activate(t)
	w.Game, g.Number, g.sinceWin, g.attempt = g, number, 0, w.runs.newAttempt()
	t.KeepsIdleWins, t.PlayedFrom = true, g.levels[number-1].Path
	if g.trial == nil {
		t.TakeStopped = g.logTake
	}
	w.attempts.end(runs.Left)
	t.Record(first, tab.OnFirstPress)
	return nil
}

// record keeps a win first, since the next take may replace it.
func (g *Game) record(character int) {
	t := g.workspace.Tab
	t.WhenSettled(func() {
		ending := runs.Switched
		if character == t.Character {
			ending = runs.Retaken
		}
		g.workspace.attempts.end(ending)
		g.keepWin()
		t.Record(character, tab.AtOnce)
	})
}

// celebration is how long a win is shown before the next level.
const celebration = 2500 * time.Millisecond

// Won reports whether the goal has been reached in the run that is being played.
func (g *Game) Won() bool { return g.workspace.Tab.World().GoalTick() != sim.NoTick }

func (g *Game) advance(elapsed time.Duration) {
	g.keepWin()
	if !g.Won() {
		g.sinceWin = 0
	} else if g.workspace.Tab.Playing {
		g.sinceWin += elapsed
		if g.sinceWin >= celebration {
			g.next()
		}
	}
}

// next passes over levels that cannot be played, and says so.
func (g *Game) next() {
	w := g.workspace
	w.Tab.WhenSettled(func() {
		if g.trial != nil {
			g.leave()
			return
		}
		for number := g.Number + 1; number <= g.Count(); number++ {
			err := g.start(number)
			if err == nil {
				return
			}
			w.Warn("Skipped: " + err.Error())
		}
		g.endAttempt()
		w.Ask(host.Question{
			Title: "That was the last level", Text: "Thank you for playing.", Dismiss: "Stay",
			Choices: []host.Choice{
				g.leaveChoice(), host.Button("Save the runs…", func() { w.saveRuns(nil) }),
				host.Button(savePlaytestLabel, func() { w.savePlaytest(nil) }),
			},
		})
	})
}

func (g *Game) leaveChoice() host.Choice {
	if g.standalone {
		return host.Button("Quit", g.workspace.Quit)
	}
	return host.Button("Back to the editor", func() { g.workspace.Tab.WhenSettled(g.leave) })
}

// leave offers the designer the takes that they have just played. The game's tab is settled.
func (g *Game) leave() {
	w, t := g.workspace, g.editing
	w.Activate(t)
	run := g.ownRun
	switch {
	case run != nil && (t.Banner == nil || !t.Banner.Alarming):
		use := func() {
			t.Banner = nil
			t.UseTakes("Use the played takes", run.recording)
			w.markSaved(run)
		}
		t.Banner = &host.Banner{
			Text:    "The takes that you have just played can replace this level's.",
			Choices: []host.Choice{host.Button("Use them", use)},
		}
	case len(w.runs.unsaved()) > 0:
		w.Say("File > Save the played runs saves what you have played.")
	}
}

func (g *Game) restart() {
	g.workspace.Tab.WhenSettled(func() {
		g.workspace.attempts.end(runs.Restarted)
		_ = g.workspace.Refuse(g.start(g.Number))
	})
}
