package viewport

import (
	"image"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/sim"
)

// minimap shows the whole level while the camera shows only a part. In a recording it would hide the character.
type minimap struct {
	// area is empty while the minimap is not shown.
	area    canvas.Rect
	camera  canvas.Camera
	picture canvas.Layer
	scale   float64
	level   *sim.Level
	theme   *art.Theme
	images  *images.Set
}

func (m *minimap) contains(p canvas.Point) bool { return !m.area.Empty() && m.area.Contains(p) }

// placeMinimap comes before the overlays, which show no hover under it.
func (v *Viewport) placeMinimap() {
	const longestSide, shortestSide, margin = 160, 24, 10
	t, m := v.tab(), &v.minimap
	level, seen := t.Level(), t.Camera.Visible().Size()
	m.area = canvas.Rect{}
	if t.Live() || seen.X > level.Size.X/4*3 && seen.Y > level.Size.Y/4*3 {
		return
	}
	side := func(length sim.Fixed) int {
		return int(v.scale * max(shortestSide, longestSide*length.Float()/max(level.Size.X, level.Size.Y).Float()))
	}
	size := image.Pt(side(level.Size.X), side(level.Size.Y))
	corner := v.canvas.Size().Sub(size).Sub(image.Pt(1, 1).Mul(int(margin * v.scale)))
	m.area = canvas.RectOf(image.Rectangle{Min: corner, Max: corner.Add(size)})
}

func (v *Viewport) drawMinimap() {
	t, m, theme := v.tab(), &v.minimap, v.scene.Theme
	if m.area.Empty() {
		return
	}
	place := canvas.PixelsOf(m.area)
	level, size := t.Level(), place.Size()
	if m.camera.Size != size || m.scale != v.scale || m.theme != theme || m.images != t.Images() ||
		m.level != level && t.Gesture() == nil {
		m.level, m.theme, m.images, m.scale = level, theme, t.Images(), v.scale
		m.camera = canvas.Camera{Size: size}
		m.camera.Fit(level.Bounds(), 0)
		scene := &art.Scene{World: t.Stage().NewWorld(), Theme: theme, Scale: v.scale / 2, Images: m.images}
		m.picture.Repaint(image.Rectangle{Max: size}, func(c *canvas.Canvas) { new(art.Renderer).DrawOn(c, m.camera, scene) })
	}
	v.canvas.Overlay(&m.picture, place.Min)

	c, world := v.canvas, v.scene.World
	c.StrokeRect(m.area.Grown(v.scale), v.scale, theme.TextMuted)
	defer c.SetClip(c.Clip())
	c.SetClip(place)
	for character, body := range world.Stage.Characters {
		if body >= 0 && world.Bodies[body].Is(sim.Alive) {
			at := m.camera.ToScreen(world.Bodies[body].Box.Centre()).Add(m.area.Min)
			c.Badge(character, at, 3*v.scale, theme.Characters[character])
		}
	}
	view := m.camera.BoxToScreen(t.Camera.Visible()).Offset(m.area.Min.X(), m.area.Min.Y())
	c.StrokeRect(view, 1.5*v.scale, theme.Accent)
}

// steer centres the camera on a point of the minimap.
func (v *Viewport) steer(at canvas.Point) {
	v.pan(canvas.Point{})
	v.tab().Camera.Centre = canvas.InUnits(v.minimap.camera.ToLevel(at.Sub(v.minimap.area.Min)))
}
