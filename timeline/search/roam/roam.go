// Package roam searches the movement of one character with the real step
// function, while the others replay their inputs or stand idle.
package roam

import (
	"context"
	"math/rand/v2"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

// Trip is one search.
type Trip struct {
	From      sim.Snapshot
	Character int
	// Cast is what led to From, and what the other characters do after it.
	Cast timeline.Cast
	// Carriers may jump with the character on their heads, once their inputs have ended.
	Carriers CharacterSet
	// Allow, unless nil, sees every state in which the character is alive, and refuses those to stay out of.
	Allow func(*sim.World) bool
	// Promise, unless nil, scores a state. The trip goes on from those with a higher score first.
	Promise func(*sim.World) int
	// PastGoal goes on after a win.
	PastGoal bool
	// Steps is the budget in simulated ticks, and FrontierSteps adds to it for places
	// where the trip has not been yet. The last move may exceed them.
	Steps, FrontierSteps int
	// MostSteps, unless 0, ends even a move or a halt that is under way. It is for what is left of a search's budget.
	MostSteps int
	// Seed shifts the cells and varies some of the jumps, so that another trip finds what this one misses.
	Seed uint64
}

// Spot is a state that a trip has reached. It is valid until the next trip.
type Spot int32

// Start is the spot at which every trip begins.
const Start Spot = 0

// spotBytes is the memory that a trip's snapshots may take.
const spotBytes = 16 << 20

// arrival is how a spot was reached.
type arrival struct {
	from        Spot
	move        move
	ticks, cost int32
}

// Roamer makes one trip after another in the same memory. It belongs to one goroutine at a time.
type Roamer struct {
	stageFacts
	world  *sim.World
	random *rand.Rand

	ctx     context.Context
	trip    Trip
	body    int
	castEnd int
	// bouncing are those who are in the air at the start with no take to play.
	bouncing CharacterSet
	cellFrom sim.Vec
	steps    int
	win      Spot
	won      bool
	// frontier counts the tasks in the queue that are the first in their places.
	frontier int

	arrivals []arrival
	states   []int32
	// cheapest holds the lowest cost at which each key was reached, and uses how often a key was queued.
	cheapest, uses map[search.Key]int32
	queue          search.Queue[task]

	// current is the move under way, and others what the cast does until othersUntil.
	current     arrival
	others      sim.Controls
	othersUntil int
}

// New returns a roamer for a stage.
func New(stage *sim.Stage) *Roamer {
	return &Roamer{
		stageFacts: newStageFacts(stage), world: stage.NewWorld(),
		cheapest: map[search.Key]int32{}, uses: map[search.Key]int32{},
	}
}

// Roam searches until it wins, has been everywhere, or has spent its steps or its context.
func (r *Roamer) Roam(ctx context.Context, trip Trip) (win Spot, won bool) {
	r.ctx, r.trip, r.body = ctx, trip, r.world.Stage.Characters[trip.Character]
	r.world.Restore(trip.From)
	r.trip.Cast[trip.Character] = trip.Cast[trip.Character].Slice(0, r.world.Tick())
	r.castEnd = r.trip.Cast.Len()
	r.bouncing = 0
	if r.castEnd <= r.world.Tick() {
		r.bouncing = flying(r.world)
	}
	r.random = rand.New(rand.NewPCG(trip.Seed, 0))
	r.cellFrom = sim.Vec{X: sim.Fixed(r.random.Int32N(int32(waitCell)))}
	r.arrivals, r.states, r.current, r.steps = r.arrivals[:0], r.states[:0], arrival{}, 0
	r.win, r.won, r.frontier = Start, r.world.GoalTick() != sim.NoTick, 0
	clear(r.cheapest)
	clear(r.uses)
	r.queue.Clear()

	if r.me().Is(sim.Alive) {
		r.notice()
	} else {
		r.keep()
	}
	for r.queue.Len() > 0 && r.hasSteps() && !r.isOver() && !r.isFull() && ctx.Err() == nil {
		e := r.queue.Pop()
		if e.isFrontier {
			r.frontier--
		}
		if e.isFrontier || r.steps < trip.Steps {
			r.perform(e)
		}
	}
	return r.win, r.won
}

func (r *Roamer) hasSteps() bool {
	return r.steps < r.trip.Steps || r.frontier > 0 && r.steps < r.trip.Steps+r.trip.FrontierSteps
}

func (r *Roamer) isOver() bool {
	return r.won && !r.trip.PastGoal || r.trip.MostSteps > 0 && r.steps >= r.trip.MostSteps
}

func (r *Roamer) isFull() bool {
	const leastSpots = 16
	return len(r.states)*sim.SnapshotWordBytes > spotBytes && len(r.arrivals) > leastSpots
}

// Covered reports whether the trip has gone on from every place that it found, though perhaps not at every moment.
func (r *Roamer) Covered() bool { return r.frontier == 0 && !r.isFull() }

// Steps is the number of ticks simulated since the trip began.
func (r *Roamer) Steps() int { return r.steps }

// Spots is the number of spots, which count from Start.
func (r *Roamer) Spots() Spot { return Spot(len(r.arrivals)) }

// State is valid until the roamer next moves.
func (r *Roamer) State(spot Spot) sim.Snapshot {
	words := len(r.trip.From)
	return r.states[int(spot)*words:][:words]
}

// Visit returns the world at a spot. It is valid until the roamer next moves.
func (r *Roamer) Visit(spot Spot) *sim.World {
	r.world.Restore(r.State(spot))
	return r.world
}

// Halt lets go of the controls at a spot, until the other takes have ended and everyone has landed.
// It returns the world then, or nil if that does not happen.
func (r *Roamer) Halt(spot Spot) *sim.World {
	// Someone who is left on a spring never lands.
	patience := 4 * r.riseTicks
	r.begin(spot, move{})
	for r.hasFooting() && patience > 0 && r.step() {
		if !r.hasFooting() || r.me().Speed.X != 0 || r.world.Tick() < r.castEnd {
			continue
		}
		if flying(r.world)&^r.bouncing == 0 {
			return r.world
		}
		patience--
	}
	return nil
}

// CastTo returns everyone's inputs from tick 0: up to a spot, and after it those of the trip's cast.
func (r *Roamer) CastTo(spot Spot) timeline.Cast {
	var path []*arrival
	for ; spot != Start; spot = r.arrivals[spot].from {
		path = append(path, &r.arrivals[spot])
	}
	cast, tick := r.trip.Cast, r.trip.Cast[r.trip.Character].Len()
	var copied CharacterSet
	for _, leg := range slices.Backward(path) {
		actors := append([]int8{int8(r.trip.Character)}, leg.move.boost.carriers[:leg.move.boost.count]...)
		for _, actor := range actors {
			if !copied.Has(int(actor)) {
				cast[actor], copied = slices.Clone(cast[actor]), copied.With(int(actor))
			}
			cast[actor] = cast[actor].Append(sim.Input{}, tick-cast[actor].Len())
			var controls sim.Controls
			for t := range leg.ticks {
				leg.move.apply(&controls, r.trip.Character, t)
				cast[actor] = cast[actor].Append(controls[actor], 1)
			}
		}
		tick += int(leg.ticks)
	}
	return cast
}

func (r *Roamer) me() *sim.Body { return &r.world.Bodies[r.body] }

func (r *Roamer) hasFooting() bool { return r.me().Is(sim.Grounded | sim.Climbing) }

// The costs, in ticks, that make a plain path cheaper than a busy one.
const moveCost, jumpCost = 4, 12

func (r *Roamer) begin(from Spot, m move) {
	r.Visit(from)
	r.current, r.othersUntil = arrival{from: from, move: m, cost: r.arrivals[from].cost + moveCost}, 0
	if m.jumpTicks > 0 {
		r.current.cost += jumpCost
	}
}

// step plays one tick of the current move, and reports whether that can go on.
func (r *Roamer) step() bool {
	w := r.world
	if r.isOver() || search.Interrupted(r.ctx, w) {
		return false
	}
	if w.Tick() >= r.othersUntil {
		r.others, r.othersUntil = r.trip.Cast.At(w.Tick())
	}
	controls := r.others
	r.current.move.apply(&controls, r.trip.Character, r.current.ticks)
	w.Step(controls)
	r.current.ticks++
	r.current.cost++
	r.steps++
	if !r.me().Is(sim.Alive) || r.trip.Allow != nil && !r.trip.Allow(w) {
		return false
	}
	if !r.won && w.GoalTick() != sim.NoTick {
		r.win, r.won = r.keep(), true
	}
	return !r.isOver()
}

func (r *Roamer) keep() Spot {
	r.arrivals = append(r.arrivals, r.current)
	r.states = append(r.states, r.world.Snapshot()...)
	return Spot(len(r.arrivals) - 1)
}
