package importer

import (
	"cmp"
	"slices"

	"retake/levels/importer/draft"
	"retake/sim"
)

// survey is a layer with the verdicts that its contents have by themselves.
type survey struct {
	draft.Layer
	verdict verdict
	tiles   map[*draft.Tile]verdict
	objects []verdict
	// onlyFlagged is set where some tiles are flagged as solid, so the others are not.
	onlyFlagged bool
	// covered is set where the map's art shows its terrain, so that ours must not.
	covered bool
}

// surveyAll has a list for each map.
func (r *rules) surveyAll(maps []draft.Map) [][]*survey {
	all, takenAsSolid := make([][]*survey, len(maps)), map[string]bool{}
	for i, m := range maps {
		for _, l := range m.Layers {
			all[i] = append(all[i], r.survey(l))
		}
		// With several to choose from, a guess could make scenery solid.
		open := slices.DeleteFunc(slices.Clone(all[i]), func(s *survey) bool { return !s.undecided() })
		if len(open) == 1 && !slices.ContainsFunc(all[i], (*survey).hasSolid) {
			takenAsSolid[open[0].Name] = true
		}
	}
	// A layer is the same in every level of a project.
	for _, s := range slices.Concat(all...) {
		if s.undecided() && takenAsSolid[s.Name] {
			s.verdict = verdict{solid, lastResort}
		}
	}
	return all
}

func (s *survey) undecided() bool {
	return s.verdict.source == nothing && len(s.tiles) > 0 && !s.Hidden && !s.Decorative
}

func (r *rules) survey(l draft.Layer) *survey {
	s := &survey{Layer: l, verdict: r.layer(l), tiles: map[*draft.Tile]verdict{}}
	var last *draft.Tile
	for run := range l.Grid.Runs {
		if t := run.Tile; t != last {
			if _, seen := s.tiles[t]; !seen {
				s.tiles[t] = firstOf(r.tile(t), s.shaped(t))
				s.onlyFlagged = s.onlyFlagged || byFlags(t.Properties).Target == solid
			}
			last = t
		}
	}
	for _, o := range l.Objects {
		s.objects = append(s.objects, r.object(s, o))
		s.onlyFlagged = s.onlyFlagged || o.Tile != nil && byFlags(propertiesOf(o)).Target == solid
	}
	return s
}

func (s *survey) shaped(t *draft.Tile) verdict {
	// Shapes on a layer of ladders or spikes only say where those are.
	if t == nil || len(t.Shapes) == 0 || s.verdict.Kind != nil && !s.verdict.isGround() {
		return verdict{}
	}
	return verdict{solid, ownShape}
}

func (r *rules) object(s *survey, o draft.Object) verdict {
	var byCode verdict
	if o.Tile != nil {
		byCode = mapped(r.Types, r.usedTypes, o.Tile.Labels[len(o.Tile.Labels)-1:])
	}
	v := firstOf(byCode, r.own([]string{o.Type}, o.Name, propertiesOf(o)))
	if o.Type != "" {
		return v
	}
	switch byName := r.named(o.Name); {
	case v.source != user && byName.Kind != nil && !byName.isGround():
		return byName
	case o.Tile != nil || s.verdict.Kind == nil: // A box drawn among the solids is one, even if it is called "tree".
		return firstOf(v, byName, s.shaped(o.Tile))
	}
	return v
}

// propertiesOf has an object's own first, then its tile's.
func propertiesOf(o draft.Object) []draft.Property {
	if o.Tile == nil {
		return o.Properties
	}
	return slices.Concat(o.Properties, o.Tile.Properties)
}

func (s *survey) settle(own verdict, isTile bool) verdict {
	if own.source == nothing && isTile && s.onlyFlagged && s.verdict.source != user {
		return verdict{scenery, unflagged}
	}
	return within(s.verdict, own, isTile)
}

// ofCell is what a tile's cells become.
func (s *survey) ofCell(t *draft.Tile) verdict {
	v := s.settle(s.tiles[t], true)
	if v.source == nothing {
		v.Target = scenery
	}
	return v
}

// ofObject is what the layer's object at that index becomes.
func (s *survey) ofObject(i int) verdict {
	o, own := s.Objects[i], s.objects[i]
	v := s.settle(own, o.Tile != nil)
	switch {
	case v.source == user:
		return v
	case s.Backdrop:
		return s.verdict
	case o.Text != "", own.source == nothing && o.Type != "": // Its type outranks its layer's name.
		return verdict{inert, nothing}
	case v.Kind != nil:
		return v
	case o.Tile == nil, v.source == nothing && o.Name != "":
		return verdict{inert, nothing}
	}
	return verdict{scenery, v.source}
}

func (s *survey) hasTerrain(wanted func(Target) bool) bool {
	for t := range s.tiles {
		if wanted(s.ofCell(t).Target) {
			return true
		}
	}
	return false
}

func (s *survey) hasSolid() bool {
	for i := range s.objects {
		if s.ofObject(i).Target == solid {
			return true
		}
	}
	return s.hasTerrain(func(t Target) bool { return t == solid })
}

// tallestHero is the height in cells from which a grid is too fine to measure jumps by.
const tallestHero = 3

// chooseUnit takes the grid of the terrain. Where there is none, or it is very fine, it takes the hero's height.
func (c *converter) chooseUnit(m draft.Map, surveys []*survey) {
	var grid draft.Point
	var hero float64
	for _, s := range surveys {
		if s.Grid.Cell.Y > grid.Y && s.hasTerrain(func(t Target) bool { return isTerrain(t.Kind) }) {
			grid = s.Grid.Cell
		}
		for i, o := range s.Objects {
			if s.ofObject(i).has(sim.Playable) {
				hero = cmp.Or(hero, enclosing(o.Parts).Size().Y)
			}
		}
	}
	c.unit = cmp.Or(grid, m.Cell)
	switch {
	case c.Unit > 0:
		c.unit = draft.Point{X: c.Unit, Y: c.Unit}
	case slices.ContainsFunc(m.Properties, isDefinitions):
		c.unit = m.Cell
	case hero > c.unit.Y && hero >= tallestHero*grid.Y:
		c.unit = draft.Point{X: hero, Y: hero}
		c.say("took the hero's height of %v pixels as the unit, since the grid is no guide", hero)
	case c.unit.X != c.unit.Y:
		c.say("made each cell of %v x %v pixels square; state a unit to keep the proportions", c.unit.X, c.unit.Y)
	}
}
