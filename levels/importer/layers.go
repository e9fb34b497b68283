package importer

import (
	"cmp"
	"slices"

	"retake/levels"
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
}

func (c *converter) survey(l draft.Layer) *survey {
	s := &survey{Layer: l, verdict: c.layer(l), tiles: map[*draft.Tile]verdict{}}
	shaped := func(t *draft.Tile) verdict {
		// Shapes on a layer of ladders or spikes only say where those are.
		if t == nil || len(t.Shapes) == 0 || s.verdict.Kind != nil && !s.verdict.isGround() {
			return verdict{}
		}
		return verdict{solid, ownLabel}
	}
	var last *draft.Tile
	for run := range l.Grid.Runs {
		if t := run.Tile; t != last {
			if _, seen := s.tiles[t]; !seen {
				s.tiles[t] = firstOf(c.tile(t), shaped(t))
				s.onlyFlagged = s.onlyFlagged || byFlags(t.Properties).Target == solid
			}
			last = t
		}
	}
	for _, o := range l.Objects {
		c.objects[o.Key] = o
		properties, byCode := propertiesOf(o), verdict{}
		if o.Tile != nil {
			byCode = mapped(c.Types, c.usedTypes, o.Tile.Labels[len(o.Tile.Labels)-1:])
			s.onlyFlagged = s.onlyFlagged || byFlags(properties).Target == solid
		}
		v := firstOf(byCode, c.own([]string{o.Type}, o.Name, properties))
		if o.Type == "" {
			if byName := c.named(o.Name); v.source != user && byName.Kind != nil && !byName.isGround() {
				v = byName
			} else if o.Tile != nil || s.verdict.Kind == nil {
				// A box drawn among the solids is one, even if it is called "tree".
				v = firstOf(v, byName, shaped(o.Tile))
			}
		}
		s.objects = append(s.objects, v)
	}
	return s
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
		return verdict{ignore, ownLabel}
	}
	return within(s.verdict, own, isTile)
}

func (s *survey) hasSolid() bool {
	for _, own := range s.tiles {
		if s.settle(own, true).Target == solid {
			return true
		}
	}
	for i, own := range s.objects {
		if s.settle(own, s.Objects[i].Tile != nil).Target == solid {
			return true
		}
	}
	return false
}

func (c *converter) layers(layers []draft.Layer) error {
	surveys := make([]*survey, len(layers))
	var undecided []*survey
	for i, l := range layers {
		s := c.survey(l)
		surveys[i] = s
		if s.verdict.source == nothing && len(s.tiles) > 0 && !l.Hidden {
			undecided = append(undecided, s)
		}
	}
	// With several to choose from, a guess could make scenery solid.
	if len(undecided) == 1 && !slices.ContainsFunc(surveys, (*survey).hasSolid) {
		undecided[0].verdict = verdict{solid, layerName}
		c.say("took layer %q as solid, since nothing else is", undecided[0].Name)
	}
	for _, s := range surveys {
		for i, o := range s.Objects {
			c.placeObject(s, o, s.objects[i])
		}
		if err := c.placeCells(s); err != nil {
			return err
		}
		for _, p := range s.Properties {
			if flagged(p).source == nothing {
				c.unusedProperty(p, "layer "+quoted(s.Name))
			}
		}
	}
	return nil
}

func (c *converter) placeCells(s *survey) error {
	cell := s.Grid.Cell
	skipped := map[*draft.Tile]int{}
	var tiles []*draft.Tile
	for run := range s.Grid.Runs {
		t, v := run.Tile, s.settle(s.tiles[run.Tile], true)
		if _, seen := skipped[t]; !seen {
			skipped[t], tiles = 0, append(tiles, t)
		}
		row := draft.Rect{Max: cell.Times(draft.Point{X: float64(run.Count), Y: 1})}
		switch {
		case v.Kind == nil:
			skipped[t] += run.Count
		case isTerrain(v.Kind) && len(t.Shapes) == 0:
			c.lay(s, v.Target, row.Offset(run.At))
		default:
			for i := 0; i < run.Count && !c.overfull(); i++ {
				c.placeCell(s, v.Target, t, run.At.Add(draft.Point{X: float64(i) * cell.X}))
			}
		}
		if c.overfull() {
			return errTooMuch
		}
	}
	for _, t := range tiles {
		if v := s.settle(s.tiles[t], true); skipped[t] > 0 {
			c.leftOut(skipped[t], "cell", "%sin layer %q: %s", called(t.Labels[:len(t.Labels)-1]...), s.Name, v.reason())
		} else if isTerrain(v.Kind) {
			c.noteTile(s, t)
		}
	}
	return nil
}

