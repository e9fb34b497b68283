package cause

import "retake/sim"

// part is as much of a level as a trial has to play. Its survey has the trial's settings, but none of its other
// suspects undone. What those cannot reach plays as it did in the survey. What they can reach plays as it
// would in the whole level, as long as all that acts on it is played too. If a body leaves its old way and meets
// something else, the part grows, and the trial starts again.
type part struct {
	survey *survey
	roles  map[*site]role
	// sites has the keys of roles, in an order that does not depend on a map's.
	sites  []*site
	bodies int
	// surveyed is the survey's tick when the part was last brought up to date.
	surveyed int

	footprints *sim.Footprints
	// solids is the leeway of the moving solids, and leeway the one with which the footprints were last looked at.
	solids, leeway sim.Leeway
}

type role int

const (
	leftOut role = iota
	// needed is a site that plays as it did in the survey. A switch is not played, but set.
	needed
	// reached is a site that may play otherwise.
	reached
)

func newPart(v *survey, undone set) *part {
	p := &part{survey: v, roles: map[*site]role{}, surveyed: v.world.Tick()}
	for _, index := range undone {
		for _, s := range v.ofSuspect[index] {
			p.give(s, reached)
		}
	}
	return p
}

func (p *part) isStandIn(s *site) bool {
	return p.roles[s] == needed && s.now != nil && s.now.Kind.Has(sim.SignalOut) && !s.actsOnBodies()
}

// give raises a site's role, with all that follows from that, and reports whether it was lower.
func (p *part) give(s *site, r role) bool {
	was := p.roles[s]
	if was >= r {
		return false
	}
	p.roles[s] = r
	if was == leftOut {
		p.sites = append(p.sites, s)
		if s.isBody() {
			p.bodies += max(1, len(s.footprints))
		}
	}
	p.spread(s)
	return true
}

func (p *part) spread(s *site) (grew bool) {
	if p.roles[s] == reached {
		for _, fed := range s.feeds {
			grew = p.give(fed, reached) || grew
		}
	}
	if !p.isStandIn(s) {
		for _, need := range s.needs {
			grew = p.give(need, needed) || grew
		}
	}
	return grew
}

// grow takes in what the survey has found since, and what the trial's own bodies have met. It reports whether
// there was any.
func (p *part) grow() (grew bool) {
	extended := p.surveyed != p.survey.world.Tick()
	if extended {
		p.surveyed = p.survey.world.Tick()
		for _, s := range p.sites {
			grew = p.spread(s) || grew
		}
	}
	leeway := p.solids
	for i := range p.footprints.Each {
		leeway = leeway.Plus(p.footprints.Each[i].Leeway)
	}
	for i := range p.footprints.Each {
		f := &p.footprints.Each[i]
		if (f.Grown || extended || leeway != p.leeway) && p.roles[p.survey.byID[f.Source.ID]] == reached {
			for _, box := range f.Boxes {
				grew = p.meet(leeway.Around(box, sim.Vec{})) || grew
			}
		}
		f.Grown = false
	}
	p.leeway = leeway
	return grew
}

func (p *part) meet(box sim.Box) (grew bool) {
	for i := range p.survey.index.Overlapping(box) {
		if s := p.survey.owners[i]; s.feelsBodies() {
			grew = p.give(s, reached) || grew
		} else if s.actsOnBodies() {
			grew = p.give(s, needed) || grew
		}
	}
	return grew
}

// cutFrom returns the part of the level as it is now. It has the whole terrain or else the pieces that it needs.
func (p *part) cutFrom(level *sim.Level, wholeTerrain bool) *sim.Level {
	var entities []*sim.Entity
	for _, s := range p.sites {
		switch {
		case p.isStandIn(s):
			entities = append(entities, sim.StandIn(s.now, s.toggles.At(0).On()))
		case s.now != nil && (!s.isPiece || !wholeTerrain):
			entities = append(entities, s.now)
		}
	}
	level = level.WithEntities(entities)
	if !wholeTerrain {
		level.Terrain = sim.Terrain{}
	}
	return level
}

// start returns a world of the stage that was made from cutFrom's level.
func (p *part) start(stage *sim.Stage) *sim.World {
	var standIns []*site
	var switches []int
	for _, s := range p.sites {
		if p.isStandIn(s) {
			index, _ := stage.SwitchIndex(s.now.ID)
			standIns, switches = append(standIns, s), append(switches, index)
		}
		p.solids = p.solids.Plus(s.asASolid)
	}
	if standIns != nil {
		stage = stage.Tampered(func(w *sim.World) {
			for i, s := range standIns {
				w.Switches[switches[i]] = s.toggles.At(w.Tick())
			}
		})
	}
	w := stage.NewWorld()
	p.footprints = sim.NewFootprints(w)
	return w
}
