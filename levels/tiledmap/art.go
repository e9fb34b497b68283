package tiledmap

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/levels/textfile"
	"retake/sim"
)

// flippedHorizontally is a bit of a global tile id.
const flippedHorizontally = 1 << 31

// strip is the frames of a clip as a tileset. It has drawn into it what Tiled cannot say of an object.
type strip struct {
	sim.Clip
	// size is a tile's, and at is where the frame is in it.
	size image.Point
	at   canvas.Placement
	// terrainView is set for what shows only on the terrain. It leads from the level to the tile.
	terrainView canvas.Projection
}

func plainStrip(clip sim.Clip, first *canvas.Bitmap, opacity float64) strip {
	whole := canvas.RectOf(image.Rectangle{Max: first.Size()})
	return strip{Clip: clip, size: first.Size(), at: canvas.Placement{Rect: whole, Opacity: opacity}}
}

// fitted returns the scale, at most the one wanted, at which frames of that size are within the limits of an image.
func fitted(size canvas.Rect, frames int32, wanted float64) (scale float64, pixels image.Point) {
	width, height := size.Width()*float64(frames), size.Height()
	scale = min(wanted, images.MaxSide/max(width, height), math.Sqrt(images.MaxPixels/(width*height)))
	whole := func(length float64) int { return max(1, int(length*scale+1e-6)) }
	return scale, image.Pt(whole(size.Width()), whole(height))
}

// stripOver shows all that a placement draws in an area of the map, at the frame's own resolution.
func stripOver(area canvas.Rect, clip sim.Clip, first *canvas.Bitmap, at canvas.Placement) (strip, float64) {
	own := max(float64(first.Size().X)/at.Width(), float64(first.Size().Y)/at.Height())
	scale, size := fitted(area, clip.Frames, own)
	at.Rect = canvas.Rect{Min: at.Min.Sub(area.Min).Mul(scale), Max: at.Max.Sub(area.Min).Mul(scale)}
	return strip{Clip: clip, size: size, at: at}, scale
}

func (x *exporter) gidOf(s strip) uint32 {
	if x.gids[s] != 0 {
		return x.gids[s]
	}
	frames := int(s.Frames)
	var shown animation
	for i := range frames {
		if frames > 1 && s.FPS > 0 {
			shown = append(shown, frame{i, int(math.Round(1000 / s.FPS.Float()))})
		}
	}
	whole, _ := x.set.Get(s.Image) // A frame of it is there.
	img := x.encodeOnce(drawing{whole, s}, func() *image.RGBA { return x.drawStrip(s) })
	set := x.addTileset(s.Image, img, image.Pt(frames, 1))
	if shown != nil {
		set.Tiles = []tile{{Animation: shown}}
	}
	x.gids[s] = set.FirstGID
	return set.FirstGID
}

func (x *exporter) drawStrip(s strip) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(s.Frames)*s.size.X, s.size.Y))
	for i := range int(s.Frames) {
		tile := img.SubImage(image.Rectangle{Max: s.size}.Add(image.Pt(i*s.size.X, 0))).(*image.RGBA)
		tile.Rect = image.Rectangle{Max: s.size}
		x.drawFrame(canvas.New(tile), s, i)
	}
	return img
}

func (x *exporter) drawFrame(c *canvas.Canvas, s strip, number int) {
	bitmap, _ := x.set.Frame(s.Clip, number) // The first is there, so all are.
	if s.terrainView == (canvas.Projection{}) {
		c.DrawBitmap(bitmap, s.at)
		return
	}
	for run := range x.level.Terrain.Runs(sim.AllCells) {
		c.SetClip(canvas.PixelsOf(s.terrainView.Rect(sim.CellBox(run.Area()))))
		c.DrawBitmap(bitmap, s.at)
	}
}

