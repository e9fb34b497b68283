package cause

import (
	"cmp"
	"slices"

	"retake/sim"
	"retake/timeline"
)

// site is an entity, both as it is now and as it was, or else a piece or a repainting of the terrain.
type site struct {
	// now is nil for a repainting, and for an entity that was removed.
	now     *sim.Entity
	isPiece bool
	// kinds and spans have an entry for each version.
	kinds []*sim.Kind
	spans []sim.Box
	// suspects are those that change it.
	suspects set
	// needs are the sites that can act on it, and feeds those that it can act on.
	needs, feeds []*site

	footprints []*sim.Footprint
	toggles    timeline.Toggles
	// joined leads to the root of the bodies that are in touch, as in union-find. The root has their summed leeway.
	joined           *site
	leeway, asASolid sim.Leeway
	// places are its spans and footprints. slack is 0 for a body that moves by itself: see sim.Leeway.Around.
	places []sim.Box
	slack  sim.Vec
}

// roaming is the traits of what meets other things by itself.
const roaming = sim.Falling | sim.Spawner

func (s *site) has(traits sim.Traits) bool {
	return slices.ContainsFunc(s.kinds, func(k *sim.Kind) bool { return k.Has(traits) })
}

func (s *site) isBody() bool { return s.has(roaming | sim.MovingSolid) }

// feelsBodies reports whether it is acted on by a body that comes near.
func (s *site) feelsBodies() bool {
	return s.isBody() || s.has(sim.Winning) ||
		slices.ContainsFunc(s.kinds, func(k *sim.Kind) bool { return k.Has(sim.SignalOut) && !k.Has(sim.Computed) })
}

// actsOnBodies reports whether it can act on a body that comes near.
func (s *site) actsOnBodies() bool {
	return slices.ContainsFunc(s.kinds, func(k *sim.Kind) bool { return !k.Has(sim.SignalOut | sim.Winning) })
}

// isolate forgets what the site has met, and takes in its footprints.
func (s *site) isolate() {
	s.needs, s.feeds, s.joined = s.needs[:0], s.feeds[:0], nil
	s.places, s.leeway, s.slack = slices.Clone(s.spans), s.asASolid, sim.Vec{}
	for _, p := range s.footprints {
		s.places, s.leeway = append(s.places, p.Boxes...), s.leeway.Plus(p.Leeway)
	}
	s.places = merged(s.places)
	if s.leeway == (sim.Leeway{}) {
		s.slack = sim.Vec{X: 2 * sim.MaxExtent, Y: 2 * sim.MaxExtent}
	}
}

func (s *site) root() *site {
	for s.joined != nil {
		s.joined = cmp.Or(s.joined.joined, s.joined)
		s = s.joined
	}
	return s
}

func (s *site) actOn(other *site) {
	s.feeds, other.needs = append(s.feeds, other), append(other.needs, s)
}

// join is for sites that act on each other. It reports whether that is news.
func (s *site) join(other *site) bool {
	a, b := s.root(), other.root()
	if a == b {
		return false
	}
	b.joined, a.leeway = a, a.leeway.Plus(b.leeway)
	s.actOn(other)
	other.actOn(s)
	return true
}

// widened is where a site can have acted, or been acted on, from one of its places.
func (s *site) widened(place sim.Box) sim.Box {
	if s.has(roaming) {
		place = s.root().leeway.Around(place, s.slack)
	}
	if s.has(sim.Climbable) {
		place = place.Grown(1)
	}
	return place
}

// merged keeps the many bodies of one emitter from costing the square of their number.
func merged(boxes []sim.Box) []sim.Box {
	const most = 256
	if len(boxes) <= most {
		return boxes
	}
	bounds := boxes[0]
	for _, box := range boxes {
		bounds = bounds.Union(box)
	}
	return []sim.Box{bounds}
}

func (s *site) shortenSlack(slack sim.Vec) bool {
	was := s.slack
	s.slack = sim.Vec{X: min(was.X, slack.X), Y: min(was.Y, slack.Y)}
	return s.slack != was
}

// upstream returns the suspects that can have acted on any of the sites.
func upstream(sites []*site) (suspects set) {
	seen := map[*site]bool{}
	for queue := slices.Clone(sites); len(queue) > 0; queue = queue[1:] {
		if s := queue[0]; !seen[s] {
			seen[s], suspects, queue = true, append(suspects, s.suspects...), append(queue, s.needs...)
		}
	}
	return suspects.with(nil)
}
