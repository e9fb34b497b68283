package cause

import (
	"cmp"
	"slices"

	"retake/sim"
)

// island is a part of a level that plays the same without the rest, for as long as every body of the level
// keeps to its site. They all do where nothing is undone, and where all of an island's suspects are.
type island struct {
	// entities are those of the level now, with the scenery that they can touch.
	entities []*sim.Entity
	suspects int
}

// site is where an entity, as it is now or as it was, can matter.
type site struct {
	now  *sim.Entity
	area sim.Box
	// roams is set for falling bodies and their sources. Nothing else meets anything by itself.
	roams bool
	// acts is set for what has a state or an edit. The rest is scenery, which islands share.
	acts bool
	// joined leads to the one site that stands for the island. It is nil there.
	joined *site
	island *island
}

// islands divide a level, up to a tick.
type islands struct {
	lastTick int
	sites    map[string]*site
	// ordered has the sites in an order that does not depend on a map's.
	ordered []*site
	// ofSuspect is nil for a suspect that is in no one place, such as tuning.
	ofSuspect []*island
	// margin is how far from its footprint a body can be within a tick, or be felt through a push.
	margin sim.Fixed
}

// newIslands takes the footprints up to lastTick with nothing undone, and with every suspect undone that has a place.
func newIslands(stage *sim.Stage, suspects []suspect, lastTick int, runs ...*footprints) *islands {
	m := &islands{lastTick: lastTick, sites: map[string]*site{}, ofSuspect: make([]*island, len(suspects))}
	versions := slices.Clone(stage.Level.Entities)
	for _, e := range versions {
		m.add(e).now = e
	}
	for _, s := range suspects {
		for _, c := range s.changes {
			if c.Before != nil {
				m.add(c.Before)
				versions = append(versions, c.Before)
			}
		}
	}
	for _, run := range runs {
		for id, area := range run.byEntity() {
			m.sites[id].area = m.sites[id].area.Union(area)
		}
	}
	m.margin = marginFor(stage.Level, versions)
	for _, s := range suspects {
		ids := s.entitiesIn(stage)
		for _, id := range ids {
			m.join(m.sites[ids[0]], m.sites[id])
		}
	}
	m.joinLinked(versions)
	m.populate(m.joinMeeting())
	for i, s := range suspects {
		if ids := s.entitiesIn(stage); ids != nil {
			m.ofSuspect[i] = m.of(ids[0])
			m.ofSuspect[i].suspects++
		}
	}
	return m
}

// entitiesIn lists the entities that undoing a suspect acts on. It is nil for one that is in no one place.
func (s suspect) entitiesIn(stage *sim.Stage) (ids []string) {
	if s.cause != Level && stage.Characters[s.character] >= 0 {
		return []string{stage.CharacterID(s.character)}
	}
	for _, c := range s.changes {
		if c.ofEntity() {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// marginFor allows for a body that is carried, pushed and runs, all in one tick and at the greatest speed.
func marginFor(level *sim.Level, entities []*sim.Entity) sim.Fixed {
	fastest := level.Tuning[sim.RunSpeed]
	for _, e := range entities {
		fastest = max(fastest, e.OwnSpeed())
	}
	return sim.Unit/4 + 4*fastest.PerTick()
}

func (m *islands) add(e *sim.Entity) *site {
	s := m.sites[e.ID]
	if s == nil {
		s = &site{area: e.Box()}
		m.sites[e.ID], m.ordered = s, append(m.ordered, s)
	}
	s.area = s.area.Union(e.Box())
	for _, offset := range e.Route() {
		s.area = s.area.Union(e.Box().Offset(offset))
	}
	s.roams = s.roams || e.Kind.Has(sim.Falling|sim.Spawner)
	s.acts = s.acts || e.Kind.Has(sim.Moving|sim.Spawner|sim.SignalIn|sim.SignalOut)
	return s
}

func (s *site) root() *site {
	for s.joined != nil {
		s.joined = cmp.Or(s.joined.joined, s.joined)
		s = s.joined
	}
	return s
}

func (m *islands) join(a, b *site) {
	a.acts, b.acts = true, true
	a, b = a.root(), b.root()
	if a != b {
		b.joined = a
	}
}

func (m *islands) joinLinked(entities []*sim.Entity) {
	for _, e := range entities {
		e.Retargeted(func(p *sim.Prop, id string) string {
			if target := m.sites[id]; target != nil && !p.DataOnly {
				m.join(m.sites[e.ID], target)
			}
			return id
		})
	}
}

// joinMeeting joins what roams with all that acts within its reach, and returns the scenery there.
func (m *islands) joinMeeting() (scenery map[*site][]*site) {
	scenery = map[*site][]*site{}
	slices.SortStableFunc(m.ordered, func(a, b *site) int { return cmp.Compare(a.area.Min.X, b.area.Min.X) })
	for i, a := range m.ordered {
		around := a.area.Grown(2 * m.margin)
		for _, b := range m.ordered[i+1:] {
			if b.area.Min.X >= around.Max.X {
				break
			}
			switch {
			case !a.roams && !b.roams || !around.Overlaps(b.area):
			case !a.acts:
				scenery[b] = append(scenery[b], a)
			case !b.acts:
				scenery[a] = append(scenery[a], b)
			default:
				m.join(a, b)
			}
		}
	}
	return scenery
}

func (m *islands) populate(scenery map[*site][]*site) {
	type member struct{ root, site *site }
	listed := map[member]bool{}
	for _, s := range m.ordered {
		if !s.acts {
			continue
		}
		root := s.root()
		if root.island == nil {
			root.island = &island{}
		}
		for _, part := range append(scenery[s], s) {
			if part.now != nil && !listed[member{root, part}] {
				listed[member{root, part}] = true
				root.island.entities = append(root.island.entities, part.now)
			}
		}
	}
}

// of takes the id of an entity that acts.
func (m *islands) of(id string) *island { return m.sites[id].root().island }

// share is the suspects of a set that are on one island.
type share struct {
	island *island
	undone set
}

// split returns the share of one island, and those of the others that are undone only in part.
// It fails where a suspect is on no island.
func (m *islands) split(undone set, home *island) (own set, partial []share, ok bool) {
	shares := map[*island]set{}
	var others []*island
	for _, index := range undone {
		switch on := m.ofSuspect[index]; {
		case on == nil:
			return nil, nil, false
		case on == home:
			own = append(own, index)
		case on.suspects > 1:
			if shares[on] == nil {
				others = append(others, on)
			}
			shares[on] = append(shares[on], index)
		}
	}
	for _, on := range others {
		if len(shares[on]) < on.suspects {
			partial = append(partial, share{on, shares[on]})
		}
	}
	return own, partial, true
}

// hold reports whether every body of a trial has kept to its site.
func (m *islands) hold(f *footprints) bool {
	for id, area := range f.byEntity() {
		if !m.sites[id].area.Holds(area) {
			return false
		}
	}
	return true
}
