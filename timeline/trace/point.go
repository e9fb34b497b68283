package trace

import (
	"math"

	"retake/sim"
)

// point is in a log's own numbers, or in the steps of a sim.Fixed.
type point struct{ x, y float64 }

func pointOf(v sim.Vec) point { return point{float64(v.X), float64(v.Y)} }

func (p point) plus(o point) point { return point{p.x + o.x, p.y + o.y} }

func (p point) minus(o point) point { return point{p.x - o.x, p.y - o.y} }

func (p point) times(f float64) point { return point{p.x * f, p.y * f} }

func (p point) toward(o point, share float64) point { return p.minus(p.minus(o).times(share)) }

func (p point) length() float64 { return math.Sqrt(float64(p.x*p.x) + float64(p.y*p.y)) }

func (p point) finite() bool { return finite(p.x) && finite(p.y) }

func (p point) String() string { return "(" + spellNumber(p.x) + ", " + spellNumber(p.y) + ")" }
