package solve

import (
	"slices"

	"retake/sim"
	"retake/timeline/search"
	"retake/timeline/search/roam"
)

// sketch is a state as the planner sees it. Characters differ only in where they
// are, so no key names one, and plans that merely swap them count as one.
type sketch struct {
	// posts say what each character is good for: a button that it holds, a solid that it rides
	// or is in the way of, or a stretch of ground. stands say more exactly where its head is.
	posts, stands [sim.MaxCharacters]search.Key
	// powered is the set of pillars and movers that the switches drive.
	switches, powered search.Key
	// machinery adds to the switches what they do not tell: stalled gates, parked movers and crates.
	machinery search.Key
	// crates is finer than their part of the machinery.
	crates search.Key
	// picked says how near the locks are to opening.
	picked search.Key
	alive  roam.CharacterSet
	// stacked counts the characters that stand on a head.
	stacked int
}

// sketcher is what sketching needs to know of a stage.
type sketcher struct {
	// sweeps parallel the bodies, and hold all that a pillar passes through.
	sweeps []sim.Box
	// stations are the places where staying matters: a switch that must be held, or a wired teleporter or goal.
	stations []sim.Box
	locks    []lock
	// limitedMovers is set where not every character may move, so that having moved is a difference.
	limitedMovers bool
}

func newSketcher(stage *sim.Stage, limitedMovers bool) *sketcher {
	c := &sketcher{sweeps: make([]sim.Box, len(stage.Bodies)), locks: locksOf(stage), limitedMovers: limitedMovers}
	for i, e := range stage.Switches {
		if e.Kind.Has(sim.Momentary) && (stage.Decisive[i] || !e.Kind.Has(sim.Standalone)) {
			c.stations = append(c.stations, e.Box())
		}
	}
	for _, e := range stage.Level.Entities {
		if e.Kind.Has(sim.Teleporting|sim.Winning) && len(e.Links()) > 0 {
			c.stations = append(c.stations, e.Box())
		}
	}
	for body, info := range stage.Bodies {
		if !info.Kind.Has(sim.MovingSolid) || info.Kind.Has(sim.Parking) {
			continue
		}
		c.sweeps[body] = info.Box()
		for _, offset := range info.Route() {
			c.sweeps[body] = c.sweeps[body].Union(info.Box().Offset(offset))
		}
	}
	return c
}

// The sizes within which places count as one.
const (
	standWidth  = 3 * sim.Unit / 2
	parkedWidth = 4 * sim.Unit
	groundWidth = 12 * sim.Unit
)

func (c *sketcher) sketch(w *sim.World, moved roam.CharacterSet) sketch {
	s := sketch{switches: search.Switches(w), picked: picked(c.locks, w)}
	s.machinery = s.switches
	for body, info := range w.Stage.Bodies {
		b := &w.Bodies[body]
		if b.Is(sim.Powered) {
			s.powered = s.powered.With(body)
		}
		switch {
		case !b.Is(sim.Alive):
		case info.Kind.Has(sim.Pushable):
			s.machinery += stretchKey(b.Box.Min, parkedWidth)
			s.crates += stretchKey(b.Box.Min, sim.Unit)
		case info.Kind.Has(sim.Parking) && !b.Is(sim.Powered):
			s.machinery += search.Key(body).At(b.Box.Min, parkedWidth)
		case b.Is(sim.Stalled):
			s.machinery += search.Key(body).With(-1)
		}
	}
	for character, body := range w.Stage.Characters {
		if body < 0 || !w.Bodies[body].Is(sim.Alive) {
			continue
		}
		s.alive = s.alive.With(character)
		lowest := body
		for isOnAHead(w, lowest) {
			lowest = int(w.Bodies[lowest].Ground)
		}
		if lowest != body {
			s.stacked++
		}
		s.posts[character], s.stands[character] = c.post(w, lowest), stretchKey(w.Bodies[body].Box.Min, standWidth)
		if c.limitedMovers && !moved.Has(character) {
			s.posts[character]++
		}
	}
	return s
}

func isOnAHead(w *sim.World, body int) bool {
	under := w.Bodies[body].Ground
	return under >= 0 && w.Stage.Bodies[under].Kind.Has(sim.Playable)
}

// stretchKey is the key of a stretch of that width, at about one height.
func stretchKey(p sim.Vec, width sim.Fixed) search.Key {
	return search.Key(p.X / width).With(int(p.Y / sim.Unit))
}

func (c *sketcher) post(w *sim.World, body int) search.Key {
	const holding, riding, inTheWay = 1, 2, 3
	b := &w.Bodies[body]
	if held := slices.IndexFunc(c.stations, b.Box.Overlaps); held >= 0 {
		return search.Key(holding).With(held)
	}
	if b.Ground >= 0 && w.Stage.Bodies[b.Ground].Kind.Has(sim.MovingSolid) {
		along := b.Box.Min.X - w.Bodies[b.Ground].Box.Min.X
		return search.Key(riding).With(int(b.Ground)).With(int(along / (groundWidth / 2)))
	}
	k := stretchKey(b.Box.Min, groundWidth)
	if b.Is(sim.Climbing) {
		k = search.Key(0).At(b.Box.Min, groundWidth)
	}
	for pillar, sweep := range c.sweeps {
		switch {
		case sweep.Overlaps(b.Box):
			return search.Key(inTheWay).With(pillar)
		case sweep.Min.Y < b.Box.Max.Y && b.Box.Min.Y < sweep.Max.Y && sweep.Max.X <= b.Box.Min.X:
			k = k.With(pillar) // The two sides of a gate are different places.
		}
	}
	return k
}

// feature is one way in which a leg can be unlike those tried before, and what that is worth.
type feature struct {
	key    search.Key
	weight float64
}

// features describes the leg in which a character sets out from this state.
func (s *sketch) features(into []feature, mover int) []feature {
	into = into[:0]
	add := func(aspect int, key search.Key, weight float64) {
		into = append(into, feature{key.With(aspect), weight})
	}
	from := s.posts[mover]
	var company search.Key
	for other, post := range s.posts {
		if !s.alive.Has(other) {
			continue
		}
		add(0, post, 2)
		if other != mover {
			company += post
			add(1, from.And(post), 1)
			add(2, from.And(s.stands[other]), 0.5)
			add(3, from.And(post).And(s.switches), 0.5)
		}
	}
	add(4, from.And(s.powered), 2)
	add(5, from.And(s.machinery), 2)
	add(6, from.And(company), 1)
	add(7, from.And(company).And(s.machinery), 0.5)
	add(8, s.crates, 1)
	return into
}

// settings are the keys among which effort is shared out, so that a rare setting of
// the switches gets as many legs as a common one, in which there is far more to try.
// A lock has too many for that, so its settings with as many pins right also share as one.
func (s *sketch) settings() []search.Key {
	keys := [...]search.Key{s.switches.With(-1), s.powered.With(-2), s.picked.With(-3), s.picked.With(-4)}
	if s.picked == 0 {
		return keys[:2]
	}
	return keys[:]
}

// identity tells apart the states that are worth a look each.
func (s *sketch) identity() search.Key {
	k := s.machinery.And(s.crates)
	for character, post := range s.posts {
		k += post.And(s.stands[character])
	}
	return k
}
