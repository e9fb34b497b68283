package sound

import (
	"slices"

	"retake/sim"
)

// widestPan is where the level's edges are heard.
const widestPan = 0.4

// Hear starts the sounds of the tick that led to the world's state. Call it once for each tick that is played or recorded.
func (m *Mixer) Hear(w *sim.World) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	play := func(e effect, where sim.Box) {
		across := where.Centre().X.Float() / w.Stage.Level.Size.X.Float()
		m.play(e, widestPan*(2*min(max(across, 0), 1)-1))
	}
	for i := range w.Bodies {
		if body := &w.Bodies[i]; body.Events != 0 {
			hearBody(body, w.Stage.Bodies[i], play)
		}
	}
	for i, state := range w.Switches {
		if e := w.Stage.Switches[i]; state.Since > 0 && int(state.Since) == w.Tick() {
			play(switchEffect(e.Kind, state.On()), e.Box())
		}
	}
	m.slides.hear(w, play)
	hearBlasts(w, play)
}

// hearBlasts plays one blast a tick at most: a pit can have hundreds.
func hearBlasts(w *sim.World, play func(effect, sim.Box)) {
	var heard *sim.Ball
	for i := range w.Balls {
		ball := &w.Balls[i]
		if age, exploded := w.SinceBlast(ball); exploded && age == 0 && (heard == nil || ball.Number < heard.Number) {
			heard = ball
		}
	}
	if heard != nil {
		play(blast, sim.Box{Min: heard.At, Max: heard.At})
	}
}

func hearBody(body *sim.Body, info sim.BodyInfo, play func(effect, sim.Box)) {
	on := func(event sim.Events, e effect) {
		if body.Events&event != 0 {
			play(e, body.Box)
		}
	}
	on(sim.Launched, launch)
	on(sim.Appeared, appearance)
	switch info.Kind {
	case sim.Spawn:
		on(sim.Jumped, blueJump+effect(sim.CharacterOf(info.Entity)))
		on(sim.Landed, landing)
		on(sim.Stomped, stomp)
		on(sim.Died, death)
		on(sim.Won, win)
	case sim.Crate:
		on(sim.Landed, crateLanding)
	}
}

func switchEffect(kind *sim.Kind, on bool) effect {
	switch {
	case kind == sim.Lever && on:
		return leverOn
	case kind == sim.Lever:
		return leverOff
	case on:
		return press
	}
	return release
}

// slides remembers which pillars moved in the last tick that was heard.
type slides struct {
	stage  *sim.Stage
	tick   int
	moving []bool
}

// hear is silent on a tick that does not follow the last, since it cannot tell what has changed.
func (s *slides) hear(w *sim.World, play func(effect, sim.Box)) {
	follows := s.stage == w.Stage && s.tick+1 == w.Tick()
	s.stage, s.tick = w.Stage, w.Tick()
	s.moving = slices.Grow(s.moving[:0], len(w.Bodies))[:len(w.Bodies)]
	for i, info := range w.Stage.Bodies {
		if info.Kind != sim.Pillar {
			continue
		}
		body := &w.Bodies[i]
		moving := body.Moved != sim.Vec{}
		switch {
		case !follows || moving == s.moving[i]:
		case moving:
			play(slideStart, body.Box)
		default:
			play(slideStop, body.Box)
		}
		s.moving[i] = moving
	}
}
