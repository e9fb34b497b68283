package solve

import (
	"context"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

// margin is how many ticks early and late a press is tried.
const margin = 10

// centrer makes a win forgiving. A search takes the first tick that works, which is the edge of a window.
type centrer struct{ *tidier }

// centre moves each press, and then its release, to the middle of the ticks on which it wins.
func centre(ctx context.Context, puzzle Puzzle, win Win, meter *search.Meter) Win {
	// A press that has moved makes room for its neighbours.
	const rounds = 3
	t, cancel := newTidier(ctx, puzzle, win, meter)
	defer cancel()
	c := centrer{t}
	for range rounds {
		before := c.Cast
		for character := range c.Cast {
			for press := len(search.Presses(c.Cast[character])) - 1; press >= 0 && !c.isOver(); press-- {
				c.centrePress(character, press)
			}
		}
		if before.Equal(&c.Cast) {
			break
		}
	}
	return c.padded()
}

// edit returns a take with something about a press that many ticks later.
type edit func(inputs timeline.Inputs, p search.Press, by int) timeline.Inputs

func (c centrer) centrePress(character, press int) {
	for _, change := range [...]edit{delayRelease, delayPress, delayRest} {
		inputs := c.Cast[character]
		presses := search.Presses(inputs)
		if press >= len(presses) {
			return
		}
		p := presses[press]
		try := func(by int) (Win, bool) {
			cast := c.Cast
			cast[character] = change(inputs, p, by)
			if len(search.Presses(cast[character])) != len(presses) {
				return Win{}, false
			}
			return c.wins(cast, max(0, p.From-margin), max(p.To, p.To+by))
		}
		early, late := window(try, -1), window(try, 1)
		switch by := (len(late) - len(early)) / 2; {
		case c.isOver():
		case by > 0:
			c.adopt(late[by-1])
		case by < 0:
			c.adopt(early[-by-1])
		}
	}
}

// window lists the wins one tick further at a time, up to the first loss.
func window(try func(by int) (Win, bool), direction int) (wins []Win) {
	for len(wins) < margin {
		win, won := try(direction * (len(wins) + 1))
		if !won {
			break
		}
		wins = append(wins, win)
	}
	return wins
}

func delayRelease(inputs timeline.Inputs, p search.Press, by int) timeline.Inputs {
	return p.Moved(inputs, p.From, max(p.From, p.To+by))
}

func delayPress(inputs timeline.Inputs, p search.Press, by int) timeline.Inputs {
	if p.From+by < 0 {
		return nil
	}
	return p.Moved(inputs, p.From+by, p.To+by)
}

// delayRest draws out or cuts short whatever comes just before the press, so that all after it moves too.
func delayRest(inputs timeline.Inputs, p search.Press, by int) timeline.Inputs {
	switch {
	case p.From+by < 0:
		return nil
	case by < 0:
		return inputs.Spliced(p.From+by, p.From, nil)
	case p.From == 0:
		return inputs.Spliced(0, 0, search.Hold(sim.Input{}, by))
	}
	return inputs.Spliced(p.From, p.From, search.Hold(inputs.RunAt(p.From-1).Input, by))
}

// wins plays a cast that is the same before a tick. It stops early where the run is back in the state
// of the present win with the same inputs ahead, which it looks for from the tick settled on.
func (c centrer) wins(cast timeline.Cast, from, settled int) (Win, bool) {
	if c.isOver() {
		return Win{}, false
	}
	w := c.world
	w.Restore(c.played.Seek(from).Snapshot())
	rejoined := false
	won := search.Play(c.ctx, w, &cast, c.GoalTick+search.Grace/2, func() bool {
		rejoined = w.Tick()%sim.TickRate == 0 && w.Tick() >= settled && c.sameFrom(&cast, w.Tick()) &&
			slices.Equal(w.Snapshot(), c.played.Seek(w.Tick()).Snapshot())
		return !rejoined && deathsIn(w) <= c.deaths
	})
	c.stepsLeft -= w.Tick() - from
	c.meter.Add(w.Tick() - from)
	if rejoined {
		return Win{cast, c.GoalTick}, true
	}
	return Win{cast, w.GoalTick()}, won
}

func (c centrer) sameFrom(cast *timeline.Cast, tick int) bool {
	end := max(tick, c.GoalTick)
	for character, inputs := range cast {
		if !slices.Equal(inputs.Slice(tick, end), c.Cast[character].Slice(tick, end)) {
			return false
		}
	}
	return true
}
