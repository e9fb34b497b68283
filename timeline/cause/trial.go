package cause

import (
	"context"
	"math/bits"
	"slices"

	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline"
)

// trial is the replay, under way, with some suspects undone.
type trial struct {
	undone         set
	world          *sim.World
	cast           timeline.Cast
	lastUsed, size int
	// shift leads from its places to the recording's, where room that was added has been taken away again.
	shift sim.Vec
	// asked is the latest tick that was asked of it. Ticks that it played ahead count as work once they are asked for.
	asked int
	// watched are the desyncs that it may cure. cures has the answers for those whose ticks it has reached.
	watched set
	cures   []bool

	// part is nil where it plays the whole level. wasted is the work that went into parts that were too small.
	part   *part
	wasted int
}

// trials tell which suspects, undone, cure which desync. A trial is kept going from one desync to the
// next and notes all that it cures on its way, so however many there are, it plays each tick once.
type trials struct {
	ctx       context.Context
	stage     *sim.Stage
	recording *timeline.Recording
	tolerance sim.Fixed
	suspects  []suspect
	// desyncs are in the order of their ticks, and everyDesync has all of their indices.
	desyncs     []*timeline.Desync
	everyDesync set
	// bySource has the desyncs by the id of the entity whose doing they are.
	bySource map[string]set

	// running is by the key of what each undoes, or "" for all suspects, whose key would be long.
	running    map[string]*trial
	uses, size int
	// work counts the steps of single bodies that have been simulated.
	work int
	// surveys are by the key of what they undo. The map is nil where every trial plays the whole level.
	surveys map[string]*survey
}

// The running trials together hold about mostTrialEntities at most. Each costs emptyStageEntities more than it has.
const fewestTrials, mostTrialEntities, emptyStageEntities = 4, 500_000, 1000

// cure reports whether undoing some suspects cures a desync. Once the context is cancelled, that means nothing.
// It may get ahead with the set that is likely to be asked for next, which changes no answer.
func (t *trials) cure(undone set, desync int, next set) bool {
	if len(undone) == 0 {
		return false
	}
	d := t.desyncs[desync]
	run, tick := t.undoing(undone), decidingTick(t.recording, d)
	if run.part != nil && !t.playPart(run, d, tick, next) {
		run.part = nil
		t.start(run)
	}
	if run.part == nil {
		t.playBeside(run, tick, next)
	}
	if nth, watched := slices.BinarySearch(run.watched, desync); watched {
		return nth < len(run.cures) && run.cures[nth]
	}
	return t.cure(t.settingsAmong(undone), desync, nil) // The part cannot reach it, so only the settings matter.
}

func (t *trials) play(run *trial, to int) {
	var after func()
	if run.part != nil {
		after = run.part.footprints.Add
	}
	advance := func(tick int) { run.cast.Play(run.world, tick, after) }
	for _, desync := range run.watched[len(run.cures):] {
		d := t.desyncs[desync]
		tick := decidingTick(t.recording, d)
		if tick > to || timeline.InChunks(t.ctx, run.world.Tick(), tick, advance) != nil {
			break
		}
		run.cures = append(run.cures, isAsRecorded(t.stage, t.recording, d, t.tolerance, run.world, run.shift))
	}
	_ = timeline.InChunks(t.ctx, run.world.Tick(), to, advance) // Explain reports a cancellation.
}

// workWorthAThread takes about a millisecond.
const workWorthAThread = 50_000

// playBeside plays a trial to a tick, while a second thread plays as many ticks of the next set's trial.
// It does so on one core too, so that the work, and with it the blame, is the same on every machine.
func (t *trials) playBeside(run *trial, tick int, next set) {
	perTick, ticks := len(run.world.Bodies)+len(run.world.Balls), tick-run.world.Tick()
	t.work += max(0, tick-run.asked) * perTick
	run.asked = max(run.asked, tick)
	var beside parallel.Group
	if len(next) > 0 && ticks*perTick >= workWorthAThread {
		if ahead := t.undoing(next); ahead.part == nil || ahead.part.survey.world.Tick() >= tick {
			beside.Go(func() { t.play(ahead, min(tick, ahead.world.Tick()+ticks)) })
		}
	}
	t.play(run, tick)
	beside.Wait()
}

// playPart fails where the whole level has to be played, or is cheaper.
func (t *trials) playPart(run *trial, d *timeline.Desync, tick int, next set) bool {
	base := t.settingsAmong(run.undone)
	if d.In == timeline.State || d.In == timeline.Goal && len(base) > 0 || t.surveyThrough(base, tick) == nil {
		return false
	}
	whole := tick*len(t.stage.Bodies) + len(t.stage.Level.Entities) + emptyStageEntities
	const mostStarts = 8
	for range mostStarts {
		t.playBeside(run, tick, next)
		if !run.part.grow() {
			return true
		}
		run.wasted += run.world.Tick()*len(run.world.Bodies) + len(run.part.sites)
		if run.wasted > whole || t.holdsMostBodies(run.part) {
			break
		}
		t.start(run)
	}
	return false
}

