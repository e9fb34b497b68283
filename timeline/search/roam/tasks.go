package roam

import (
	"math/bits"

	"retake/sim"
	"retake/timeline/search"
)

// activity is a family of moves that are tried together.
type activity uint8

const (
	walking activity = iota
	leaping
	waiting
	// swerving steers anew in a long flight.
	swerving
)

type task struct {
	spot     Spot
	activity activity
	// isFrontier marks the first of its activity in its cell.
	isFrontier bool
}

// The widths within which two spots count as one. Dearer activities have wider cells.
const (
	walkCell = sim.Unit / 2
	leapCell = sim.Unit
	waitCell = 3 * sim.Unit
)

var activities = [...]struct {
	cell sim.Fixed
	// delay puts an activity after the cheaper ones from the same spot, and
	// repeatPenalty is how far it falls behind each time that it is repeated in a cell.
	delay, repeatPenalty int32
}{
	walking:  {walkCell, 0, 1},
	leaping:  {leapCell, 30, 3},
	waiting:  {waitCell, 60, 6},
	swerving: {leapCell, 60, 6},
}

// cell is the key of where the character is, and of how it is held there.
func (r *Roamer) cell(width sim.Fixed) search.Key {
	b := r.me()
	k := search.Key(b.Flags & (sim.Grounded | sim.Climbing)).With(int(b.Ground)).With(int(width))
	if !r.hasFooting() {
		k = k.With(sign(b.Speed.Y))
	}
	if b.Speed.X.Abs() > r.runSpeed { // It has been thrown.
		k = k.With(sign(b.Speed.X))
	}
	return k.With(int((b.Box.Min.X + r.cellFrom.X) / width)).With(int(b.Box.Min.Y / min(width, walkCell)))
}

func (r *Roamer) heading() search.Key { return r.cell(walkCell).With(sign(r.me().Speed.X)) }

// notice keeps the present state as a spot and plans what to do there, unless a like one is known.
func (r *Roamer) notice() (isNew bool) {
	const worthwhileSaving = 20
	switches := search.Switches(r.world)
	context := switches.And(r.surroundings(r.world, r.body))
	key := r.heading().And(context)
	cost, known := r.cheapest[key]
	if known && cost <= r.current.cost+worthwhileSaving || r.isFull() {
		return false
	}
	r.cheapest[key] = r.current.cost
	spot := r.keep()
	r.plan(task{spot: spot, activity: walking}, switches, r.heading(), 0)
	for _, a := range [...]activity{leaping, waiting} {
		if a == waiting && (!r.hasFooting() || spot != Start && r.current.move == move{}) {
			continue
		}
		cell := r.cell(activities[a].cell)
		key := cell.And(context)
		if cost, known := r.cheapest[key]; !known || cost > r.current.cost+2*worthwhileSaving {
			r.cheapest[key] = r.current.cost
			r.plan(task{spot: spot, activity: a}, switches, cell, activities[a].delay)
		}
	}
	return true
}

// noticeInPassing keeps a state in mid-flight, only to climb or to pull a lever from it.
func (r *Roamer) noticeInPassing() {
	switches := search.Switches(r.world)
	cell := r.cell(leapCell).With(int(walking))
	if key := cell.And(switches); r.uses[key] == 0 && !r.isFull() {
		r.plan(task{spot: r.keep(), activity: walking}, switches, cell, 0)
	}
}

// noticeInFlight keeps a state at which a long flight enters another layer, only to steer anew from it.
func (r *Roamer) noticeInFlight() {
	b, switches := r.me(), search.Switches(r.world)
	column := (b.Box.Min.X + r.cellFrom.X) / activities[swerving].cell
	cell := search.Key(swerving).With(int(column)).With(r.layer()).With(3*sign(b.Speed.X) + sign(b.Speed.Y))
	key := cell.And(switches).And(r.surroundings(r.world, r.body))
	if _, known := r.cheapest[key]; !known && !r.isFull() {
		r.cheapest[key] = r.current.cost
		r.plan(task{spot: r.keep(), activity: swerving}, switches, cell, activities[swerving].delay)
	}
}

// plan ranks a task by how often its cell has been tried, and then by cost. So a trip goes everywhere
// once before it tries the same places with a walker, a ferry or a crate somewhere else.
func (r *Roamer) plan(e task, switches, cell search.Key, delay int32) {
	const repeatCost, promiseWorth = 2000, 8000
	wired := cell.And(switches)
	repeats := r.uses[wired] + int32(bits.Len32(uint32(r.uses[cell]))/2)
	e.isFrontier = r.uses[cell] == 0 || e.activity == walking && r.uses[wired] == 0
	if e.isFrontier {
		r.frontier++
	}
	r.uses[wired]++
	r.uses[cell]++
	rank := int64(repeats)*int64(activities[e.activity].repeatPenalty)*repeatCost + int64(r.current.cost+delay)
	if r.trip.Promise != nil {
		rank -= int64(r.trip.Promise(r.world)) * promiseWorth
	}
	r.queue.Push(float64(rank), e)
}

func (r *Roamer) perform(e task) {
	switch e.activity {
	case walking:
		r.walk(e.spot)
	case leaping:
		r.leap(e.spot)
	case waiting:
		r.wait(e.spot)
	case swerving:
		r.swerve(e.spot)
	}
}
