package sim

import "slices"

var directionNames = [...]string{Up: "up", Right: "right", Left: "left", Down: "down"}

// anyFacing is the `facing` of every Directed kind.
var anyFacing = &Prop{
	Name: "facing", Type: ChoiceProp, Choices: []string{"up", "down", "left", "right"},
	Default: Value{Choice: "up"}, Format: secondFormat,
}

func directionProp(help string, dataOnly bool) *Prop {
	return variant(anyFacing, func(p *Prop) { p.Help, p.DataOnly = help, dataOnly })
}

// Facing is the way that a Directed entity points. It is Up for the other kinds.
func (e *Entity) Facing() Direction { return directionNamed(e.Get(anyFacing).Choice) }

// WithFacing returns a copy that points that way. The kind must be Directed.
func (e *Entity) WithFacing(d Direction) *Entity {
	return e.With(anyFacing, Value{Choice: directionNames[d]})
}

func directionNamed(name string) Direction {
	return Direction(max(0, slices.Index(directionNames[:], name)))
}

// turn gives a Directed kind of a fixed size the box that goes with its facing.
func (e *Entity) turn() {
	if !e.Kind.Has(Directed) || e.Kind.Size == (Vec{}) {
		return
	}
	e.Size = e.Kind.Size
	if d := e.Facing(); d == Left || d == Right {
		e.Size = Vec{X: e.Size.Y, Y: e.Size.X}
	}
}

// Flipped returns what a choice becomes when its entity is mirrored: left to right, or else upside down.
func (p *Prop) Flipped(choice string, leftToRight bool) string {
	if p.Mirrored && leftToRight {
		return p.Choices[1-slices.Index(p.Choices, choice)]
	}
	if d := directionNamed(choice); p.original() == anyFacing && (d == Left || d == Right) == leftToRight {
		return directionNames[d.Opposite()]
	}
	return choice
}

// FacingFor is the way that points out of the floor, ceiling or wall that a box sits on, or else Up.
// A box that is taller than wide prefers a wall, and one that is wider than tall never takes one.
func (s *Stage) FacingFor(box Box) Direction {
	size, middle := box.Size(), box.Centre()
	// Each is just outside the side that would be the base.
	bases := [...]Vec{
		Up: {X: middle.X, Y: box.Min.Y - 1}, Down: {X: middle.X, Y: box.Max.Y},
		Right: {X: box.Min.X - 1, Y: middle.Y}, Left: {X: box.Max.X, Y: middle.Y},
	}
	isSolid := func(d Direction) bool { return s.TerrainAt(bases[d]) || bases[d].Y < 0 }
	if size.Y >= size.X && isSolid(Right) != isSolid(Left) && (size.Y > size.X || !isSolid(Up) && !isSolid(Down)) {
		if isSolid(Right) {
			return Right
		}
		return Left
	}
	if isSolid(Down) && !isSolid(Up) {
		return Down
	}
	return Up
}
