package canvas

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"retake/sim"
)

// The limits of Camera.Zoom.
const (
	minZoom = 1.0 / 64
	maxZoom = 1024
)

// Reach bounds a camera's coordinates, so that any two can be added or subtracted as a sim.Fixed.
const Reach = 2 * float64(sim.MaxExtent/sim.Unit)

// Camera maps between a level and the screen.
type Camera struct {
	// Centre is the place in the middle of the screen, in level units.
	Centre mgl64.Vec2
	// Zoom is in device pixels a unit.
	Zoom float64
	Size image.Point
}

// Projection is a Camera worked out for sim.Fixed coordinates.
type Projection struct {
	Origin Point
	Scale  float64
}

// Point returns where a place is drawn.
func (p *Projection) Point(v sim.Vec) Point {
	return Point{p.Origin[0] + float64(v.X)*p.Scale, p.Origin[1] - float64(v.Y)*p.Scale}
}

// Rect returns where a box is drawn.
func (p *Projection) Rect(b sim.Box) Rect {
	return Rect{p.Point(sim.Vec{X: b.Min.X, Y: b.Max.Y}), p.Point(sim.Vec{X: b.Max.X, Y: b.Min.Y})}
}

// Projection is faster than ToScreen for many places.
func (c Camera) Projection() Projection {
	return Projection{c.middle().Sub(Flipped(c.Centre).Mul(c.ClampedZoom())), c.ClampedZoom() / float64(sim.Unit)}
}

// ClampedZoom is Zoom within its limits.
func (c Camera) ClampedZoom() float64 { return Clamp(c.Zoom, minZoom, maxZoom) }

func (c Camera) middle() Point { return Point{float64(c.Size.X), float64(c.Size.Y)}.Mul(0.5) }

func (c Camera) unitsAt(p Point) mgl64.Vec2 {
	return c.Centre.Add(Flipped(p.Sub(c.middle())).Mul(1 / c.ClampedZoom()))
}

// Flipped converts between y up and y down.
func Flipped(v mgl64.Vec2) mgl64.Vec2 { return mgl64.Vec2{v[0], -v[1]} }

// InUnits converts a vector to level units.
func InUnits(v sim.Vec) mgl64.Vec2 { return mgl64.Vec2{v.X.Float(), v.Y.Float()} }

func withinReach(v mgl64.Vec2) mgl64.Vec2 {
	return mgl64.Vec2{Clamp(v[0], -Reach, Reach), Clamp(v[1], -Reach, Reach)}
}

// ToScreen returns where a place in the level is drawn.
func (c Camera) ToScreen(v sim.Vec) Point { return new(c.Projection()).Point(v) }

// BoxToScreen returns where a box is drawn.
func (c Camera) BoxToScreen(b sim.Box) Rect { return new(c.Projection()).Rect(b) }

// ToLevel returns the place under a pixel, clamped so that it never overflows.
func (c Camera) ToLevel(p Point) sim.Vec {
	at := withinReach(c.unitsAt(p)).Mul(float64(sim.Unit))
	return sim.Vec{X: sim.Fixed(math.Round(at[0])), Y: sim.Fixed(math.Round(at[1]))}
}

// Visible is the part of the level that is on screen.
func (c Camera) Visible() sim.Box {
	return sim.Box{Min: c.ToLevel(Point{0, float64(c.Size.Y)}), Max: c.ToLevel(Point{float64(c.Size.X), 0})}
}

// Fit centres a box and shows it as large as it fits inside a margin.
func (c *Camera) Fit(box sim.Box, marginPixels float64) {
	low, high := InUnits(box.Min), InUnits(box.Max)
	c.Centre, c.Zoom = low.Add(high).Mul(0.5), maxZoom
	for axis, pixels := range c.middle().Mul(2) {
		if extent := high[axis] - low[axis]; extent > 0 {
			room := max(pixels-2*marginPixels, pixels/2)
			c.Zoom = Clamp(room/extent, minZoom, c.Zoom)
		}
	}
}

// ZoomAt magnifies by a factor, and holds the place under p.
func (c *Camera) ZoomAt(p Point, factor float64) {
	held := c.unitsAt(p)
	c.Zoom = Clamp(c.ClampedZoom()*factor, minZoom, maxZoom)
	c.Centre = withinReach(c.Centre.Add(held.Sub(c.unitsAt(p))))
}

// Pan moves the picture by that many pixels, as a hand that drags it does.
func (c *Camera) Pan(byPixels Point) { c.Centre = withinReach(c.unitsAt(c.middle().Sub(byPixels))) }
