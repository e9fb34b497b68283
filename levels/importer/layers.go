package importer

import (
	"cmp"
	"fmt"

	"retake/levels/importer/draft"
	"retake/sim"
)

func (c *converter) layers(surveys []*survey) error {
	for _, s := range surveys {
		if len(s.tiles)+len(s.Objects)+len(s.Stamps) > 0 {
			c.row(Row{IsLayer: true, Name: s.Name}) // So that rows keep the order of the layers.
		}
		for _, o := range s.Objects {
			c.objects[o.Key] = append(c.objects[o.Key], o)
			for _, p := range o.Properties {
				for _, key := range p.References {
					c.referenced[key] = true
				}
			}
		}
	}
	for _, s := range surveys {
		for i, o := range s.Objects {
			c.placeObject(s, o, s.ofObject(i))
		}
		if err := c.placeCells(s); err != nil {
			return err
		}
		if len(s.Stamps) > 0 && len(s.tiles) == 0 {
			c.tally(s.Name, "", len(s.Stamps), Target{Drawn: s.verdict != verdict{ignore, user}})
		}
		for _, p := range s.Properties {
			if flagged(p).source == nothing {
				c.unusedProperty(p, "layer "+quoted(s.Name))
			}
		}
	}
	return nil
}

// labelOf is a tile's type or group, without its code.
func labelOf(t *draft.Tile) string { return cmp.Or(t.Labels[:len(t.Labels)-1]...) }

func (c *converter) placeCells(s *survey) error {
	cell := s.Grid.Cell
	counts := map[*draft.Tile]int{}
	var tiles []*draft.Tile
	for run := range s.Grid.Runs {
		t, v := run.Tile, s.ofCell(run.Tile)
		if counts[t] == 0 {
			tiles = append(tiles, t)
		}
		counts[t] += run.Count
		switch {
		case v.Kind == nil:
		case isTerrain(v.Kind) && len(t.Shapes) == 0 && t.Box == draft.Rect{}:
			c.lay(s, v.Target, draft.Rect{Max: cell.Times(draft.Point{X: float64(run.Count), Y: 1})}.Offset(run.At))
		default:
			for i := 0; i < run.Count && !c.overfull(); i++ {
				c.placeCell(s, v, t, run.At.Add(draft.Point{X: float64(i) * cell.X}))
			}
		}
		if c.overfull() {
			return errTooMuch
		}
	}
	for _, t := range tiles {
		c.noteCells(s, t, counts[t])
	}
	return nil
}

func (c *converter) overfull() bool {
	return len(c.things) > sim.MaxEntities || c.terrain.overfull()
}

