package canvas

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"
)

var white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

func newImage(width, height int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, width, height)) }

func coveredArea(img *image.RGBA) (area float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		area += float64(img.Pix[i]) / 0xff
	}
	return area
}

// shapes draw between a and b. Their areas are for a = 10.3, 20.6 and b = 70.3, 100.6.
var shapes = map[string]struct {
	draw func(c *Canvas, a, b Point)
	area float64
}{
	"FillRect":      {func(c *Canvas, a, b Point) { c.FillRect(Rect{a, b}, white) }, 60 * 80},
	"StrokeRect":    {func(c *Canvas, a, b Point) { c.StrokeRect(Rect{a, b}, 3, white) }, 280 * 3},
	"DashedRect":    {func(c *Canvas, a, b Point) { c.DashedRect(Rect{a, b}, 1, 10, white) }, 145},
	"FillRoundRect": {func(c *Canvas, a, b Point) { c.FillRoundRect(Rect{a, b}, 20, white) }, 60*80 - (4-math.Pi)*400},
	"FillCircle": {
		func(c *Canvas, a, b Point) { c.FillCircle(Between(a, b, 0.5), (b[0]-a[0])/2, white) }, math.Pi * 900,
	},
	"StrokeCircle": {
		func(c *Canvas, a, b Point) { c.StrokeCircle(Between(a, b, 0.5), (b[0]-a[0])/2, 2, white) }, math.Pi * 120,
	},
	"Line":        {func(c *Canvas, a, b Point) { c.Line(a, b, 4, white) }, 400 + math.Pi*4},
	"thin Line":   {func(c *Canvas, a, b Point) { c.Line(a, b, 0.5, white) }, 50},
	"DashedLine":  {func(c *Canvas, a, b Point) { c.DashedLine(a, b, 2, 10, white) }, 5 * (18 + math.Pi)},
	"FillPolygon": {func(c *Canvas, a, b Point) { c.FillPolygon([]Point{a, b, {a[0], b[1]}}, white) }, 60 * 40},
}

var cornerA, cornerB = Point{10.3, 20.6}, Point{70.3, 100.6}

func TestShapesCoverTheirArea(t *testing.T) {
	for name, shape := range shapes {
		img := newImage(120, 120)
		shape.draw(New(img), cornerA, cornerB)
		if got := coveredArea(img); math.Abs(got-shape.area) > 4+0.005*shape.area {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, got, shape.area)
		}
	}
}

func TestClipAndSubImageCutWithoutChanging(t *testing.T) {
	clip := image.Rect(25, 15, 66, 77)
	for name, shape := range shapes {
		whole, clipped, part := newImage(120, 120), newImage(120, 120), newImage(120, 120)
		shape.draw(New(whole), cornerA, cornerB)
		c := New(clipped)
		c.SetClip(clip)
		shape.draw(c, cornerA, cornerB)
		shape.draw(New(part.SubImage(clip).(*image.RGBA)), cornerA, cornerB)
		if !bytes.Equal(part.Pix, clipped.Pix) {
			t.Errorf("%s differs between a clip and a sub-image", name)
		}
		for i := range 120 * 120 {
			p, want := image.Pt(i%120, i/120), 0
			if p.In(clip) {
				want = int(whole.RGBAAt(p.X, p.Y).A)
			}
			if got := int(clipped.RGBAAt(p.X, p.Y).A); got < want-1 || got > want+1 {
				t.Fatalf("%s covers %d of %v, want %d", name, got, p, want)
			}
		}
	}
}

func TestFarShapesAreCutToTheImage(t *testing.T) {
	for name, shape := range shapes {
		img := newImage(50, 50)
		c := New(img)
		shape.draw(c, Point{1e12, 1e12}, Point{2e12, 3e12})
		shape.draw(c, Point{-3e12, -2e12}, Point{-1e12, -1e12})
		if coveredArea(img) != 0 {
			t.Errorf("%s drew from far away", name)
		}
		shape.draw(c, Point{-1e9, -1e9}, Point{1e9, 1e9})
		hollow := name == "StrokeRect" || name == "DashedRect" || name == "StrokeCircle"
		if (coveredArea(img) == 0) != hollow {
			t.Errorf("a huge %s covers %v pixels", name, coveredArea(img))
		}
	}
}

func TestBlending(t *testing.T) {
	img := newImage(4, 4)
	c := New(img)
	c.Clear(color.NRGBA{B: 200, A: 255})
	c.FillRect(RectAt(0, 0, 4, 4), color.NRGBA{R: 100, A: 64})
	if got := img.RGBAAt(2, 2); got != (color.RGBA{R: 25, B: 150, A: 255}) {
		t.Errorf("a quarter of red over blue is %v", got)
	}
}

func TestTextFillsItsWidth(t *testing.T) {
	img := newImage(200, 40)
	c := New(img)
	c.Text(Point{10, 5}, 20, white, "Heavy é")
	var inked image.Rectangle
	for i := range 200 * 40 {
		if x, y := i%200, i/200; img.RGBAAt(x, y).A != 0 {
			inked = inked.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	room := image.Rect(10, 5, 10+Ceil(TextWidth(20, "Heavy é")), 5+24)
	if !inked.In(room) || inked.Dx() < room.Dx()-4 {
		t.Errorf("the text takes %v of %v", inked, room)
	}
}

func TestBadgesDifferInShape(t *testing.T) {
	seen := map[string]bool{}
	for character := range 4 {
		img := newImage(20, 20)
		New(img).Badge(character, Point{10, 10}, 6, white)
		seen[string(img.Pix)] = true
	}
	if len(seen) != 4 {
		t.Errorf("four badges have %d shapes", len(seen))
	}
}

func TestCanvasDoesNotAllocate(t *testing.T) {
	c := New(newImage(120, 120))
	allocations := testing.AllocsPerRun(3, func() {
		for _, shape := range shapes {
			shape.draw(c, cornerA, cornerB)
		}
		c.Text(cornerA, 12, white, "00:01.20")
		c.Badge(1, cornerA, 5, white)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestAScreenTellsOneSetOfStrokesFromTwo(t *testing.T) {
	var screen Screen
	for _, apart := range []bool{false, true} {
		draw := func(c *Canvas) {
			var strokes Strokes
			strokes.Begin(c.Clip(), 3)
			strokes.Add(Point{0, 10}, Point{20, 10}, 1)
			if apart {
				strokes.Finish(c, Fade(white, 0.5))
				strokes.Begin(c.Clip(), 3)
			}
			strokes.Add(Point{10, 0}, Point{10, 20}, 1)
			strokes.Finish(c, Fade(white, 0.5))
		}
		fresh := newImage(20, 20)
		draw(New(fresh))
		screen.Draw(fresh.Rect.Max, draw)
		if !bytes.Equal(screen.Image.Pix, fresh.Pix) {
			t.Errorf("apart: %t, the crossing is %v, want %v", apart, screen.Image.At(10, 10), fresh.At(10, 10))
		}
	}
}
