package sim

// Vec is a point, an offset or a size. Y is up.
type Vec struct{ X, Y Fixed }

// Add returns v+o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v-o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Length is rounded down.
func (v Vec) Length() Fixed {
	return Fixed(squareRoot(v.squared()))
}

// String gives the pair as a level file writes it.
func (v Vec) String() string { return "[" + v.X.String() + ", " + v.Y.String() + "]" }

// Box is an axis-aligned rectangle. Boxes that only touch do not overlap.
type Box struct{ Min, Max Vec }

// BoxAt returns the box whose bottom-left corner is at.
func BoxAt(at, size Vec) Box { return Box{at, at.Add(size)} }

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

// intersection is empty where the boxes do not overlap.
func (b Box) intersection(o Box) Box {
	return Box{
		Vec{max(b.Min.X, o.Min.X), max(b.Min.Y, o.Min.Y)},
		Vec{min(b.Max.X, o.Max.X), min(b.Max.Y, o.Max.Y)},
	}
}

func (b Box) empty() bool { return b.Min.X >= b.Max.X || b.Min.Y >= b.Max.Y }

type direction uint8

const (
	up direction = iota
	right
	left
	down
)

// horizontally splits a signed distance into a direction and a length.
func horizontally(dx Fixed) (direction, Fixed) {
	if dx < 0 {
		return left, -dx
	}
	return right, dx
}

func vertically(dy Fixed) (direction, Fixed) {
	if dy < 0 {
		return down, -dy
	}
	return up, dy
}

var unitSteps = [4]Vec{up: {0, 1}, right: {1, 0}, left: {-1, 0}, down: {0, -1}}

func (d direction) times(distance Fixed) Vec {
	step := unitSteps[d&3]
	return Vec{step.X * distance, step.Y * distance}
}

func (d direction) opposite() direction { return down - d }

// ahead returns the strip that the box enters when it moves that far.
func (b Box) ahead(d direction, distance Fixed) Box {
	switch d {
	case up:
		b.Min.Y, b.Max.Y = b.Max.Y, b.Max.Y+distance
	case right:
		b.Min.X, b.Max.X = b.Max.X, b.Max.X+distance
	case left:
		b.Min.X, b.Max.X = b.Min.X-distance, b.Min.X
	default:
		b.Min.Y, b.Max.Y = b.Min.Y-distance, b.Min.Y
	}
	return b
}

// gapTo is how far the box moves before it touches o; negative once past that.
func (b Box) gapTo(o Box, d direction) Fixed {
	switch d {
	case up:
		return o.Min.Y - b.Max.Y
	case right:
		return o.Min.X - b.Max.X
	case left:
		return b.Min.X - o.Max.X
	default:
		return b.Min.Y - o.Max.Y
	}
}

func (b Box) standsOn(o Box) bool {
	return b.Min.Y == o.Max.Y && b.Min.X < o.Max.X && o.Min.X < b.Max.X
}
