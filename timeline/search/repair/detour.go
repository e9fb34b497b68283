package repair

import (
	"iter"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/roam"
)

const (
	detourSteps = 60_000
	// rejoinTicks is how much of a take a detour may stand in for.
	rejoinTicks = 12 * sim.TickRate
	// rejoinGap is how near to its recorded position a character must come.
	rejoinGap = sim.Unit / 3
)

// rejoinPoint is a spot from which a character can go on with its original inputs.
type rejoinPoint struct {
	spot roam.Spot
	// recordedTick is when the recording was there.
	recordedTick int
	miss         sim.Fixed
}

// detours yields casts in which a character finds its own way from a tick back to its recorded
// track, the shortest first. If it finds a way to win outright, that comes last.
func (m *repairer) detours(base timeline.Cast, character, from, effort int) iter.Seq[timeline.Cast] {
	return func(yield func(timeline.Cast) bool) {
		start := m.replay(m.start, base, from)
		m.seed++
		win, won := m.roamer.Roam(m.ctx, roam.Trip{
			From: start.state, Character: character, Cast: base, PastGoal: true, Seed: m.seed,
			Steps: min(effort, 8) * detourSteps, MostSteps: max(1, m.meter.StepsLeft()),
		})
		m.meter.Add(m.roamer.Steps())
		original := m.original[character]
		for _, j := range m.rejoinPoints(character, start.tick, base[character].Len()-original.Len()) {
			cast := m.roamer.CastTo(j.spot)
			cast[character] = timeline.Concat(cast[character], original.Slice(j.recordedTick, original.Len()))
			late := cast[character].Len() - base[character].Len()
			if !yield(cast) || late > 0 && !yield(othersLater(cast, character, start.tick, late)) {
				return
			}
		}
		if won {
			yield(m.roamer.CastTo(win))
		}
	}
}

// place is a cell within which a character counts as back on its track.
type place struct{ column, row sim.Fixed }

func placeOf(at sim.Vec) place { return place{at.X / rejoinGap, (at.Y + sim.Unit/2) / (2 * sim.Unit)} }

// rejoinPoints keeps the best for each short stretch of the track. The take so far lags the track by some ticks.
func (m *repairer) rejoinPoints(character, from, behind int) []rejoinPoint {
	const stretchTicks = 4
	track, body := m.course.tracks[character], m.stage.Characters[character]
	first := max(1, from-max(0, behind))
	visits := map[place][]int{}
	for tick := first; tick < min(first+rejoinTicks, track.Samples); tick++ {
		// Of a long rest, only the start and the end are worth trying.
		before, _ := track.At(tick - stretchTicks)
		after, _ := track.At(tick + stretchTicks)
		if at, level := onLevel(track, tick); level && (at != before || at != after) {
			p := placeOf(at)
			visits[p] = append(visits[p], tick)
		}
	}
	best := make([]rejoinPoint, rejoinTicks/stretchTicks+1)
	for spot := roam.Start + 1; spot < m.roamer.Spots(); spot++ {
		w := m.roamer.Visit(spot)
		b := &w.Bodies[body]
		if !b.Is(sim.Grounded) {
			continue
		}
		for _, tick := range visits[placeOf(b.Box.Min)] {
			if tick >= m.course.missingKey(w, character).tick {
				break
			}
			at, _ := track.At(tick)
			before, _ := track.At(tick - 1)
			// A difference in speed takes about two ticks' travel to make up, and a tick of delay counts a little.
			sideways := (b.Box.Min.X - at.X + 2*(b.Moved.X-(at.X-before.X))).Abs()
			miss := sideways + (b.Box.Min.Y-at.Y).Abs()/2 + sim.Fixed(w.Tick()-from)*sim.Unit/100
			if known := &best[(tick-first)/stretchTicks]; known.spot == roam.Start || miss < known.miss {
				*known = rejoinPoint{spot, tick, miss}
			}
		}
	}
	return slices.DeleteFunc(best, func(j rejoinPoint) bool { return j.spot == roam.Start })
}

// othersLater has everyone else stay longer in their first pause after a tick.
func othersLater(cast timeline.Cast, except, from, ticks int) timeline.Cast {
	for character, inputs := range cast {
		rest := inputs[inputs.IndexAt(from):]
		pause := slices.IndexFunc(rest, func(run timeline.Run) bool { return run.Input == sim.Input{} })
		if character != except && pause >= 0 && pause < len(rest)-1 {
			cast[character] = inputs.Spliced(rest[pause].End, rest[pause].End, search.Hold(sim.Input{}, ticks))
		}
	}
	return cast
}
