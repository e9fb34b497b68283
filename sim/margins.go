package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Margins is room to add on each side of a level. A negative one takes room away.
type Margins struct{ Left, Right, Bottom, Top Fixed }

// Shift is how far the margins move everything, since the origin stays at the bottom left.
func (m Margins) Shift() Vec { return Vec{X: m.Left, Y: m.Bottom} }

// Growth is what the margins add to a level's size.
func (m Margins) Growth() Vec { return Vec{X: m.Left + m.Right, Y: m.Bottom + m.Top} }

// Plus returns the margins that do both.
func (m Margins) Plus(o Margins) Margins {
	return Margins{m.Left + o.Left, m.Right + o.Right, m.Bottom + o.Bottom, m.Top + o.Top}
}

// Undone returns the margins that undo these.
func (m Margins) Undone() Margins { return Margins{-m.Left, -m.Right, -m.Bottom, -m.Top} }

// String reads "2 more on the left and 1 less at the top".
func (m Margins) String() string {
	var parts []string
	for i, room := range [...]Fixed{m.Left, m.Right, m.Bottom, m.Top} {
		side := [...]string{"on the left", "on the right", "at the bottom", "at the top"}[i]
		if room > 0 {
			parts = append(parts, room.String()+" more "+side)
		} else if room < 0 {
			parts = append(parts, room.Abs().String()+" less "+side)
		}
	}
	return strings.Join(parts, " and ")
}

// Check says why the margins cannot be given to a level.
func (m Margins) Check(l *Level) error {
	size := l.Size.Add(m.Growth())
	if min(size.X, size.Y) < LevelSize.Min || max(size.X, size.Y) > LevelSize.Max {
		return fmt.Errorf("the level would be %v, and each side must be from %v to %v", size, LevelSize.Min, LevelSize.Max)
	}
	if !l.Terrain.Empty() && (m.Left%Unit != 0 || m.Bottom%Unit != 0) {
		return errors.New("terrain moves by whole cells, so the room on the left and below must be whole")
	}
	return nil
}

// WithMargins returns a copy with room added or taken away. Every entity is kept, even one
// that ends up outside. Cells that end up to the left or below are lost. See Margins.Check.
func (l *Level) WithMargins(m Margins) *Level {
	changed := l.Map(func(e *Entity) *Entity { return e.Moved(m.Shift()) })
	changed.Size = l.Size.Add(m.Growth())
	by := CellAt(m.Shift())
	changed.Terrain = Terrain{}.Pasted(l.Terrain, AllCells.Intersect(AllCells.Sub(by)), by)
	changed.Scenery.Pictures = slices.Clone(l.Scenery.Pictures)
	for i, picture := range l.Scenery.Pictures {
		if picture.Size != (Vec{}) { // The others fill the level.
			changed.Scenery.Pictures[i].At = picture.At.Add(m.Shift())
		}
	}
	return changed
}
