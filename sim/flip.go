package sim

import "slices"

// Flipped returns the entity mirrored within a box, left to right or else upside down. Its place,
// travel, path and facing follow, and a prefab's members do so too.
func (e *Entity) Flipped(within Box, leftToRight bool) *Entity {
	mirror := func(v Vec) Vec {
		if leftToRight {
			return Vec{X: -v.X, Y: v.Y}
		}
		return Vec{X: v.X, Y: -v.Y}
	}
	extent := e.Size
	if e.Kind.IsPrefab() {
		extent = e.Kind.FlipArea()
	}
	at, turnedBy := within.Min.Add(within.Max).Sub(e.At).Sub(extent), flipY
	if leftToRight {
		at.Y, turnedBy = e.At.Y, flipX
	} else {
		at.X = e.At.X
	}
	for _, p := range e.Kind.Props {
		v := e.Get(p)
		switch {
		case p == turnedBy:
			v.Flag = !v.Flag
		case p.original() == Mirror && leftToRight && e.Get(OwnSprite).Sprite != nil && !e.Kind.Has(Animated|Directed):
			v.Flag = !v.Flag
		case p.Type == PointProp:
			v.Vec = at
		case p.Type == OffsetProp:
			v.Vec = mirror(v.Vec)
		case p.Type == ChoiceProp:
			v.Choice = p.Flipped(v.Choice, leftToRight)
		case p.Type == PathProp:
			v.Path = slices.Clone(v.Path)
			for i, point := range v.Path {
				v.Path[i] = mirror(point)
			}
		}
		e = e.With(p, v)
	}
	return e
}

// Moved returns a copy that is that much further on.
func (e *Entity) Moved(by Vec) *Entity { return e.With(At, Value{Vec: e.At.Add(by)}) }

// BoundsOf is the box around some entities, of which there must be at least one.
func BoundsOf(entities []*Entity) Box {
	bounds := entities[0].Box()
	for _, e := range entities[1:] {
		bounds = bounds.Union(e.Box())
	}
	return bounds
}
