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
	locks  []lock
	stage  *sim.Stage
	tick   int
}

// lock is an entity that sounds as it opens and shuts, and how it was in the last tick that was heard.
type lock struct {
	*sim.Entity
	circuit sim.Circuit
	open    bool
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
	// After a tick that does not follow the last, it cannot tell what has changed.
	follows := l.stage == w.Stage && l.tick+1 == w.Tick()
	l.hearLocks(w, follows, play)
	l.hearStartsAndStops(w, follows, play)
	l.stage, l.tick = w.Stage, w.Tick()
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
	on(sim.Teleported, sound.Teleport)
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

func (l *Listener) hearLocks(w *sim.World, follows bool, play playFunc) {
	if l.stage != w.Stage {
		l.locks = l.locks[:0]
		for _, e := range w.Stage.Level.Entities {
			if len(e.Links()) > 0 && styles.of(e.Kind).sounds.open != nil {
				l.locks = append(l.locks, lock{Entity: e, circuit: w.Stage.Circuit(e)})
			}
		}
	}
	for i := range l.locks {
		k := &l.locks[i]
		open := k.circuit.Closed(w.Switches)
		switch {
		case !follows || open == k.open:
		case open:
			play(styles.of(k.Kind).sounds.open, k.Box())
		default:
			play(styles.of(k.Kind).sounds.shut, k.Box())
		}
		k.open = open
	}
}

func (l *Listener) hearStartsAndStops(w *sim.World, follows bool, play playFunc) {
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