// tileObject hangs from its bottom-left corner, and turns about that.
func (x *exporter) tileObject(s strip, at canvas.Placement) object {
	o := rectangle(x.newObjectID(), at.Rect)
	arm := canvas.Point{-at.Width() / 2, at.Height() / 2}
	corner := at.Centre().Add(mgl64.Rotate2D(mgl64.DegToRad(at.Degrees)).Mul2x1(arm))
	o.X, o.Y, o.Rotation, o.GID = number(corner[0]), number(corner[1]), number(at.Degrees), x.gidOf(s)
	if at.Mirrored {
		o.GID |= flippedHorizontally
	}
	return o
}

func (x *exporter) addArtLayer(l *layer) {
	l.Locked, l.Properties = true, properties{bare(ArtProperty, "bool", "true")}
	x.addLayer(l)
}

// addSprites keeps sprites apart from their entities, whose boxes they need not fit.
func (x *exporter) addSprites() {
	l := newObjectLayer("sprites")
	for _, e := range x.level.Entities {
		sprite := e.Get(sim.OwnSprite).Sprite
		if sprite == nil {
			continue
		}
		clip := sprite.Clip
		if resting := e.Kind.SpriteStates(); len(resting) > 0 && sprite.States[resting[0]] != (sim.Clip{}) {
			clip = sprite.States[resting[0]]
		}
		first, _ := x.set.Frame(clip, 0)
		if first == nil {
			continue
		}
		at, has := art.SpritePlace(e, first, x.view)
		if !has || at.Empty() {
			continue
		}
		s := plainStrip(clip, first, at.Opacity)
		if sprite.Tile {
			box := x.view.Rect(e.Box())
			s, _ = stripOver(box, clip, first, at)
			at = canvas.Placement{Rect: box}
		}
		o := x.tileObject(s, at)
		o.Properties = properties{x.link("entity", e.ID)}
		l.Objects = append(l.Objects, o)
	}
	if len(l.Objects) > 0 {
		x.addArtLayer(l)
	}
}

// addPictures gives each a layer, which is what has parallax in Tiled.
func (x *exporter) addPictures(front bool) {
	for _, p := range x.level.Scenery.Pictures {
		first, _ := x.set.Frame(p.Clip, 0)
		if p.Front != front || first == nil {
			continue
		}
		at, l := art.PicturePlace(&p, x.level, first, x.view), newObjectLayer(textfile.Stem(p.Image))
		at.Opacity = 1
		switch area := at.Reach(x.view.Rect(x.level.Bounds())); {
		case p.OnTerrain && area.Empty():
			continue
		case p.OnTerrain:
			s, scale := stripOver(area, p.Clip, first, at)
			s.terrainView = canvas.Projection{Origin: x.view.Origin.Sub(area.Min).Mul(scale), Scale: x.view.Scale * scale}
			l.Objects = []object{x.tileObject(s, canvas.Placement{Rect: area})}
		case p.RepeatX || p.RepeatY:
			l = x.repeatingLayer(p, first, at)
		default:
			l.Objects = []object{x.tileObject(plainStrip(p.Clip, first, 1), at)}
		}
		l.Opacity = number(p.Opacity.Float())
		l.ParallaxX, l.ParallaxY = new(number(p.Parallax.X.Float())), new(number(p.Parallax.Y.Float()))
		x.addArtLayer(l)
	}
}

// repeatingLayer is an image layer, since only those repeat. They cannot be scaled, turned or animated.
func (x *exporter) repeatingLayer(p sim.Picture, first *canvas.Bitmap, at canvas.Placement) *layer {
	scale, size := fitted(at.Rect, 1, 1)
	if p.Rotate != 0 || p.Frames > 1 {
		x.note("the picture %q repeats, so the map shows only its first frame, upright", p.Image)
	}
	if scale < 1 {
		x.note("the picture %q repeats, and the map shows it smaller, for the limit of an image", p.Image)
	}
	l := newLayer("imagelayer", "imagelayer", textfile.Stem(p.Image))
	l.withImage = showing(x.add(p.Image, x.encode(stretched(first, size, p.Mirror))))
	l.OffsetX, l.OffsetY, l.RepeatX, l.RepeatY = number(at.Min[0]), number(at.Min[1]), flag(p.RepeatX), flag(p.RepeatY)
	return l
}
