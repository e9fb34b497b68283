package geom

// Direction is one of the four along the axes.
type Direction uint8

// The directions.
const (
	Up Direction = iota
	Right
	Left
	Down
)

// Horizontally splits a signed distance into a direction and a length.
func Horizontally(dx Fixed) (Direction, Fixed) {
	if dx < 0 {
		return Left, -dx
	}
	return Right, dx
}

// Vertically is Horizontally for the other axis.
func Vertically(dy Fixed) (Direction, Fixed) {
	if dy < 0 {
		return Down, -dy
	}
	return Up, dy
}

var unitSteps = [4]Vec{Up: {0, 1}, Right: {1, 0}, Left: {-1, 0}, Down: {0, -1}}

// Times is a move of that distance.
func (d Direction) Times(distance Fixed) Vec {
	step := unitSteps[d&3]
	return Vec{step.X * distance, step.Y * distance}
}

// Opposite is the way back.
func (d Direction) Opposite() Direction { return Down - d }

// Ahead returns the strip that the box enters when it moves that far.
func (b Box) Ahead(d Direction, distance Fixed) Box {
	switch d {
	case Up:
		b.Min.Y, b.Max.Y = b.Max.Y, b.Max.Y+distance
	case Right:
		b.Min.X, b.Max.X = b.Max.X, b.Max.X+distance
	case Left:
		b.Min.X, b.Max.X = b.Min.X-distance, b.Min.X
	default:
		b.Min.Y, b.Max.Y = b.Min.Y-distance, b.Min.Y
	}
	return b
}

// GapTo is how far the box moves before it touches o; negative once past that.
func (b Box) GapTo(o Box, d Direction) Fixed {
	switch d {
	case Up:
		return o.Min.Y - b.Max.Y
	case Right:
		return o.Min.X - b.Max.X
	case Left:
		return b.Min.X - o.Max.X
	default:
		return b.Min.Y - o.Max.Y
	}
}
