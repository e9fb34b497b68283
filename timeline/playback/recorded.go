package playback

import (
	"slices"

	"retake/sim"
	"retake/timeline"
)

// follower moves bodies along tracks, and guesses from their motion the rest of what is drawn.
type follower struct {
	stage  *sim.Stage
	tracks []timeline.Track
	// recording gives the inputs, the switches and the win. A switch that it lacks is sensed from the positions.
	recording *timeline.Recording
	cast      timeline.Cast
	ladders   []sim.Box
	// deathless hides a body that goes, and shows no death: in a game's log it may go for any reason.
	deathless bool
}

func newFollower(stage *sim.Stage, tracks []timeline.Track, recording *timeline.Recording) *follower {
	f := &follower{stage: stage, tracks: tracks, recording: recording}
	if recording.Origin != nil {
		f.cast = recording.Origin.Cast
	}
	for e := range stage.EntitiesAndPieces() {
		if e.Kind.Has(sim.Climbable) {
			f.ladders = append(f.ladders, e.Box())
		}
	}
	return f
}

func (f *follower) player() *Player {
	start := f.stage.NewWorld()
	f.show(start, 0)
	return &Player{Seeker: newSeeker(start, func(*sim.World) {}, func(w *sim.World) {
		f.show(w, w.Tick()+1)
		w.RollBalls() // Balls have no tracks, and follow from the solids alone.
	})}
}

func (f *follower) show(w *sim.World, tick int) {
	goalTick := sim.NoTick
	if f.recording.Won() && tick >= f.recording.Win.Tick {
		goalTick = f.recording.Win.Tick
	}
	w.SetClock(tick, goalTick)
	for body, track := range f.tracks {
		b := &w.Bodies[body]
		b.Moved, b.Events = sim.Vec{}, 0
		if tick < track.Samples {
			f.follow(b, track, tick)
		}
		if f.stage.Teleports() && f.stage.Bodies[body].Kind.Has(sim.Falling) && track.TeleportsAt(tick) {
			w.ShowTeleport(body)
		}
	}
	if tick > 0 {
		for body, info := range f.stage.Bodies {
			// A body comes out of a teleporter as it went in.
			if b := &w.Bodies[body]; b.Is(sim.Alive) && info.Kind.Has(sim.Falling) && b.Events&sim.Teleported == 0 {
				f.animate(w, body)
			}
		}
		controls, _ := f.cast.At(tick - 1)
		w.Sense(controls)
	}
	for i, e := range f.stage.Switches {
		if toggles, known := f.recording.Toggles[e.ID]; known {
			w.Switches[i] = toggles.At(tick)
		}
	}
}

func (f *follower) follow(b *sim.Body, track timeline.Track, tick int) {
	at, there := track.At(tick)
	switch {
	case !there && b.Is(sim.Alive) && tick > 0 && !f.deathless:
		b.Flags, b.Speed, b.Events = b.Flags&sim.FacingLeft, sim.Vec{}, sim.Died
		setPose(b, sim.PoseDead, tick)
		return
	case !there:
		b.Flags &^= sim.Alive
		return
	case !b.Is(sim.Alive):
		b.Flags, b.Events = b.Flags|sim.Alive, sim.Appeared
		setPose(b, sim.PoseIdle, tick)
	case tick > 0:
		b.Moved = at.Sub(b.Box.Min)
	}
	b.Box = sim.BoxAt(at, b.Box.Size())
}

const landingTicks = 6

func (f *follower) animate(w *sim.World, body int) {
	b, tick, isCharacter := &w.Bodies[body], w.Tick(), w.Stage.Bodies[body].Kind.Has(sim.Playable)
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
	climbing := isCharacter &&
		(b.Speed.Y == before.Y && b.Speed.Y != 0 || b.Is(sim.Climbing) && b.Speed.Y == 0 && b.Speed.X == 0) &&
		slices.ContainsFunc(f.ladders, b.Box.Overlaps)
	switch wasGrounded := b.Is(sim.Grounded); {
	case climbing:
	case grounded && before.Y < 0:
		b.Events |= sim.Landed
	case wasGrounded && b.Speed.Y > 0:
		b.Events |= sim.Jumped
	}
	b.Set(sim.Grounded, grounded && !climbing)
	b.Set(sim.Climbing, climbing)
	setPose(b, poseOf(b, tick), tick)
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

func setPose(b *sim.Body, pose sim.Pose, tick int) {
	if b.Pose != pose {
		b.Pose, b.PoseSince = pose, int32(tick)
	}
}
