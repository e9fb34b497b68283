package cause

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"retake/sim"
	"retake/timeline"
)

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

// sitesOf returns the sites that a suspect changes. It adds one to the survey for each repainting.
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

// joinMeeting makes the index and joins the bodies that meet. It reports whether that widened any, so that the
// index is out of date. Ladders in touch are joined as bodies are, since one trims the top of the next.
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
