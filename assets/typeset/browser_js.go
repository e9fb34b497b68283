package typeset

import (
	"image"
	"math"
	"strconv"
	"sync"
	"syscall/js"

	"golang.org/x/image/font/gofont/gomedium"

	"retake/assets/bitmap"
)

const (
	measuringSize = 100
	// widestPicture is in pixels. Every browser can make a canvas of that width.
	widestPicture = 4096
)

// shapedGlyph is a whole line, since the browser shapes and draws in one step.
type shapedGlyph struct{ text string }

// drawing is a 2D context that knows the built-in font.
var drawing = sync.OnceValue(func() js.Value {
	document, data := js.Global().Get("document"), js.Global().Get("Uint8Array").New(len(gomedium.TTF))
	js.CopyBytesToJS(data, gomedium.TTF)
	document.Get("fonts").Call("add", js.Global().Get("FontFace").New("retake", data))
	return document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

func setSize(size float64) {
	drawing().Set("font", strconv.FormatFloat(size, 'f', -1, 64)+"px retake, sans-serif")
}

func measure(text string, size float64) js.Value {
	setSize(size)
	return drawing().Call("measureText", text)
}

// isolated has the browser take the line's direction from its first letter.
func isolated(text string) string { return "\u2068" + text + "\u2069" }

func shape(text string) layout {
	text = isolated(text)
	width := measure(text, measuringSize).Get("width").Float() / measuringSize
	return layout{[]placedGlyph{{shapedGlyph: shapedGlyph{text}, advance: width}}, width}
}

// rasterise draws the line in white and in black. What differs takes the text's colour, and the rest is emoji.
func (g shapedGlyph) rasterise(size, offset float64) *Picture {
	metrics := measure(g.text, size)
	reach := func(side string) int { return int(math.Ceil(metrics.Get("actualBoundingBox"+side).Float())) + 2 }
	bounds := image.Rect(-reach("Left"), -reach("Ascent"), min(reach("Right"), widestPicture), reach("Descent"))
	if bounds.Empty() {
		return &Picture{}
	}
	white, colours := g.drawn("white", bounds, size, offset), g.drawn("black", bounds, size, offset)
	mask := image.NewAlpha(bounds)
	for i := range mask.Pix {
		inWhite, inBlack := white.Pix[4*i:][:4], colours.Pix[4*i:][:4]
		if inWhite[1] > inBlack[1] {
			mask.Pix[i], inBlack[3] = inWhite[3], 0
		}
	}
	return &Picture{Bounds: bounds, Mask: mask, Colours: bitmap.New(colours)}
}

func (g shapedGlyph) drawn(colour string, bounds image.Rectangle, size, offset float64) *image.NRGBA {
	context, img := drawing(), image.NewNRGBA(bounds)
	context.Get("canvas").Set("width", bounds.Dx()) // This clears the canvas, and its font.
	context.Get("canvas").Set("height", bounds.Dy())
	setSize(size)
	context.Set("fillStyle", colour)
	context.Call("fillText", g.text, offset-float64(bounds.Min.X), -bounds.Min.Y)
	js.CopyBytesToGo(img.Pix, context.Call("getImageData", 0, 0, bounds.Dx(), bounds.Dy()).Get("data"))
	return img
}

var segmenter = sync.OnceValue(func() js.Value { return js.Global().Get("Intl").Get("Segmenter").New() })

func graphemes(text string) (letters []string) {
	segments := js.Global().Get("Array").Call("from", segmenter().Call("segment", text))
	for i := range segments.Length() {
		letters = append(letters, segments.Index(i).Get("segment").String())
	}
	return letters
}
