package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"retake/sim"
)

// The limits of Camera.Zoom.
const (
	MinZoom = 1.0 / 64
	MaxZoom = 1024
)

// reach bounds a camera's coordinates, so that any two can be added or subtracted as a sim.Fixed.
const reach = 2 * float64(sim.MaxExtent/sim.Unit)

// Camera maps between a level and the screen.
type Camera struct {
	// Centre is the place in the middle of the screen, in level units.
	Centre mgl64.Vec2
	// Zoom is in device pixels a unit.
	Zoom float64
	Size image.Point
}

// projection is a Camera worked out for sim.Fixed coordinates.
type projection struct {
	origin Point
	scale  float64
}

func (p *projection) point(v sim.Vec) Point {
	return Point{p.origin[0] + float64(v.X)*p.scale, p.origin[1] - float64(v.Y)*p.scale}
}

func (p *projection) rect(b sim.Box) Rect {
	return Rect{p.point(sim.Vec{X: b.Min.X, Y: b.Max.Y}), p.point(sim.Vec{X: b.Max.X, Y: b.Min.Y})}
}

func (c Camera) projection() *projection {
	return &projection{c.middle().Sub(flipped(c.Centre).Mul(c.zoom())), c.zoom() / float64(sim.Unit)}
}

func (c Camera) zoom() float64 { return clamp(c.Zoom, MinZoom, MaxZoom) }

func (c Camera) middle() Point { return Point{float64(c.Size.X), float64(c.Size.Y)}.Mul(0.5) }

func (c Camera) unitsAt(p Point) mgl64.Vec2 {
	return c.Centre.Add(flipped(p.Sub(c.middle())).Mul(1 / c.zoom()))
}

func flipped(v mgl64.Vec2) mgl64.Vec2 { return mgl64.Vec2{v[0], -v[1]} }

func inUnits(v sim.Vec) mgl64.Vec2 { return mgl64.Vec2{v.X.Float(), v.Y.Float()} }

func withinReach(v mgl64.Vec2) mgl64.Vec2 {
	return mgl64.Vec2{clamp(v[0], -reach, reach), clamp(v[1], -reach, reach)}
}

// ToScreen returns where a place in the level is drawn.
func (c Camera) ToScreen(v sim.Vec) Point { return c.projection().point(v) }

// BoxToScreen returns where a box is drawn.
func (c Camera) BoxToScreen(b sim.Box) Rect { return c.projection().rect(b) }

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
	low, high := inUnits(box.Min), inUnits(box.Max)
	c.Centre, c.Zoom = low.Add(high).Mul(0.5), MaxZoom
	for axis, pixels := range c.middle().Mul(2) {
		if extent := high[axis] - low[axis]; extent > 0 {
			room := max(pixels-2*marginPixels, pixels/2)
			c.Zoom = clamp(room/extent, MinZoom, c.Zoom)
		}
	}
}

// ZoomAt magnifies by a factor, and holds the place under p.
func (c *Camera) ZoomAt(p Point, factor float64) {
	held := c.unitsAt(p)
	c.Zoom = clamp(c.zoom()*factor, MinZoom, MaxZoom)
	c.Centre = withinReach(c.Centre.Add(held.Sub(c.unitsAt(p))))
}

// Pan moves the picture by that many pixels, as a hand that drags it does.
func (c *Camera) Pan(byPixels Point) { c.Centre = withinReach(c.unitsAt(c.middle().Sub(byPixels))) }
