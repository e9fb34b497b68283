package playtest

import (
	"context"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/runs"
	"retake/timeline/search"
	"retake/timeline/verify"
)

// Outcome is what a run does on the level as it is now.
type Outcome struct {
	Attempt
	// GoalTick is sim.NoTick unless it wins.
	GoalTick int
	// Dies is set where the played character is dead at the end of a run that does not win.
	Dies bool
	// GaveUp marks the last run of a player who never won the level.
	GaveUp bool
	// Path is the played character's centre every few ticks, with timeline.Absent before a teleport.
	// It is empty where the level has no spawn for that character.
	Path []sim.Vec

	means means
}

// Wins reports whether the run reaches a goal now.
func (o *Outcome) Wins() bool { return o.GoalTick != sim.NoTick }

// Lost reports whether the run won when it was played, and no longer does.
func (o *Outcome) Lost() bool { return o.Ending == runs.Won && !o.Wins() }

// Replay makes a recording of the run on a stage.
func (o *Outcome) Replay(ctx context.Context, stage *sim.Stage) (*timeline.Recording, error) {
	takes := slices.Clone(o.Takes)
	takes[len(takes)-1].Inputs = o.Played().Inputs.Slice(0, max(1, o.Ticks(), o.GoalTick))
	recording := &timeline.Recording{Takes: takes}
	line, err := verify.Play(ctx, stage, recording, timeline.DefaultBudget)
	if err != nil {
		return nil, err
	}
	return recording.AcceptedOn(line), nil
}

// lastTick gives a win, which is cut off at its goal, a moment more to get there on an edited level.
func lastTick(run *runs.Run) int {
	if run.Ending == runs.Won {
		return run.Ticks() + search.Grace
	}
	return run.Ticks()
}

func (p *player) outcome(ctx context.Context, attempt Attempt) Outcome {
	o, cast, w := Outcome{Attempt: attempt}, attempt.Recording().Cast(), p.stage.NewWorld()
	var path pathWriter
	var body *sim.Body
	if index := p.stage.Characters[attempt.Played().Character]; index >= 0 {
		body = &w.Bodies[index]
		path.add(body.Box.Centre())
	}
	toggles := p.play(ctx, w, &cast, lastTick(attempt.Run), func() {
		if body != nil {
			path.follow(body, w.Tick())
		}
	})
	o.GoalTick = w.GoalTick()
	if body != nil {
		path.add(body.Box.Centre())
		o.Path, o.Dies = path.points, !o.Wins() && !body.Is(sim.Alive)
	}
	if o.Wins() {
		o.means = p.meansOf(&cast, toggles, o.GoalTick)
	}
	return o
}

// pathWriter leaves out the points of a path that lie on a straight line.
type pathWriter struct {
	points []sim.Vec
	// step is the last between two points, and last the position a tick ago.
	step, last sim.Vec
}

func (p *pathWriter) follow(body *sim.Body, tick int) {
	const ticksApart = 3
	at := body.Box.Centre()
	if body.Events&sim.Teleported != 0 {
		p.points, p.step = append(p.points, p.last, timeline.Absent, at), sim.Vec{}
	} else if tick%ticksApart == 0 {
		p.add(at)
	}
	p.last = at
}

func (p *pathWriter) add(at sim.Vec) {
	p.last = at
	if len(p.points) == 0 {
		p.points = append(p.points, at)
		return
	}
	end := &p.points[len(p.points)-1]
	switch step := at.Sub(*end); step {
	case sim.Vec{}:
	case p.step:
		*end = at
	default:
		p.points, p.step = append(p.points, at), step
	}
}
