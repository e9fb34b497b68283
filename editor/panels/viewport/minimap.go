package viewport

import (
	"image"
	"image/draw"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/sim"
)

// minimap shows the whole level while the camera shows only a part.
type minimap struct {
	// area is empty while the minimap is not shown.
	area    canvas.Rect
	camera  canvas.Camera
	picture *image.RGBA
	level   *sim.Level
	theme   *art.Theme
	images  *images.Set
}

func (v *Viewport) drawMinimap(img *image.RGBA) {
	const longestSide, shortestSide, margin = 160, 24, 10
	t, m, theme := v.tab(), &v.minimap, v.scene.Theme
	level, seen := t.Level(), t.Camera.Visible().Size()
	m.area = (canvas.Rect{})
	if seen.X > level.Size.X/4*3 && seen.Y > level.Size.Y/4*3 {
		return
	}
	side := func(length sim.Fixed) int {
		return int(v.scale * max(shortestSide, longestSide*length.Float()/max(level.Size.X, level.Size.Y).Float()))
	}
	size := image.Pt(side(level.Size.X), side(level.Size.Y))
	if m.picture == nil || m.picture.Rect.Size() != size || m.theme != theme || m.images != t.Images() ||
		m.level != level && t.Gesture() == nil {
		m.level, m.theme, m.picture = level, theme, image.NewRGBA(image.Rectangle{Max: size})
		m.images = t.Images()
		m.camera = canvas.Camera{Size: size}
		m.camera.Fit(level.Bounds(), 0)
		new(art.Renderer).Draw(m.picture, m.camera,
			&art.Scene{World: t.Stage().NewWorld(), Theme: theme, Scale: v.scale / 2, Images: m.images})
	}
	corner := img.Rect.Max.Sub(size).Sub(image.Pt(1, 1).Mul(int(margin * v.scale)))
	place := image.Rectangle{Min: corner, Max: corner.Add(size)}
	draw.Draw(img, place, m.picture, image.Point{}, draw.Src)
	m.area = canvas.RectAt(float64(corner.X), float64(corner.Y), float64(size.X), float64(size.Y))

	c, world := &v.canvas, v.scene.World
	c.StrokeRect(m.area.Grown(v.scale), v.scale, theme.TextMuted)
	c.SetClip(place)
	for character, body := range world.Stage.Characters {
		if body >= 0 && world.Bodies[body].Is(sim.Alive) {
			c.Badge(
				character, m.camera.ToScreen(world.Bodies[body].Box.Centre()).Add(m.area.Min), 3*v.scale,
				theme.Characters[character],
			)
		}
	}
	view := m.camera.BoxToScreen(t.Camera.Visible())
	c.StrokeRect(canvas.Rect{Min: view.Min.Add(m.area.Min), Max: view.Max.Add(m.area.Min)}, 1.5*v.scale, theme.Accent)
	c.SetClip(img.Rect)
}

// steer centres the camera on a point of the minimap.
func (v *Viewport) steer(at canvas.Point) {
	v.pan(canvas.Point{})
	v.tab().Camera.Centre = canvas.InUnits(v.minimap.camera.ToLevel(at.Sub(v.minimap.area.Min)))
}