// holdsMostBodies reports whether a part is too large to be worth playing alone.
func (t *trials) holdsMostBodies(p *part) bool { return 4*p.bodies > 3*len(t.stage.Bodies) }

// settingsAmong picks the suspects that act everywhere: tuning and size.
func (t *trials) settingsAmong(suspects set) (settings set) {
	for _, index := range suspects {
		if changes := t.suspects[index].changes; changes != nil && changes[0].Setting != nil {
			settings = append(settings, index)
		}
	}
	return settings
}

// period numbers stretches of time that each last four times as long as the one before.
func period(tick int) int { return (bits.Len(uint(tick|8)) + 1) / 2 }

// surveyThrough returns nil where the survey gave up. Things matter to each other only once
// they can have met, so a survey goes no further than the tick's period.
func (t *trials) surveyThrough(undone set, tick int) *survey {
	v, known := t.surveys[undone.key()]
	if !known {
		run := &trial{undone: undone}
		t.compile(run)
		v = newSurvey(t.stage, t.suspects, run)
		t.surveys[undone.key()] = v
	}
	if !known || v.index != nil && tick > v.world.Tick() {
		last := decidingTick(t.recording, t.desyncs[len(t.desyncs)-1])
		v.extend(t.ctx, min(1<<(2*period(tick))-1, last))
	}
	if v.index == nil {
		return nil
	}
	return v
}

func (t *trials) undoing(undone set) *trial {
	var key string
	if len(undone) < len(t.suspects) {
		key = undone.key()
	}
	run := t.running[key]
	if run == nil {
		t.makeRoom()
		run = &trial{undone: undone, part: t.partFor(undone)}
		t.running[key] = run
		t.start(run)
	}
	t.uses++
	run.lastUsed = t.uses
	return run
}

func (t *trials) partFor(undone set) *part {
	base := t.settingsAmong(undone)
	addsRoom := func(index int) bool { return t.suspects[index].changes[0].margined != nil }
	if t.surveys == nil || len(base) == len(undone) || slices.ContainsFunc(base, addsRoom) {
		return nil
	}
	v := t.surveyThrough(base, 0)
	if v == nil {
		return nil
	}
	if p := newPart(v, undone); !t.holdsMostBodies(p) {
		return p
	}
	return nil
}

// start puts a trial at tick 0.
func (t *trials) start(run *trial) {
	t.compile(run)
	run.watched, run.cures = t.everyDesync, nil
	if run.part != nil {
		run.watched = nil
		for _, s := range run.part.sites {
			if s.now != nil && run.part.roles[s] == reached {
				run.watched = append(run.watched, t.bySource[s.now.ID]...)
			}
		}
		run.watched = run.watched.with(t.bySource[anyGoal])
	}
	stage := run.world.Stage
	t.size -= run.size
	run.size = emptyStageEntities + len(stage.Level.Entities) + len(stage.Pieces) + len(stage.Bodies) +
		stage.BallCount() + len(run.undone)
	t.size += run.size
}

// compile gives a trial its cast and its world.
func (t *trials) compile(run *trial) {
	run.cast = t.recording.Cast()
	var changes []Change
	for _, index := range slices.Backward(run.undone) { // The older of two versions of a take wins.
		if s := t.suspects[index]; s.cause == Level {
			changes = append(changes, s.changes...)
		} else {
			run.cast[s.character] = s.inputs
		}
	}
	level := t.stage.Level
	if run.part != nil {
		level = run.part.cutFrom(level, slices.ContainsFunc(changes, func(c Change) bool { return c.Cells != nil }))
	} else if changes == nil {
		run.world = t.stage.NewWorld()
		return
	}
	level, margins := revertInPlay(level, changes)
	run.shift = margins.Undone().Shift()
	if stage := sim.Compile(level); run.part != nil {
		run.world = run.part.start(stage)
	} else {
		run.world = stage.NewWorld()
	}
}

// makeRoom drops the least recently used trials, a quarter at once since finding them takes a sort.
func (t *trials) makeRoom() {
	if t.size < mostTrialEntities || len(t.running) < fewestTrials {
		return
	}
	uses := make([]int, 0, len(t.running))
	for _, run := range t.running {
		uses = append(uses, run.lastUsed)
	}
	slices.Sort(uses)
	for key, run := range t.running {
		if run.lastUsed < uses[len(uses)/4] {
			t.size -= run.size
			delete(t.running, key)
		}
	}
}
