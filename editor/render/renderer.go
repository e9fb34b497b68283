// Package render draws levels, replays and overlays.
package render

import (
	"cmp"
	"image"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

// Renderer draws scenes. Its zero value is ready, and it belongs to one
// goroutine at a time. What it drew before has no effect on a picture.
type Renderer struct {
	canvas  canvas.Canvas
	layer   canvas.Layer
	terrain terrain
	strokes canvas.Strokes
	stamps  stamps
	rounds  rounds
	// figures are the visible entities by depth, apart from solid platforms.
	figures [depths][]figure
	// driven are the entities that have links, and rising the bodies that a spring may have thrown.
	driven []*sim.Entity
	rising []*sim.Body
	// marked holds the screen cells that have a desync marker.
	marked map[image.Point]bool

	// The rest describes the picture that is being drawn.
	scene   *Scene
	world   *sim.World
	theme   *art.Theme
	view    canvas.Projection
	visible sim.Box
	// zoom is in pixels a unit, and scale in pixels a UI unit.
	zoom, scale float64
	// now is the moment shown, in ticks.
	now float64
	// cutOut is set for an icon, where a wide glow would end at the edge of the picture.
	cutOut bool
}

// artMargin is how far art reaches out of its entity's box.
const artMargin = 3 * sim.Unit

// Draw paints a scene over the whole of img.
func (r *Renderer) Draw(img *image.RGBA, cam canvas.Camera, scene *Scene) {
	r.begin(img, cam, scene)
	r.drawScenery()
	if scene.Guides {
		r.drawGrid()
	}
	r.drawBalls()
	r.drawFigures(behindTerrain)
	r.terrain.draw(r)
	r.drawBuriedPillars()
	r.drawWires()
	r.drawFigures(onTerrain)
	if scene.Guides {
		r.drawGuides()
	}
	r.drawPaths()
	r.drawFigures(loose)
	r.drawGhosts()
	r.drawFigures(echoes)
	r.drawFigures(foremost)
	r.drawBlasts()
	r.drawMarkers()
}

func (r *Renderer) begin(img *image.RGBA, cam canvas.Camera, scene *Scene) {
	r.canvas.Reset(img)
	r.scene, r.world, r.theme = scene, scene.World, cmp.Or(scene.Theme, art.Dark)
	r.view, r.visible = cam.Projection(), cam.Visible().Grown(artMargin)
	r.zoom, r.scale = cam.ClampedZoom(), cmp.Or(scene.Scale, 1)
	r.now = max(0, float64(r.world.Tick())-scene.Lag)
	r.gatherFigures()
}

// levelBrush has its origin at the level's.
func (r *Renderer) levelBrush() canvas.Pen { return canvas.NewPen(&r.canvas, r.view.Origin, r.zoom) }

// levelPixels is the level's rectangle, with its edges on whole pixels.
func (r *Renderer) levelPixels() image.Rectangle {
	return r.canvas.Touched(r.view.Rect(r.world.Stage.Level.Bounds()).Grown(-1e-6))
}

// since is the number of ticks that have passed after one.
func (r *Renderer) since(tick int32) float64 { return max(0, r.now-float64(tick)) }

func (r *Renderer) hides(e *sim.Entity) bool { return len(r.scene.Hidden) > 0 && r.scene.Hidden[e.ID] }

func (r *Renderer) hidesBody(body sim.BodyInfo) bool {
	return r.hides(body.Entity) || body.Emitter != nil && r.hides(body.Emitter)
}

// switchNamed returns a switch's state, which is off for an unknown id.
func (r *Renderer) switchNamed(id string) sim.Switch {
	if index, found := r.world.Stage.SwitchIndex(id); found {
		return r.world.Switches[index]
	}
	return sim.Switch{}
}
