package importer

import (
	"cmp"
	"errors"
	"fmt"
	"image"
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
	gallery *gallery
	album   album
	// unit is in pixels, and bounds is the level's place in the map.
	unit    draft.Point
	bounds  draft.Rect
	level   *sim.Level
	terrain terrain
	things  []*thing
	// objects is by key, and holds those that were left out too. A sound map has one for each.
	objects map[string][]draft.Object
	// referenced and paths hold the keys of what something refers to, and of the lines that something follows.
	referenced, paths map[string]bool
	to                destination
	ids               *identities
}

var errTooMuch = errors.New("it makes more than the limit of 100,000 entities")

func convert(m draft.Map, surveys []*survey, r *rules, g *gallery, to destination) (Level, error) {
	c := &converter{
		rules: r, gallery: g, level: emptyLevel(),
		album:   album{images: map[string]*image.RGBA{}, names: names{}, sprites: map[draft.Stamp]string{}},
		terrain: terrain{painted: map[ground]bool{}, pieces: map[ground][]sim.Box{}},
		objects: map[string][]draft.Object{}, referenced: map[string]bool{}, paths: map[string]bool{},
		to: to, ids: newIdentities(to),
	}
	c.level.Name = m.Name
	own, err := exportedIn(m)
	if err != nil {
		return Level{}, err
	}
	c.chooseUnit(m, surveys)
	if err := c.frame(m); err != nil {
		return Level{}, err
	}
	if own != nil {
		m, surveys = c.takeExported(own, m, surveys)
	}
	c.settings(m.Properties)
	c.bakePictures(m, surveys)
	for _, what := range m.Unread {
		c.say("left out %s", what)
	}
	if err := c.layers(surveys); err != nil {
		return Level{}, err
	}
	c.entities()
	c.splitAtTerrain()
	if own != nil {
		c.addExported(own, m)
	}
	_, err = levels.FormatChecked(c.level)
	return Level{Level: c.level, Images: c.album.images, Notes: c.lines(), key: m.Key, ids: c.ids.given}, err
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
	if slices.ContainsFunc(m.Layers, func(l draft.Layer) bool { return l.Grid.Cell == c.unit }) {
		size.Y = math.Ceil(size.Y) // Cells count from the map's top, and ours from the bottom.
		bounds.Max.Y = bounds.Min.Y + size.Y*c.unit.Y
	}
	c.bounds = bounds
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
			first := enclosingShapes(run.Tile.Shapes).Union(run.Tile.Box).Union(draft.Rect{Max: l.Grid.Cell}).Offset(run.At)
			all = all.Union(first).Union(first.Offset(draft.Point{X: float64(run.Count-1) * l.Grid.Cell.X}))
		}
		for _, o := range l.Objects {
			all = all.Union(enclosing(o.Parts))
			if o.Tile != nil {
				all = all.Union(enclosingShapes(o.Tile.Shapes))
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

func enclosingShapes(shapes []draft.Shape) draft.Rect {
	all := draft.Around()
	for _, shape := range shapes {
		all = all.Union(shape.Rect)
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
	corner := draft.Point{X: c.bounds.Min.X, Y: c.bounds.Max.Y}
	topLeft, bottomRight := c.offset(r.Min.Sub(corner)), c.offset(r.Max.Sub(corner))
	return sim.Box{Min: sim.Vec{X: topLeft.X, Y: bottomRight.Y}, Max: sim.Vec{X: bottomRight.X, Y: topLeft.Y}}
}

// ourName is a property's name after the mapping, squashed.
func (c *converter) ourName(p draft.Property) string {
	return squash(cmp.Or(c.Properties[fold(p.Name)], memberName(p)))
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
