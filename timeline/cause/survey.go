package cause

import (
	"cmp"
	"context"
	"slices"
	"strconv"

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
	// joined leads to the site that stands for all the bodies in touch, and has their leeway. It is nil there.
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

// survey is a run of the whole level that has noted, up to a tick, what can have acted on what.
type survey struct {
	world      *sim.World
	cast       timeline.Cast
	footprints *sim.Footprints

	sites     []*site
	byID      map[string]*site
	ofSuspect [][]*site
	// switches parallels the world's.
	switches []*site
	// links are pairs of which the first drives the second, or is its exit.
	links [][2]*site

	// index has the places of all sites, and owners parallels its boxes. It is nil once too many bodies are in touch.
	index  *sim.BoxIndex
	owners []*site
}

// newSurvey takes a trial of the whole level that has not begun.
func newSurvey(stage *sim.Stage, suspects []suspect, run *trial) *survey {
	v := &survey{
		world: run.world, cast: run.cast, footprints: sim.NewFootprints(run.world),
		byID: map[string]*site{}, ofSuspect: make([][]*site, len(suspects)),
	}
	versions := slices.Clone(stage.Level.Entities)
	for _, e := range versions {
		v.add(e).now = e
	}
	for i, piece := range stage.Pieces {
		named := *piece.Entity
		named.ID = "#" + strconv.Itoa(i)
		s := v.add(&named)
		s.now, s.isPiece = &named, true
	}
	for i, s := range suspects {
		for _, c := range s.changes {
			if c.Before != nil {
				v.add(c.Before)
				versions = append(versions, c.Before)
			}
		}
		v.ofSuspect[i] = v.sitesOf(s, stage)
		for _, changed := range v.ofSuspect[i] {
			changed.suspects = append(changed.suspects, i)
		}
	}
	v.link(versions)
	for i := range v.footprints.Each {
		p := &v.footprints.Each[i]
		s := v.byID[p.Source.ID]
		s.footprints = append(s.footprints, p)
	}
	for _, e := range v.world.Stage.Switches {
		v.switches = append(v.switches, v.byID[e.ID])
	}
	v.noteSwitches()
	return v
}

func (v *survey) add(e *sim.Entity) *site {
	s := v.byID[e.ID]
	if s == nil {
		s = &site{}
		v.byID[e.ID], v.sites = s, append(v.sites, s)
	}
	s.kinds, s.spans, s.asASolid = append(s.kinds, e.Kind), append(s.spans, e.Span()), s.asASolid.Plus(sim.LeewayOf(e))
	return s
}

// sitesOf adds those of repaintings.
func (v *survey) sitesOf(s suspect, stage *sim.Stage) (sites []*site) {
	if s.cause != Level && stage.Characters[s.character] >= 0 {
		return []*site{v.byID[stage.CharacterID(s.character)]}
	}
	for _, c := range s.changes {
		switch {
		case c.ofEntity():
			sites = append(sites, v.byID[c.ID])
		case c.Cells != nil:
			cells := &site{kinds: c.Cells.kinds(stage.Level.Materials), spans: c.boxes()}
			v.sites, sites = append(v.sites, cells), append(sites, cells)
		}
	}
	return sites
}

func (v *survey) link(versions []*sim.Entity) {
	var balls *site
	for _, e := range versions {
		s := v.byID[e.ID]
		e.Retargeted(func(p *sim.Prop, id string) string {
			if target := v.byID[id]; target != nil && !p.DataOnly {
				v.links = append(v.links, [2]*site{target, s})
			}
			return id
		})
		if e.BallCount() > 0 { // All of a level's balls are one system.
			balls = cmp.Or(balls, s)
			v.links = append(v.links, [2]*site{balls, s}, [2]*site{s, balls})
		}
	}
}

func (v *survey) noteSwitches() {
	for i, state := range v.world.Switches {
		if s := v.switches[i]; state.On() != (len(s.toggles)%2 == 1) {
			s.toggles = append(s.toggles, v.world.Tick())
		}
	}
}

// extend plays on to a tick, and finds anew what has acted on what.
func (v *survey) extend(ctx context.Context, to int) {
	note := func() {
		v.footprints.Add()
		v.noteSwitches()
	}
	v.index = nil
	if timeline.InChunks(ctx, v.world.Tick(), to, func(tick int) { v.cast.Play(v.world, tick, note) }) != nil {
		return
	}
	for _, s := range v.sites {
		s.isolate()
	}
	for _, link := range v.links {
		link[0].actOn(link[1])
	}
	// Bodies that are joined have more leeway, and so may meet others.
	const mostRounds = 16
	for range mostRounds {
		if !v.joinMeeting() {
			v.wireMeeting()
			return
		}
	}
	v.index = nil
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

// joinMeeting makes the index, and reports whether that is out of date again. Ladders in touch are joined
// as bodies are, since one trims the top of the next.
func (v *survey) joinMeeting() (changed bool) {
	var places, widened []sim.Box
	v.owners = v.owners[:0]
	for _, s := range v.sites {
		for _, place := range s.places {
			places, widened, v.owners = append(places, place), append(widened, s.widened(place)), append(v.owners, s)
		}
	}
	v.index = sim.NewBoxIndex(v.world.Stage.Level.Size, widened)
	for queue := slices.Clone(v.sites); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		roams, climbable := s.has(roaming), s.has(sim.Climbable)
		if !roams && !climbable {
			continue
		}
		for _, place := range s.places {
			for i := range v.index.Overlapping(s.widened(place)) {
				other := v.owners[i]
				mutual := roams && other.isBody() || climbable && other.has(sim.Climbable)
				if other == s || !mutual {
					continue
				}
				changed = s.join(other) || changed
				gap := gapBetween(place, places[i])
				for _, pair := range [...][2]*site{{s, other}, {other, s}} {
					if pair[1].shortenSlack(pair[0].slack.Add(gap)) {
						changed, queue = true, append(queue, pair[1])
					}
				}
			}
		}
	}
	return changed
}

// gapBetween is 0 along an axis on which the boxes overlap.
func gapBetween(a, b sim.Box) sim.Vec {
	return sim.Vec{X: max(0, a.Min.X-b.Max.X, b.Min.X-a.Max.X), Y: max(0, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)}
}

func (s *site) shortenSlack(slack sim.Vec) bool {
	was := s.slack
	s.slack = sim.Vec{X: min(was.X, slack.X), Y: min(was.Y, slack.Y)}
	return s.slack != was
}

// wireMeeting adds what acts one way only: scenery on bodies, and bodies on switches.
func (v *survey) wireMeeting() {
	lastMet := map[*site]*site{}
	for _, s := range v.sites {
		if !s.has(roaming) {
			continue
		}
		for _, box := range s.places {
			for i := range v.index.Overlapping(s.widened(box)) {
				other := v.owners[i]
				if other.root() == s.root() || lastMet[other] == s {
					continue
				}
				lastMet[other] = s
				if other.feelsBodies() {
					s.actOn(other)
				}
				if other.actsOnBodies() {
					other.actOn(s)
				}
			}
		}
	}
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
