package importer

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"retake/levels"
	"retake/levels/importer/draft"
	"retake/sim"
)

// converter makes one level.
type converter struct {
	*rules
	notes
	// unit is in pixels, and corner is the level's bottom left in the map.
	unit, corner draft.Point
	level        *sim.Level
	terrain      terrain
	things       []*thing
	// objects is by key, and holds those that were left out too.
	objects map[string]draft.Object
	// paths are the keys of the lines that something follows.
	paths map[string]bool
}

var errTooMuch = errors.New("it makes more than the limit of 100,000 entities")

func convert(m draft.Map, r *rules) (*sim.Level, []string, error) {
	c := &converter{
		rules: r, unit: m.Cell, level: &sim.Level{Name: m.Name, Tuning: sim.DefaultTuning(), Kinds: kinds},
		objects: map[string]draft.Object{}, paths: map[string]bool{},
	}
	if r.Unit > 0 {
		c.unit = draft.Point{X: r.Unit, Y: r.Unit}
	} else if m.Cell.X != m.Cell.Y {
		c.say("made each cell of %v x %v pixels square; state a unit to keep the proportions", m.Cell.X, m.Cell.Y)
	}
	if err := c.frame(m); err != nil {
		return nil, nil, err
	}
	c.settings(m.Properties)
	for _, name := range m.Pictures {
		c.say("left out the image %q: scenery", name)
	}
	if err := c.layers(m.Layers); err != nil {
		return nil, nil, err
	}
	c.level.Entities = c.entities()
	if err := levels.Validate(c.level); err != nil {
		return nil, nil, err
	}
	return c.level, c.lines(), nil
}

// headroom is the units above an infinite map's content, since a level's top is a wall.
const headroom = 4

func (c *converter) frame(m draft.Map) error {
	bounds := m.Bounds
	if bounds == (draft.Rect{}) {
		bounds = extent(m)
		bounds.Min.Y -= headroom * c.unit.Y
	}
	size := bounds.Size().Over(c.unit)
	if most := sim.MaxExtent.Float(); !(size.X <= most && size.Y <= most) {
		return fmt.Errorf("%.6g x %.6g units is more than the limit of 4,096 x 4,096; state a larger unit", size.X, size.Y)
	}
	c.corner = draft.Point{X: bounds.Min.X, Y: bounds.Max.Y}
	c.level.Size = sim.Vec{X: max(levels.ToFixed(size.X), sim.Unit), Y: max(levels.ToFixed(size.Y), sim.Unit)}
	return nil
}

// extent is the whole cells around everything in a map but its backdrops.
func extent(m draft.Map) draft.Rect {
	all := draft.Around()
	for _, l := range m.Layers {
		if l.Backdrop {
			continue
		}
		for run := range l.Grid.Runs {
			first := enclosing(run.Tile.Shapes).Union(draft.Rect{Max: l.Grid.Cell}).Offset(run.At)
			all = all.Union(first).Union(first.Offset(draft.Point{X: float64(run.Count-1) * l.Grid.Cell.X}))
		}
		for _, o := range l.Objects {
			all = all.Union(enclosing(o.Parts))
			if o.Tile != nil {
				all = all.Union(enclosing(o.Tile.Shapes))
			}
		}
	}
	if all == draft.Around() {
		return draft.Rect{Max: m.Cell}
	}
	snap := func(p draft.Point, round func(float64) float64) draft.Point {
		return draft.Point{X: round(p.X / m.Cell.X), Y: round(p.Y / m.Cell.Y)}.Times(m.Cell)
	}
	return draft.Rect{Min: snap(all.Min, math.Floor), Max: snap(all.Max, math.Ceil)}
}

func enclosing(parts []draft.Rect) draft.Rect {
	all := draft.Around()
	for _, part := range parts {
		all = all.Union(part)
	}
	return all
}

// offset keeps any two results close enough to subtract, and takes NaN for far away.
func (c *converter) offset(pixels draft.Point) sim.Vec {
	units := func(f float64) sim.Fixed {
		if math.IsNaN(f) {
			return -2 * sim.MaxExtent
		}
		return min(max(levels.ToFixed(f), -2*sim.MaxExtent), 2*sim.MaxExtent)
	}
	return sim.Vec{X: units(pixels.X / c.unit.X), Y: units(-pixels.Y / c.unit.Y)}
}

// box rounds edges, not sizes, so that what touches in the map touches in the level.
func (c *converter) box(r draft.Rect) sim.Box {
	topLeft, bottomRight := c.offset(r.Min.Sub(c.corner)), c.offset(r.Max.Sub(c.corner))
	return sim.Box{Min: sim.Vec{X: topLeft.X, Y: bottomRight.Y}, Max: sim.Vec{X: bottomRight.X, Y: topLeft.Y}}
}

// ourName is a property's name after the mapping, squashed.
func (c *converter) ourName(p draft.Property) string {
	return squash(cmp.Or(c.Properties[fold(p.Name)], p.Name))
}

func (c *converter) propFor(p draft.Property, props []*sim.Prop) int {
	name := c.ourName(p)
	return slices.IndexFunc(props, func(ours *sim.Prop) bool { return squash(ours.Name) == name })
}

func (c *converter) settings(properties []draft.Property) {
	for _, p := range properties {
		switch name, i := c.ourName(p), c.propFor(p, sim.TuningProps[:]); {
		case p.Text != "" && (name == "name" || name == "title"):
			c.level.Name = p.Text
		case name == "hint":
			c.level.Hint = p.Text
		case p.Text != "" && i >= 0:
			if value, err := levels.ParseValue(sim.TuningProps[i], p.Text); err != nil {
				c.say("left out the property %q of the level: %v", p.Name, err)
			} else {
				c.level.Tuning[i] = value.Number
			}
		default:
			c.unusedProperty(p, "the level")
		}
	}
}
