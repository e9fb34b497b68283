package playback

import (
	"slices"

	"retake/sim"
	"retake/timeline"
)

// puppetry moves bodies along tracks, and guesses from their motion the rest of what is drawn.
type puppetry struct {
	stage    *sim.Stage
	tracks   []timeline.Track
	cast     timeline.Cast
	goalTick int
	ladders  []sim.Box
	switchboard
}

func newPuppetry(stage *sim.Stage, tracks []timeline.Track, cast timeline.Cast, goalTick int) *puppetry {
	p := &puppetry{stage: stage, tracks: tracks, cast: cast, goalTick: goalTick, switchboard: newSwitchboard(stage)}
	for _, e := range stage.Level.Entities {
		if e.Kind == sim.Ladder {
			p.ladders = append(p.ladders, e.Box())
		}
	}
	return p
}

func (p *puppetry) player() *Player {
	start := &timeline.Frame{World: p.stage.NewWorld(), Memory: make([]int32, len(p.stage.Switches))}
	p.show(start, 0)
	return &Player{Reel: newReel(start, func(*timeline.Frame) {}, func(f *timeline.Frame) {
		p.show(f, f.Tick()+1)
		f.RollBalls() // Balls have no tracks, and follow from the solids alone.
	})}
}

func (p *puppetry) show(f *timeline.Frame, tick int) {
	if f.SetClock(tick, sim.NoTick); tick >= p.goalTick {
		f.SetClock(tick, p.goalTick)
	}
	for body, track := range p.tracks {
		b := &f.Bodies[body]
		b.Moved, b.Events = sim.Vec{}, 0
		if tick < track.Samples {
			follow(b, track, tick)
		}
	}
	for body, info := range p.stage.Bodies {
		if b := &f.Bodies[body]; b.Is(sim.Alive) && info.Kind.Falls() && tick > 0 {
			p.animate(f.World, body)
		}
	}
	p.operate(f, &p.cast)
}

func follow(b *sim.Body, track timeline.Track, tick int) {
	at, there := track.At(tick)
	switch {
	case !there && b.Is(sim.Alive) && tick > 0:
		b.Flags, b.Speed, b.Events = b.Flags&sim.FacingLeft, sim.Vec{}, sim.Died
		strike(b, sim.PoseDead, tick)
		return
	case !there:
		b.Flags &^= sim.Alive
		return
	case !b.Is(sim.Alive):
		b.Flags, b.Events = b.Flags|sim.Alive, sim.Appeared
		strike(b, sim.PoseIdle, tick)
	case tick > 0:
		b.Moved = at.Sub(b.Box.Min)
	}
	b.Box = sim.BoxAt(at, b.Box.Size())
}

const landingTicks = 6

func (p *puppetry) animate(w *sim.World, body int) {
	b, tick, isCharacter := &w.Bodies[body], w.Tick(), w.Stage.Bodies[body].Kind == sim.Spawn
	before := b.Speed
	b.Speed = b.Moved
	if isCharacter && b.Moved != (sim.Vec{}) {
		b.Speed = b.Moved.Sub(carriedBy(w, b))
	}
	if b.Speed.X != 0 {
		b.Set(sim.FacingLeft, b.Speed.X < 0)
	}
	// A jump may stand still for a tick at its top, and a climb has a steady speed.
	grounded := b.Speed.Y == 0 && before.Y <= 0
	climbing := isCharacter && (b.Speed.Y == before.Y && b.Speed.Y != 0 || b.Is(sim.Climbing) && b.Speed.Y == 0 && b.Speed.X == 0) &&
		slices.ContainsFunc(p.ladders, b.Box.Overlaps)
	switch wasGrounded := b.Is(sim.Grounded); {
	case climbing:
	case grounded && before.Y < 0:
		b.Events |= sim.Landed
	case wasGrounded && b.Speed.Y > 0:
		b.Events |= sim.Jumped
	}
	b.Set(sim.Grounded, grounded && !climbing)
	b.Set(sim.Climbing, climbing)
	strike(b, poseOf(b, tick), tick)
}

// carriedBy is the movement of the body that b stood on, and still does.
func carriedBy(w *sim.World, b *sim.Body) sim.Vec {
	for i := range w.Bodies {
		under := &w.Bodies[i]
		if under.Box.Max.Y == b.Box.Min.Y && under.Moved.Y == b.Moved.Y && under.Is(sim.Alive) &&
			under.Box.Min.X < b.Box.Max.X && b.Box.Min.X < under.Box.Max.X {
			return under.Moved
		}
	}
	return sim.Vec{}
}

func poseOf(b *sim.Body, tick int) sim.Pose {
	switch {
	case b.Is(sim.Climbing):
		return sim.PoseClimb
	case b.Speed.Y > 0:
		return sim.PoseJump
	case !b.Is(sim.Grounded):
		return sim.PoseFall
	case b.Events&sim.Landed != 0, b.Pose == sim.PoseLand && tick-int(b.PoseSince) < landingTicks:
		return sim.PoseLand
	case b.Speed.X != 0:
		return sim.PoseRun
	}
	return sim.PoseIdle
}

func strike(b *sim.Body, pose sim.Pose, tick int) {
	if b.Pose != pose {
		b.Pose, b.PoseSince = pose, int32(tick)
	}
}
