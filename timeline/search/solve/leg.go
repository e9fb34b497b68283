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

	win   *Win
	stops []stop
	seen  map[search.Key]bool
}

// stop is a spot at which the character can stay while another takes over.
type stop struct {
	spot   roam.Spot
	sketch sketch
}

func (l *leg) explore(ctx context.Context, c *chart) {
	l.win, l.stops, l.seen = nil, l.stops[:0], map[search.Key]bool{}
	if spot, won := l.roamer.Roam(ctx, l.trip); won {
		l.win = &Win{l.roamer.CastTo(spot), l.roamer.Visit(spot).GoalTick()}
		return
	}
	moved := l.from.moved.With(l.trip.Character)
	limit := l.roamer.Steps() + l.trip.Steps + l.trip.FrontierSteps
	for spot := roam.Start + 1; spot < l.roamer.Spots() && l.roamer.Steps() < limit && ctx.Err() == nil; spot++ {
		if w := l.roamer.Halt(spot); w != nil {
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
	moved  roam.Troupe
	// lastMover came here from legStart, which is nil for the first situation.
	lastMover int
	legStart  sim.Snapshot
}

func troupeOf(cast *timeline.Cast) (moved roam.Troupe) {
	for character, inputs := range cast {
		if search.Moves(inputs) {
			moved = moved.With(character)
		}
	}
	return moved
}
