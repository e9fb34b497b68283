package importer

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"retake/assets/images"
	"retake/levels/importer/draft"
	"retake/levels/textfile"
)

// gallery reads each of a map's images once.
type gallery struct {
	images map[draft.Image]loadedImage
	pixels int
}

type loadedImage struct {
	*image.RGBA
	err error
}

func (g *gallery) load(file draft.Image) (*image.RGBA, error) {
	loaded, seen := g.images[file]
	if !seen {
		loaded.RGBA, loaded.err = g.read(file)
		g.images[file] = loaded
	}
	return loaded.RGBA, loaded.err
}

func (g *gallery) read(file draft.Image) (*image.RGBA, error) {
	data, err := textfile.ReadReferenced(file.Path, "an image", images.MaxFileBytes)
	if err != nil {
		return nil, textfile.Cause(err)
	}
	decoded, err := images.Decode(data, images.MaxSetPixels-g.pixels)
	if err != nil {
		return nil, fmt.Errorf("it %w", err)
	}
	g.pixels += decoded.Bounds().Dx() * decoded.Bounds().Dy()
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, img.Rect.Min, draw.Src)
	if rgb, err := strconv.ParseUint(file.Clear, 16, 24); err == nil {
		opaque := []byte{byte(rgb >> 16), byte(rgb >> 8), byte(rgb), 0xff}
		for i := 0; i < len(img.Pix); i += len(opaque) {
			if pixel := img.Pix[i:][:len(opaque)]; bytes.Equal(pixel, opaque) {
				clear(pixel)
			}
		}
	}
	return img, nil
}

// pixelsUnder is the whole pixels that a rectangle touches, as far as any level reaches.
func pixelsUnder(r draft.Rect) image.Rectangle {
	const slack, farthest = 1e-6, 1 << 30
	whole := func(f float64) int { return int(min(max(f, -farthest), farthest)) }
	if math.IsNaN(r.Size().X + r.Size().Y) {
		return image.Rectangle{}
	}
	return image.Rect(whole(math.Floor(r.Min.X+slack)), whole(math.Floor(r.Min.Y+slack)),
		whole(math.Ceil(r.Max.X-slack)), whole(math.Ceil(r.Max.Y-slack)))
}

// draw puts a stamp, whose image has been loaded, onto an image that is a part of the map.
func (g *gallery) draw(onto *image.RGBA, s draft.Stamp) {
	source, part := g.images[s.Image].RGBA, s.Part
	var options draw.Options
	if s.Opacity < 1 {
		options.SrcMask = image.NewUniform(color.Alpha16{A: uint16(max(0, s.Opacity) * math.MaxUint16)})
	}
	if s.Across == (draft.Point{X: 1}) && s.Down == (draft.Point{Y: 1}) {
		at := image.Pt(int(math.Round(s.Origin.X)), int(math.Round(s.Origin.Y)))
		draw.Copy(onto, at, source, part, draw.Over, &options)
		return
	}
	x, y := float64(part.Min.X), float64(part.Min.Y)
	draw.NearestNeighbor.Transform(onto, f64.Aff3{
		s.Across.X, s.Down.X, s.Origin.X - x*s.Across.X - y*s.Down.X,
		s.Across.Y, s.Down.Y, s.Origin.Y - x*s.Across.Y - y*s.Down.Y,
	}, source, part, draw.Over, &options)
}
