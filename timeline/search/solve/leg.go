package solve

import (
	"context"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/roam"
)

// leg is one character's trip from a situation, and what came of it.
type leg struct {
	roamer *roam.Roamer
	from   *situation
	trip   roam.Trip

	// headway gathers over all the legs in this slot.
	headway *headway

	win   *Win
	stops []stop
	seen  map[search.Key]bool
}

// stop is a spot at which the character can stay while another takes over.
type stop struct {
	spot   roam.Spot
	sketch sketch
}

func (l *leg) explore(ctx context.Context, c *sketcher) {
	l.win, l.stops, l.seen = nil, l.stops[:0], map[search.Key]bool{}
	trip := l.trip
	trip.Allow = func(w *sim.World) bool {
		l.headway.watch(w)
		return l.trip.Allow == nil || l.trip.Allow(w)
	}
	spot, won := l.roamer.Roam(ctx, trip)
	if won {
		l.win = &Win{l.roamer.CastTo(spot), l.roamer.Visit(spot).GoalTick()}
		return
	}
	l.headway.measure(l.roamer, l.trip.Character)
	moved := l.from.moved.With(l.trip.Character)
	limit := l.roamer.Steps() + l.trip.Steps + l.trip.FrontierSteps
	for spot := roam.Start + 1; spot < l.roamer.Spots() && l.roamer.Steps() < limit && ctx.Err() == nil; spot++ {
		w := l.roamer.Halt(spot)
		if w != nil {
			s := c.sketch(w, moved)
			if id := s.identity(); !l.seen[id] {
				l.stops, l.seen[id] = append(l.stops, stop{spot, s}), true
			}
		}
	}
}

// situation is a state in which nobody is under way, and the plan that led to it.
type situation struct {
	state  sim.Snapshot
	tick   int
	cast   timeline.Cast
	sketch sketch
	moved  roam.CharacterSet
	// lastMover came here from legStart, which is nil for the first situation.
	lastMover int
	legStart  sim.Snapshot
}

func moversOf(cast *timeline.Cast) (moved roam.CharacterSet) {
	for character, inputs := range cast {
		if search.Moves(inputs) {
			moved = moved.With(character)
		}
	}
	return moved
}
