// Package art is how a world looks and sounds. The table in kinds.go says it for each kind.
package art

import (
	"cmp"
	"image"
	"strings"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/sim"
)

// Scene is a world and the way to show it.
type Scene struct {
	World *sim.World
	// Lag, from 0 to 1, draws bodies that share of the way back to the previous tick.
	Lag float64
	// Theme is Dark when it is nil.
	Theme *Theme
	// Scale is in device pixels a UI unit, for line widths and text. 0 means 1.
	Scale float64
	// Guides adds what only a designer sees, such as the area that balls start in.
	Guides bool
	// Live is the character being played, from 1; the others look like echoes. With 0, all look alike.
	Live int
	// Hidden, if set, tells the entities that are left out.
	Hidden func(*sim.Entity) bool
	// Selected holds ids, each of which also stands for those below it, as `west` does for `west/door`.
	// While they have wires, all others are dimmed.
	Selected map[string]bool
	// Images are the level's own. With nil, it has the built-in art.
	Images *images.Set
	// Shapes adds the boxes that the rules go by.
	Shapes bool
}

// Frame is the picture that is being drawn. Its scene has a theme and a scale.
type Frame struct {
	Scene
	Canvas *canvas.Canvas
	View   canvas.Projection
	// Visible is the part of the level whose art can reach the picture.
	Visible sim.Box
	// Zoom is in pixels a unit, and Now is the moment shown, in ticks.
	Zoom, Now float64
}

// Renderer draws scenes. Its zero value is ready, and it belongs to one
// goroutine at a time. What it drew before has no effect on a picture.
type Renderer struct {
	Frame
	terrain terrain
	crowds  crowdCache
	balls   ballCache
	// figures are the visible entities by depth, apart from the terrain.
	figures [depths][]figure
	// flying are the bodies that a spring may have thrown.
	flying []*sim.Body
	wiring wiring
	// focused is set while the selection has wires.
	focused bool
	// corners and lamps are scratch.
	corners []canvas.Point
	lamps   []lamp
	// styles is the table, and lastStyle the row that it gave last, for lastKind.
	styles    styleTable
	lastKind  *sim.Kind
	lastStyle *style
	// spriteStyles has, for a row of the table, the style of its entities that have a sprite.
	spriteStyles map[*style]*style
	look         lookCache
	sheets       tileSheets
	// tiled bounds, for each material with a sheet, its cells that are in sight.
	tiled [256]image.Rectangle
	// middle is the picture's centre.
	middle canvas.Point
	// forIcon leaves out wide glows and tags, which the picture's edge would cut.
	forIcon bool
}

// artMargin is how far art reaches out of its entity's box.
const artMargin = 3 * sim.Unit

// Draw paints a scene over the whole of img.
func (r *Renderer) Draw(img *image.RGBA, cam canvas.Camera, scene *Scene) {
	r.DrawOn(canvas.New(img), cam, scene)
}

// DrawOn draws a scene over the whole of a canvas. To draw between its layers, make these calls yourself.
func (r *Renderer) DrawOn(c *canvas.Canvas, cam canvas.Camera, scene *Scene) {
	r.Begin(c, cam, scene)
	r.DrawScenery()
	r.DrawLevel()
	r.DrawLooseBodies()
	r.DrawCharacters()
}

// Begin sets up the Frame, and draws nothing.
func (r *Renderer) Begin(c *canvas.Canvas, cam canvas.Camera, scene *Scene) {
	r.Canvas, r.Scene, r.styles = c, *scene, styles
	level := r.World.Stage.Level
	r.Theme, r.Scale = r.look.themeFor(level.Look(), cmp.Or(scene.Theme, Dark)), cmp.Or(scene.Scale, 1)
	r.middle = canvas.RectOf(image.Rectangle{Max: cam.Size}).Centre()
	r.sheets.follow(r.Images, level.Materials)
	clear(r.tiled[:])
	r.View, r.Visible, r.Zoom = cam.Projection(), cam.Visible().Grown(artMargin), cam.ClampedZoom()
	r.Now = max(0, float64(r.World.Tick())-scene.Lag)
	if r.wiring.stage != r.World.Stage {
		r.wiring = newWiring(r.World.Stage)
	}
	r.gatherFigures()
}

// DrawLevel draws the balls, the terrain, the wires and all that is built in.
func (r *Renderer) DrawLevel() {
	r.focusWires()
	r.drawWiresBehind()
	r.drawBalls()
	r.drawFigures(behindTerrain)
	r.terrain.draw(r)
	r.drawTiles()
	r.drawBuried()
	r.drawWires()
	r.drawPillarLamps()
	r.drawFigures(onTerrain)
}

// DrawLooseBodies draws what falls and is not a character.
func (r *Renderer) DrawLooseBodies() { r.drawFigures(loose) }

// DrawCharacters draws the characters, and over them the blasts, the pictures in front and the shapes.
func (r *Renderer) DrawCharacters() {
	r.drawFigures(characters)
	r.drawFigures(liveCharacter)
	r.drawBlasts()
	r.drawPictures(true)
	if r.Shapes {
		r.drawShapes()
	}
}

// LevelPixels is the visible part of the level's rectangle, with its edges on whole pixels.
func (f *Frame) LevelPixels() image.Rectangle {
	return f.Canvas.Touched(f.View.Rect(f.World.Stage.Level.Bounds()).Grown(-1e-6))
}

// Lagged is where a box that has just moved is seen.
func (f *Frame) Lagged(box sim.Box, moved sim.Vec) canvas.Rect {
	back := f.Lag * f.View.Scale
	return f.View.Rect(box).Offset(-float64(moved.X)*back, float64(moved.Y)*back)
}

// Hides reports whether an entity is left out.
func (s *Scene) Hides(e *sim.Entity) bool { return s.Hidden != nil && s.Hidden(e) }

// selects reports whether an entity, or an instance that it is a member of, is selected.
func (s *Scene) selects(e *sim.Entity) bool {
	for end := len(e.ID); end > 0; end = strings.LastIndexByte(e.ID[:end], '/') {
		if s.Selected[e.ID[:end]] {
			return true
		}
	}
	return false
}

// HidesBody reports whether a body, or its emitter, is left out.
func (s *Scene) HidesBody(body sim.BodyInfo) bool {
	return s.Hides(body.Entity) || body.Emitter != nil && s.Hides(body.Emitter)
}

// since is the number of ticks that have passed after one.
func (f *Frame) since(tick int32) float64 { return max(0, f.Now-float64(tick)) }

// switchNamed returns a switch's state, which is off for an unknown id.
func (f *Frame) switchNamed(id string) sim.Switch {
	if index, found := f.World.Stage.SwitchIndex(id); found {
		return f.World.Switches[index]
	}
	return sim.Switch{}
}