func (c *converter) overfull() bool {
	return len(c.things) > levels.MaxEntities || c.terrain.overfull()
}

func (c *converter) noteTile(s *survey, t *draft.Tile) {
	if t.Sloped {
		c.say("made boxes of the slopes and curves of the tiles in layer %q", s.Name)
	}
	for _, p := range t.Properties {
		if flagged(p).source == nothing {
			c.unusedProperty(p, "tiles in layer "+quoted(s.Name))
		}
	}
}

func (c *converter) placeCell(s *survey, target Target, t *draft.Tile, at draft.Point) {
	if !isTerrain(target.Kind) {
		o := draft.Object{Type: cmp.Or(t.Labels[:len(t.Labels)-1]...), Tile: t}
		c.addThing(s, o, target, draft.Rect{Max: s.Grid.Cell}.Offset(at))
		return
	}
	for _, shape := range t.Shapes {
		c.lay(s, target, shape.Offset(at))
	}
}

func (c *converter) placeObject(s *survey, o draft.Object, own verdict) {
	v, parts := s.settle(own, o.Tile != nil), o.Parts
	// A coin does not turn solid by lying in the ground's layer.
	if own.source == nothing && o.Type != "" && v.source != user && v.isGround() {
		v = verdict{}
	}
	if s.Backdrop && v.source != user {
		v = s.verdict
	}
	if o.Tile != nil && len(o.Tile.Shapes) > 0 && isTerrain(v.Kind) {
		parts = o.Tile.Shapes
	}
	switch {
	case len(o.Line) > 0 && (v.Kind == nil || o.Unfit != ""):
		c.things = append(c.things, &thing{Object: o, layer: s.Name}) // It may yet be a path.
	case v.Kind == nil:
		c.leftOut(1, "object", "%sin layer %q: %s", called(o.Type, o.Name), s.Name, v.reason())
	case o.Unfit != "":
		c.leftOut(1, "object", "%sin layer %q: %s", called(o.Type, o.Name), s.Name, o.Unfit)
	case !isTerrain(v.Kind):
		c.addThing(s, o, v.Target, enclosing(parts))
	default:
		if o.Tile != nil && o.Tile.Sloped {
			c.noteTile(s, o.Tile)
		}
		for _, part := range parts {
			c.addThing(s, o, v.Target, part)
		}
	}
}

// clip cuts a box to the level. It reports false, and says so, where nothing is left.
func (c *converter) clip(s *survey, box sim.Box) (sim.Box, bool) {
	bounds := c.level.Bounds()
	if !box.Overlaps(bounds) {
		c.leftOut(1, "piece", "in layer %q: outside the map", s.Name)
		return box, false
	}
	if box.Union(bounds) != bounds {
		c.add(remark{"trimmed", "piece", "in layer " + quoted(s.Name) + " to the map's edge"}, 1)
	}
	box.Min = sim.Vec{X: max(box.Min.X, 0), Y: max(box.Min.Y, 0)}
	box.Max = sim.Vec{X: min(box.Max.X, bounds.Max.X), Y: min(box.Max.Y, bounds.Max.Y)}
	if size := box.Size(); size.X <= 0 || size.Y <= 0 {
		c.leftOut(1, "piece", "in layer %q: thinner than 0.001 units", s.Name)
		return box, false
	}
	return box, true
}

func (c *converter) lay(s *survey, target Target, r draft.Rect) {
	box, ok := c.clip(s, c.box(r))
	if ok {
		c.terrain.add(target, box)
	}
}
