package canvas

import "image/color"

// Badge draws the shape of a character, counted from 0: a circle, triangle, square or diamond.
func (c *Canvas) Badge(character int, centre Point, radius float64, col color.NRGBA) {
	at := func(x, y float64) Point { return Point{centre[0] + x*radius, centre[1] + y*radius} }
	switch character {
	case 0:
		c.FillCircle(centre, 0.92*radius, col)
	case 1:
		c.FillPolygon([]Point{at(0, -1.05), at(1.1, 0.85), at(-1.1, 0.85)}, col)
	case 2:
		c.FillRoundRect(SquareAround(centre, 0.84*radius), 0.12*radius, col)
	default:
		c.FillPolygon([]Point{at(0, -1.15), at(1.02, 0), at(0, 1.15), at(-1.02, 0)}, col)
	}
}
