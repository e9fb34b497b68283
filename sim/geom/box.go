package geom

// Vec is a point, an offset or a size. Y is up.
type Vec struct{ X, Y Fixed }

// Add returns v+o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v-o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Length is rounded down.
func (v Vec) Length() Fixed {
	return Fixed(SquareRoot(v.LengthSquared()))
}

// LengthSquared is exact.
func (v Vec) LengthSquared() int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }

// Clamped limits each coordinate to limit either way.
func (v Vec) Clamped(limit Fixed) Vec {
	return Vec{min(max(v.X, -limit), limit), min(max(v.Y, -limit), limit)}
}

// String gives the pair as a level file writes it.
func (v Vec) String() string { return "[" + v.X.String() + ", " + v.Y.String() + "]" }

// Box is an axis-aligned rectangle. Boxes that only touch do not overlap.
type Box struct{ Min, Max Vec }

// Around returns the square that reaches that far from a centre.
func Around(centre Vec, reach Fixed) Box { return Box{centre, centre}.Grown(reach) }

// Size returns width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Centre is rounded toward Min.
func (b Box) Centre() Vec {
	return Vec{b.Min.X + (b.Max.X-b.Min.X)/2, b.Min.Y + (b.Max.Y-b.Min.Y)/2}
}

// Overlaps reports whether the interiors meet.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

// Contains counts the edges as inside.
func (b Box) Contains(p Vec) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// Holds reports whether all of o is inside b.
func (b Box) Holds(o Box) bool {
	return b.Min.X <= o.Min.X && o.Max.X <= b.Max.X && b.Min.Y <= o.Min.Y && o.Max.Y <= b.Max.Y
}

// Offset returns the box moved by v.
func (b Box) Offset(v Vec) Box { return Box{b.Min.Add(v), b.Max.Add(v)} }

// Grown returns the box with a margin on every side.
func (b Box) Grown(margin Fixed) Box {
	return Box{b.Min.Sub(Vec{margin, margin}), b.Max.Add(Vec{margin, margin})}
}

// Union returns the smallest box that holds both.
func (b Box) Union(o Box) Box {
	return Box{
		Vec{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)},
		Vec{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)},
	}
}

// Intersection is empty where the boxes do not overlap.
func (b Box) Intersection(o Box) Box {
	return Box{
		Vec{max(b.Min.X, o.Min.X), max(b.Min.Y, o.Min.Y)},
		Vec{min(b.Max.X, o.Max.X), min(b.Max.Y, o.Max.Y)},
	}
}

// NearestTo returns the point of the box that is nearest to p.
func (b Box) NearestTo(p Vec) Vec {
	return Vec{min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y)}
}

// StandsOn reports whether some of the box's bottom lies on o's top.
func (b Box) StandsOn(o Box) bool {
	return b.Min.Y == o.Max.Y && b.Min.X < o.Max.X && o.Min.X < b.Max.X
}

// CouldSkip reports whether a move is longer than the box, which could then pass over something thin.
func (b Box) CouldSkip(moved Vec) bool {
	size := b.Size()
	return moved.X.Abs() > size.X || moved.Y.Abs() > size.Y
}

// Empty reports whether the box has no inside.
func (b Box) Empty() bool { return b.Min.X >= b.Max.X || b.Min.Y >= b.Max.Y }
