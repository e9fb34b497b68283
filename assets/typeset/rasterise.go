//go:build !js

package typeset

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"retake/assets/bitmap"
)

// farthestReach is how far a glyph may lie from its pen, in text sizes. A broken font can claim anything.
const farthestReach = 12

type shapedGlyph struct {
	face *font.Face
	id   int
}

// data returns the glyph's outline, or else its picture.
func (g shapedGlyph) data() (outline []font.Segment, pngFile []byte) {
	switch data := g.face.GlyphData(font.GID(g.id)).(type) {
	case font.GlyphOutline:
		return data.Segments, nil
	case font.GlyphSVG:
		return data.Outline.Segments, nil
	case font.GlyphBitmap:
		if data.Format == font.PNG {
			return nil, data.Data
		}
		if data.Outline != nil {
			return data.Outline.Segments, nil
		}
	}
	return nil, nil
}

func (g shapedGlyph) rasterise(size, offset float64) (picture *Picture) {
	shaper.Lock()
	defer shaper.Unlock()
	survives(func() {
		scale := size / float64(g.face.Upem())
		if outline, pngFile := g.data(); pngFile != nil {
			extents, _ := g.face.GlyphExtents(font.GID(g.id))
			picture = scaled(pngFile, extents, scale, reachOf(size))
		} else {
			picture = filled(outline, float32(scale), float32(offset), reachOf(size))
		}
	})
	if picture == nil {
		return rasteriseBuiltIn(noCharacter, size, offset)
	}
	return picture
}

// noCharacter is in no font.
const noCharacter = '\uffff'

func reachOf(size float64) image.Rectangle {
	return image.Rectangle{}.Inset(-int(farthestReach * size))
}

// scaled returns nil if the picture is broken.
func scaled(pngFile []byte, at font.GlyphExtents, scale float64, reach image.Rectangle) *Picture {
	pixels := func(units float32) int { return int(math.Round(float64(units) * scale)) }
	bounds := image.Rect(0, 0, max(1, pixels(at.Width)), max(1, pixels(-at.Height)))
	bounds = bounds.Add(image.Pt(pixels(at.XBearing), pixels(-at.YBearing)))
	source, err := png.Decode(bytes.NewReader(pngFile))
	if err != nil || !bounds.In(reach) {
		return nil
	}
	img := image.NewRGBA(bounds)
	draw.BiLinear.Scale(img, bounds, source, source.Bounds(), draw.Src, nil)
	return &Picture{Bounds: bounds, Colours: bitmap.New(img)}
}

// filled returns nil if the outline is broken.
func filled(outline []font.Segment, scale, offset float32, reach image.Rectangle) *Picture {
	var bounds image.Rectangle
	for _, segment := range outline {
		for _, p := range segment.ArgsSlice() {
			x, y := int(math.Floor(float64(p.X*scale+offset))), int(math.Floor(float64(-p.Y*scale)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if !bounds.In(reach) {
		return nil
	}
	path := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, p := range segment.ArgsSlice() {
			x[i], y[i] = p.X*scale+offset-float32(bounds.Min.X), -p.Y*scale-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	path.ClosePath()
	mask := image.NewAlpha(bounds)
	path.Draw(mask, bounds, image.Opaque, image.Point{})
	return &Picture{Bounds: bounds, Mask: mask}
}
