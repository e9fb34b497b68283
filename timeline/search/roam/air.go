package roam

import (
	"slices"

	"retake/sim"
)

// leap tries flights, each up to its landing: a few that serve nearly everywhere, and some at random.
func (r *Roamer) leap(from Spot) {
	r.Visit(from)
	b := *r.me()
	switch {
	case r.hasFooting():
		carriers := r.carriers()
		r.jumps(from, move{})
		if carriers.count > 0 {
			r.boostedJumps(from, carriers)
		}
	case b.Speed.Y > 0:
		r.glides(from, r.ticksToTop(&b))
	default:
		r.glides(from, r.riseTicks/2)
		// Just past a ledge a jump still works, and the latest goes furthest.
		onward := steer(int8(sign(b.Speed.X)) * sim.FullTilt)
		onward.jumpTicks = r.riseTicks
		for _, onward.jumpAt = range [...]int32{0, max(0, r.coyoteTicks-1)} {
			r.fly(from, onward)
		}
		r.fly(from, r.varied(move{jumpAt: r.random.Int32N(r.coyoteTicks + 1), jumpTicks: r.riseTicks}, r.riseTicks))
	}
}

// jumps adds the character's own part to a move that says when it takes off.
func (r *Roamer) jumps(from Spot, m move) {
	rise := r.riseTicks
	if m.jumpAt == 0 && r.holdsJump(from) {
		m.jumpAt = 1
	}
	m.turnAt, m.jumpTicks = m.jumpAt, rise
	for _, m.then = range [...]int8{right, left} {
		m.jumpTicks = rise
		for _, m.releaseAt = range [...]int32{m.jumpAt + rise, forever} {
			r.fly(from, m)
		}
		m.jumpTicks = 1 + r.random.Int32N(rise*2/3+1)
		r.fly(from, m)
	}
	m.then, m.jumpTicks = 0, rise
	r.fly(from, m)
	r.fly(from, r.varied(m, rise))
}

// holdsJump reports whether jump is down at a spot, so that it must be let go before it works again.
func (r *Roamer) holdsJump(spot Spot) bool {
	if spot == Start {
		before := r.trip.Cast[r.trip.Character]
		return len(before) > 0 && before[len(before)-1].Input.Jump
	}
	var controls sim.Controls
	r.arrivals[spot].move.apply(&controls, r.trip.Character, r.arrivals[spot].ticks-1)
	return controls[r.trip.Character].Jump
}

func (r *Roamer) glides(from Spot, rise int32) {
	r.fly(from, move{})
	for _, tilt := range [...]int8{right, left} {
		r.fly(from, steer(tilt))
		r.fly(from, move{then: tilt, releaseAt: rise})
		r.fly(from, move{then: tilt, turnAt: rise / 2, releaseAt: forever})
	}
	r.fly(from, r.varied(move{}, rise))
	r.fly(from, r.varied(move{}, 2*rise))
}

// swerve goes one layer further in a long flight. Layer by layer, that steers any number of times.
func (r *Roamer) swerve(from Spot) {
	for _, m := range [...]move{steer(right), steer(left), {}, r.varied(move{}, r.riseTicks/4)} {
		m.brief = true
		r.fly(from, m)
	}
}

// layer numbers the band of heights that the character is in.
func (r *Roamer) layer() int { return int(r.me().Box.Min.Y / r.layerHeight) }

// varied steers a flight at random, one way and then another, as it takes to get round a ledge.
func (r *Roamer) varied(m move, rise int32) move {
	tilts := [...]int8{left, 0, right}
	first := r.random.IntN(len(tilts))
	m.first, m.then = tilts[first], tilts[(first+1+r.random.IntN(2))%len(tilts)]
	m.turnAt = m.jumpAt + 1 + r.random.Int32N(rise*3/2+1)
	m.releaseAt = m.turnAt + 1 + r.random.Int32N(2*rise+1)
	if m.boost.count > 0 {
		m.first = 0 // It would step off the head.
	}
	return m
}

// carriers lists the characters that this one stands on and that may jump.
func (r *Roamer) carriers() (b boost) {
	w := r.world
	for under := r.me().Ground; under >= 0 && int(b.count) < len(b.carriers); under = w.Bodies[under].Ground {
		carrier := slices.Index(w.Stage.Characters[:], int(under))
		if carrier < 0 || !r.trip.Carriers.Has(carrier) || r.trip.Cast[carrier].Len() > w.Tick() {
			break
		}
		b.carriers[b.count] = int8(carrier)
		b.count++
	}
	slices.Reverse(b.carriers[:b.count])
	b.ticksEach = r.riseTicks
	return b
}

// boostedJumps take off at the top of the carriers' jumps for height, or late in a running one for length.
func (r *Roamer) boostedJumps(from Spot, carriers boost) {
	m := move{boost: carriers, jumpAt: int32(carriers.count) * carriers.ticksEach}
	r.jumps(from, m)
	top := m.jumpAt
	for _, tilt := range [...]int8{right, left} {
		for _, late := range [...]int32{0, r.random.Int32N(r.riseTicks)} {
			m.boost.steer, m.then, m.releaseAt = tilt, tilt, forever
			m.jumpAt, m.turnAt, m.jumpTicks = top+late, top+late, r.riseTicks
			r.fly(from, m)
		}
	}
}

// fly also notes where a ladder or a lever comes within reach on the way, and where a long flight can swerve.
func (r *Roamer) fly(from Spot, m move) {
	// Within that many layers of its start, a flight is too short to need more steering than one move has.
	const shortFlight = 2
	longest := m.jumpAt + 4*r.riseTicks + 10*sim.TickRate
	var lastGrip int32
	r.begin(from, m)
	firstLayer, layer := r.layer(), r.layer()
	for r.current.ticks < longest && r.step() {
		b := r.me()
		switch {
		case r.current.ticks <= m.jumpAt:
		case b.Ground >= 0 && m.boost.count > 0 && r.world.Stage.Bodies[b.Ground].Kind.Has(sim.Playable):
			return // It is back on a carrier.
		case r.hasFooting() || b.Events&(sim.Launched|sim.Stomped|sim.Teleported) != 0:
			r.notice()
			return
		case r.current.ticks >= lastGrip+r.riseTicks/2 &&
			(b.Speed.Y <= 0 && touches(r.ladders, b.Box) || touches(r.levers, b.Box)):
			lastGrip = r.current.ticks
			r.noticeInPassing()
		}
		if r.layer() == layer {
			continue
		}
		layer = r.layer()
		if m.brief || max(layer-firstLayer, firstLayer-layer) > shortFlight {
			r.noticeInFlight()
		}
		if m.brief {
			return
		}
	}
}
