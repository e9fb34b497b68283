package art

import (
	"slices"

	"retake/assets/sound"
	"retake/sim"
)

// widestPan is where the level's edges are heard.
const widestPan = 0.4

// Listener finds the sounds that a world makes. Its zero value is ready.
type Listener struct {
	// moving holds which bodies moved in the last tick that was heard.
	moving []bool
	stage  *sim.Stage
	tick   int
}

// playFunc starts an effect, unless it is nil.
type playFunc func(effect *sound.Effect, where sim.Box)

// Hear plays the sounds of the tick that led to the world's state. Call it once for each tick that is played
// or recorded, with a sound.Mixer's Play.
func (l *Listener) Hear(w *sim.World, start func(effect *sound.Effect, pan float64)) {
	play := func(effect *sound.Effect, where sim.Box) {
		if effect != nil {
			across := where.Centre().X.Float() / w.Stage.Level.Size.X.Float()
			start(effect, widestPan*(2*min(max(across, 0), 1)-1))
		}
	}
	for i := range w.Bodies {
		if body := &w.Bodies[i]; body.Events != 0 {
			hearEvents(body, w.Stage.Bodies[i].Entity, play)
		}
	}
	hearSwitches(w, play)
	l.hearStartsAndStops(w, play)
	hearBlasts(w, play)
}

func hearEvents(body *sim.Body, e *sim.Entity, play playFunc) {
	on := func(event sim.Events, effect *sound.Effect) {
		if body.Events&event != 0 {
			play(effect, body.Box)
		}
	}
	own := &styles.of(e.Kind).sounds
	character, _ := CharacterOf(e)
	on(sim.Launched, sound.Launch)
	on(sim.Appeared, sound.Appearance)
	on(sim.Jumped, own.jump[character])
	on(sim.Landed, own.land)
	on(sim.Stomped, own.stomp)
	on(sim.Died, own.die)
	on(sim.Won, own.win)
}

func hearSwitches(w *sim.World, play playFunc) {
	for i, state := range w.Switches {
		switch e := w.Stage.Switches[i]; {
		case state.Since == 0 || int(state.Since) != w.Tick():
		case state.On():
			play(styles.of(e.Kind).sounds.on, e.Box())
		default:
			play(styles.of(e.Kind).sounds.off, e.Box())
		}
	}
}

// hearStartsAndStops is silent on a tick that does not follow the last, since it cannot tell what has changed.
func (l *Listener) hearStartsAndStops(w *sim.World, play playFunc) {
	follows := l.stage == w.Stage && l.tick+1 == w.Tick()
	l.stage, l.tick = w.Stage, w.Tick()
	l.moving = slices.Grow(l.moving[:0], len(w.Bodies))[:len(w.Bodies)]
	for i, info := range w.Stage.Bodies {
		body := &w.Bodies[i]
		moving := body.Moved != sim.Vec{}
		switch {
		case !follows || moving == l.moving[i]:
		case moving:
			play(styles.of(info.Kind).sounds.start, body.Box)
		default:
			play(styles.of(info.Kind).sounds.stop, body.Box)
		}
		l.moving[i] = moving
	}
}

// hearBlasts plays one blast a tick at most: a pit can have hundreds.
func hearBlasts(w *sim.World, play playFunc) {
	var heard *sim.Ball
	for i := range w.Balls {
		ball := &w.Balls[i]
		if age, exploded := w.SinceBlast(ball); exploded && age == 0 && (heard == nil || ball.Number < heard.Number) {
			heard = ball
		}
	}
	if heard != nil {
		play(sound.Blast, sim.Box{Min: heard.At, Max: heard.At})
	}
}
