package sim

import "slices"

// Direction is the way that an entity points.
type Direction = direction

// The directions.
const Up, Right, Left, Down = up, right, left, down

var directionNames = [...]string{up: "up", right: "right", left: "left", down: "down"}

// anyFacing is the `facing` of every Directed kind.
var anyFacing = &Prop{
	Name: "facing", Type: ChoiceProp, Choices: []string{"up", "down", "left", "right"},
	Default: Value{Choice: "up"}, Format: 2,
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
	if d := e.Facing(); d == left || d == right {
		e.Size = Vec{X: e.Size.Y, Y: e.Size.X}
	}
}

// Flipped returns what a choice becomes when its entity is mirrored: left to right, or else upside down.
func (p *Prop) Flipped(choice string, leftToRight bool) string {
	if p.Mirrored && leftToRight {
		return p.Choices[1-slices.Index(p.Choices, choice)]
	}
	if d := directionNamed(choice); p.original() == anyFacing && (d == left || d == right) == leftToRight {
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
		up: {X: middle.X, Y: box.Min.Y - 1}, down: {X: middle.X, Y: box.Max.Y},
		right: {X: box.Min.X - 1, Y: middle.Y}, left: {X: box.Max.X, Y: middle.Y},
	}
	isSolid := func(d direction) bool { return s.TerrainAt(bases[d]) || bases[d].Y < 0 }
	if size.Y >= size.X && isSolid(right) != isSolid(left) && (size.Y > size.X || !isSolid(up) && !isSolid(down)) {
		if isSolid(right) {
			return right
		}
		return left
	}
	if isSolid(down) && !isSolid(up) {
		return down
	}
	return up
}