func (c *converter) noteCells(s *survey, t *draft.Tile, count int) {
	v, label, unpainted := s.ofCell(t), labelOf(t), t.Look == nil && len(s.Stamps) == 0
	switch {
	case v.Kind != nil && !isTerrain(v.Kind):
		return // Each is a thing, and is counted once it is linked.
	case v.Target == ignore:
		c.leftOut(count, "cell", "%sin layer %q: ignored by the mapping", called(label), s.Name)
	case v.Drawn && s.Hidden:
		c.leftOut(count, "cell", "%sin layer %q: hidden scenery", called(label), s.Name)
	case v.Drawn && unpainted:
		c.leftOut(count, "cell", "%sin layer %q: scenery with no image", called(label), s.Name)
	case s.Hidden:
		c.add(remark{"kept", "cell", fmt.Sprintf("%sin the hidden layer %q as %s", called(label), s.Name, v)}, count)
	default:
		c.guessed(count, "cell", label, s.Name, v)
	}
	if isTerrain(v.Kind) {
		c.noteTile(s, t)
	}
	if label == "" && t.IsValue {
		label = t.Labels[len(t.Labels)-1]
	}
	c.tally(s.Name, label, count, v.Target)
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

func (c *converter) placeCell(s *survey, v verdict, t *draft.Tile, at draft.Point) {
	box := cmp.Or(t.Box, draft.Rect{Max: s.Grid.Cell}).Offset(at)
	switch {
	case !isTerrain(v.Kind):
		placed := *t
		if t.Look != nil {
			placed.Look = new(t.Look.Moved(at.Add))
		}
		key := fmt.Sprintf("%s at %v, %v", s.Name, at.X, at.Y)
		c.addThing(s, draft.Object{Key: key, Type: labelOf(t), Tile: &placed}, v, box)
	case len(t.Shapes) == 0:
		c.lay(s, v.Target, box)
	default:
		for _, shape := range t.Shapes {
			if own := c.ofShape(s, shape, v); own.Kind != nil {
				c.lay(s, own.Target, c.thickened(shape.Rect).Offset(at))
			}
		}
	}
}

// ofShape lets a collision shape with a class or flag of its own differ from its tile.
func (c *converter) ofShape(s *survey, shape draft.Shape, tile verdict) verdict {
	own := c.own([]string{shape.Type}, "", shape.Properties)
	switch {
	case own.source != user && (!isTerrain(own.Kind) || own.Target == solid):
		own = tile
	case own.Kind != nil && !isTerrain(own.Kind):
		c.leftOut(1, "collision shape", "%sin layer %q: only terrain can be a part of a tile", called(shape.Type), s.Name)
		own = verdict{}
	default:
		c.guessed(1, "collision shape", shape.Type, s.Name, own)
	}
	c.count(Row{Name: shape.Type}, 1, own.Target)
	return own
}

// thickened makes a ledge under a level line, and a wall of an upright one.
func (c *converter) thickened(r draft.Rect) draft.Rect {
	const thinnest = 1.0 / 8
	switch size := r.Size(); {
	case size.Y == 0 && size.X > 0:
		r.Max.Y += thinnest * c.unit.Y
	case size.X == 0 && size.Y > 0:
		r.Max.X += thinnest * c.unit.X
	}
	return r
}

// neededHidden are the things that maps hide only to see their art.
const neededHidden = sim.StaticSolid | sim.Climbable | sim.Playable | sim.Winning

func (c *converter) placeObject(s *survey, o draft.Object, v verdict) {
	label, hidden := cmp.Or(o.Type, o.Name), s.Hidden || o.Hidden
	leftOut := func(reason string) {
		c.leftOut(1, "object", "%sin layer %q: %s", called(label), s.Name, reason)
		v.Target = ignore
	}
	switch {
	case v.Target == ignore:
		leftOut("ignored by the mapping")
	case len(o.Line) > 0 && c.referenced[o.Key] && (o.Type == "" || !isTerrain(v.Kind)):
		v = verdict{inert, nothing}
		c.addThing(s, o, v, enclosing(o.Parts)) // It goes again if it serves as a path.
	case v.Drawn && hidden:
		leftOut("hidden scenery")
	case v.Drawn && (o.Tile == nil || o.Tile.Look == nil):
		leftOut("scenery with no image")
	case v.Drawn:
		c.guessed(1, "object", label, s.Name, v)
	case o.Unfit != "" && o.Tile == nil && v.Target != inert:
		leftOut(o.Unfit)
	case hidden && v.source != user && v.Target != inert && !v.has(neededHidden):
		rest := fmt.Sprintf("%sin layer %q as %s, not as %s", called(label), s.Name, inert, v)
		c.add(remark{"took", "hidden object", rest}, 1)
		v = verdict{inert, user}
		c.addThing(s, o, v, enclosing(o.Parts))
	case isTerrain(v.Kind):
		c.placeTerrainObject(s, o, v)
	default:
		c.addThing(s, o, v, enclosing(o.Parts))
	}
	if v.Kind == nil || isTerrain(v.Kind) { // Other things are counted once they are linked.
		c.tally(s.Name, label, 1, v.Target)
	}
}

func (c *converter) placeTerrainObject(s *survey, o draft.Object, v verdict) {
	label := cmp.Or(o.Type, o.Name)
	c.guessed(1, "object", label, s.Name, v)
	if s.Hidden || o.Hidden {
		c.add(remark{"kept", "hidden object", fmt.Sprintf("%sin layer %q as %s", called(label), s.Name, v)}, 1)
	}
	if o.Tile != nil && (o.Tile.Sloped || o.Unfit != "") {
		c.say("made boxes of the slopes and curves of the tiles in layer %q", s.Name)
	}
	if o.Tile != nil && len(o.Tile.Shapes) > 0 {
		for _, shape := range o.Tile.Shapes {
			if own := c.ofShape(s, shape, v); own.Kind != nil {
				c.addThing(s, o, own, c.thickened(shape.Rect))
			}
		}
		return
	}
	for _, part := range o.Parts {
		c.addThing(s, o, v, c.thickened(part))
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
		c.terrain.paint(ground{target, s.covered}, box)
	}
}
