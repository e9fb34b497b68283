package editor

import (
	"cmp"
	"path/filepath"
	"slices"

	"retake/editor/document"
	"retake/editor/tab"
	"retake/levels"
	"retake/timeline"
	"retake/timeline/replay"
)

// playedRun is an attempt at a level in play mode.
type playedRun struct {
	// levelName and levelPath are the level's. One with no file has no path.
	levelName, levelPath string
	// attempt is shared by the versions of a run, from the level's start until it is left or started over.
	attempt   int
	recording *timeline.Recording
	// saved is set once the run is in a file, or among a tab's takes.
	saved bool
	// recovered marks a run from before a crash, which the log of attempts lacks.
	recovered bool
	recovery  document.Recovery
}

// fileName is not the level's own, so that the level's replay stays as it is.
func (r *playedRun) fileName() string { return r.levelName + "-playtest" + replay.Extension }

func (r *playedRun) save(path string) error {
	levelPath := cmp.Or(r.levelPath, filepath.Join(filepath.Dir(path), r.levelName+levels.Extensions[0]))
	return replay.New(path, levelPath, r.recording).Save()
}

func (r *playedRun) work() document.Work {
	return document.PlayedWork(r.levelName, r.levelPath, r.recording.Origin.Level, r.recording)
}

// playedRuns is all that has been played since the program started, oldest first.
type playedRuns struct {
	list     []*playedRun
	attempts int
}

func (p *playedRuns) newAttempt() int {
	p.attempts++
	return p.attempts
}

// add takes the place of an earlier version of the same attempt, unless that one won.
func (p *playedRuns) add(run *playedRun) {
	if last := p.last(); last != nil && last.attempt == run.attempt && !last.recording.Won() {
		last.recording, last.saved = run.recording, false
	} else {
		p.list = append(p.list, run)
	}
}

func (p *playedRuns) last() *playedRun {
	if len(p.list) == 0 {
		return nil
	}
	return p.list[len(p.list)-1]
}

func (p *playedRuns) unsaved() []*playedRun {
	return slices.DeleteFunc(slices.Clone(p.list), func(run *playedRun) bool { return run.saved })
}

func (g *Game) keepWin() {
	if g.workspace.Tab.Recording().Won() {
		g.keepRun()
	}
}

func hasPresses(r *timeline.Recording) bool {
	return slices.ContainsFunc(r.Takes, func(take timeline.Take) bool { return take.Inputs.UsedFrom(0) })
}

// keepRun puts the finished takes among the played runs, unless they are there already or nothing was played.
func (g *Game) keepRun() {
	w, level, recording := g.workspace, g.current(), g.workspace.Tab.Recording()
	if g.trial != nil || recording == g.kept || !hasPresses(recording) && !recording.Won() {
		return
	}
	w.runs.add(&playedRun{levelName: level.Name, levelPath: level.Path, attempt: g.attempt, recording: recording})
	run := w.runs.last()
	w.vault.Keep(&run.recovery, run.work())
	g.kept = recording
	if level.IsIn(g.editing.Doc) && (g.ownRun == nil || !g.ownRun.recording.Won() || recording.Won()) {
		g.ownRun = run
	}
}

// keepRunSoFar includes the take under way, which goes on at the next press of a control.
func (g *Game) keepRunSoFar(then func()) {
	t := g.workspace.Tab
	t.WhenSettled(func() {
		g.keepRun()
		t.RecordFrom(t.Playhead(), tab.OnFirstPress)
		then()
	})
}

// endAttempt keeps the run, which makes the tab's own recovery file needless. The tab is settled.
func (g *Game) endAttempt() {
	g.keepRun()
	g.workspace.vault.Drop(&g.workspace.Tab.Recovery)
}

// keepRecovery covers what is not among the played runs yet.
func (g *Game) keepRecovery() {
	t, level := g.workspace.Tab, g.current()
	unsaved := t.Draft().Inputs.UsedFrom(0) || t.Recording() != g.kept && hasPresses(t.Recording())
	work := document.PlayedWork(level.Name, level.Path, t.Level(), t.Recording())
	g.workspace.keepWork(t, work, unsaved && g.trial == nil)
}
