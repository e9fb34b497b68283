package main

// #include "retake.h"
import "C"

import (
	"retake/sim"
	"retake/timeline/game"
)

// publicFlags leaves out those that only the rules read.
const publicFlags = sim.Alive | sim.Grounded | sim.FacingLeft | sim.Climbing | sim.Powered | sim.Stalled

// This compiles only while the header's numbers are those of the rules.
var _ = [1]struct{}{}[0|
	(C.RETAKE_TICK_RATE^sim.TickRate)|(C.RETAKE_FULL_TILT^sim.FullTilt)|
	(C.RETAKE_NONE^sim.NoTick)|(C.RETAKE_NONE^game.None)|
	int(C.RETAKE_ALIVE^sim.Alive)|int(C.RETAKE_GROUNDED^sim.Grounded)|int(C.RETAKE_FACING_LEFT^sim.FacingLeft)|
	int(C.RETAKE_CLIMBING^sim.Climbing)|int(C.RETAKE_POWERED^sim.Powered)|int(C.RETAKE_STALLED^sim.Stalled)|
	int(C.RETAKE_JUMPED^sim.Jumped)|int(C.RETAKE_LANDED^sim.Landed)|int(C.RETAKE_LAUNCHED^sim.Launched)|
	int(C.RETAKE_STOMPED^sim.Stomped)|int(C.RETAKE_APPEARED^sim.Appeared)|int(C.RETAKE_DIED^sim.Died)|
	int(C.RETAKE_WON^sim.Won)|int(C.RETAKE_TELEPORTED^sim.Teleported)|
	int(C.RETAKE_POSE_IDLE^sim.PoseIdle)|int(C.RETAKE_POSE_RUN^sim.PoseRun)|int(C.RETAKE_POSE_JUMP^sim.PoseJump)|
	int(C.RETAKE_POSE_FALL^sim.PoseFall)|int(C.RETAKE_POSE_LAND^sim.PoseLand)|int(C.RETAKE_POSE_PUSH^sim.PosePush)|
	int(C.RETAKE_POSE_CLIMB^sim.PoseClimb)|int(C.RETAKE_POSE_DEAD^sim.PoseDead)]

func units(f sim.Fixed) C.double { return C.double(f.Float()) }

func flag(on bool) C.int32_t {
	if on {
		return 1
	}
	return 0
}

//export retake_read_status
func retake_read_status(handle int32, status *C.retake_status) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		w := g.World()
		return put(status, C.retake_status{
			tick: C.int32_t(w.Tick()), goal_tick: C.int32_t(w.GoalTick()), character: C.int32_t(g.Character() + 1),
		})
	})
}

//export retake_read_level
func retake_read_level(handle int32, level *C.retake_level) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		l := g.Level()
		return put(level, C.retake_level{
			width: units(l.Size.X), height: units(l.Size.Y), name: g.text(l.Name), hint: g.text(l.Hint),
		})
	})
}

//export retake_read_hash
func retake_read_hash(handle int32, hash *C.uint64_t) int32 {
	return withGame(handle, func(g *openGame) (int32, error) { return put(hash, C.uint64_t(g.World().Hash())) })
}

//export retake_read_entities
func retake_read_entities(handle int32, first *C.retake_entity, capacity int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		return fill(first, capacity, len(g.Entities()), func(entities []C.retake_entity) {
			for i, e := range g.Entities() {
				write(&entities[i], g.entity(e))
			}
		})
	})
}

func (g *openGame) entity(e game.Entity) C.retake_entity {
	entity := C.retake_entity{
		x: units(e.At.X), y: units(e.At.Y), width: units(e.Size.X), height: units(e.Size.Y),
		id: g.text(e.ID), kind: g.text(e.Kind.Name), like: g.text(e.Kind.Base().Name),
		body_index: C.int32_t(e.Body), switch_index: C.int32_t(e.Switch),
	}
	if e.Kind.Has(sim.Playable) {
		entity.character = C.int32_t(sim.CharacterOf(e.Entity) + 1)
	}
	return entity
}

//export retake_read_bodies
func retake_read_bodies(handle int32, first *C.retake_body, capacity int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		return fill(first, capacity, len(g.World().Bodies), func(bodies []C.retake_body) {
			for i := range bodies {
				b := &g.World().Bodies[i]
				at, size := b.Box.Min, b.Box.Size()
				bodies[i] = C.retake_body{
					x: units(at.X), y: units(at.Y), width: units(size.X), height: units(size.Y),
					moved_x: units(b.Moved.X), moved_y: units(b.Moved.Y),
					speed_x: units(b.Speed.X * sim.TickRate), speed_y: units(b.Speed.Y * sim.TickRate),
					entity_index: g.bodyEntities[i], flags: C.int32_t(b.Flags & publicFlags),
					events: C.int32_t(b.Events), pose: C.int32_t(b.Pose), pose_since: C.int32_t(b.PoseSince),
				}
			}
		})
	})
}

//export retake_read_switches
func retake_read_switches(handle int32, first *C.retake_switch, capacity int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		w := g.World()
		return fill(first, capacity, len(w.Switches), func(switches []C.retake_switch) {
			for i, s := range w.Switches {
				changed := s.Since > 0 && int(s.Since) == w.Tick()
				switches[i] = C.retake_switch{entity_index: g.switchEntities[i], on: flag(s.On()), changed: flag(changed)}
			}
		})
	})
}

//export retake_read_balls
func retake_read_balls(handle int32, first *C.retake_ball, capacity int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		w, count := g.World(), 0
		for i := range w.Balls {
			count += int(flag(!w.Balls[i].Gone()))
		}
		return fill(first, capacity, count, func(balls []C.retake_ball) {
			for i := range w.Balls {
				if b := &w.Balls[i]; !b.Gone() {
					radius := w.Stage.BallGroups[w.Stage.BallGroupOf(b)].Radius
					balls[0] = C.retake_ball{x: units(b.At.X), y: units(b.At.Y), radius: units(radius), number: C.int32_t(b.Number)}
					balls = balls[1:]
				}
			}
		})
	})
}
