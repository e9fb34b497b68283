package clip

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/gif"

	"retake/assets/canvas"
	"retake/sim"
)

const (
	// ticksPerFrame gives 25 frames a second.
	ticksPerFrame = 2
	// mostPixels bounds the memory of all frames. A clip that would need more has fewer frames a second.
	mostPixels        = 540_000_000
	paletteFrames     = 12
	hundredthsPerTick = 100 / sim.TickRate
	// lastFrameHundredths is a rest before the clip loops.
	lastFrameHundredths = 60
	longestDelay        = 1<<16 - 1
)

// GIF returns a looping clip of the ticks from and to and those between, in real time.
// Unless it is nil, progress is told of each frame.
func (f *Renderer) GIF(ctx context.Context, camera canvas.Camera, from, to int, progress func(done, frames int)) ([]byte, error) {
	if from > to {
		return nil, fmt.Errorf("the clip would start at tick %d, after its end at tick %d", from, to)
	}
	ticks := frameTicks(from, to, mostPixels/(camera.Size.X*camera.Size.Y))
	img := image.NewRGBA(image.Rectangle{Max: camera.Size})
	colours := histogram{}
	for i := range paletteFrames {
		if err := f.draw(ctx, img, camera, ticks[i*(len(ticks)-1)/(paletteFrames-1)]); err != nil {
			return nil, err
		}
		colours.add(img)
	}
	r := newReel(newPalette(colours), img.Rect)
	for i, tick := range ticks {
		if err := f.draw(ctx, img, camera, tick); err != nil {
			return nil, err
		}
		delay := lastFrameHundredths
		if i+1 < len(ticks) {
			delay = (ticks[i+1] - tick) * hundredthsPerTick
		}
		if r.add(img, delay); progress != nil {
			progress(i+1, len(ticks))
		}
	}
	var data bytes.Buffer
	err := gif.EncodeAll(&data, &r.GIF)
	return data.Bytes(), err
}

func frameTicks(from, to, mostFrames int) []int {
	stride := max(ticksPerFrame, (to-from)/max(1, mostFrames)+1)
	var ticks []int
	for tick := from; tick < to; tick += stride {
		ticks = append(ticks, tick)
	}
	return append(ticks, to)
}

// reel stores each frame as its difference from what is on screen.
type reel struct {
	gif.GIF
	palette *palette
	// drawn is the last picture, shown is what a viewer has on screen, and changes is scratch.
	drawn          *image.RGBA
	shown, changes *image.Paletted
}

func newReel(p *palette, bounds image.Rectangle) *reel {
	return &reel{
		GIF:     gif.GIF{Config: image.Config{ColorModel: p.colours, Width: bounds.Dx(), Height: bounds.Dy()}},
		palette: p, drawn: image.NewRGBA(bounds), shown: image.NewPaletted(bounds, p.colours), changes: image.NewPaletted(bounds, p.colours),
	}
}

func (r *reel) add(img *image.RGBA, delay int) {
	changed := r.compare(img)
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(changed, r.palette.colours)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		copy(frame.Pix[frame.PixOffset(changed.Min.X, y):][:changed.Dx()], r.changes.Pix[r.changes.PixOffset(changed.Min.X, y):])
	}
	r.Image, r.Delay, r.Disposal = append(r.Image, frame), append(r.Delay, min(delay, longestDelay)), append(r.Disposal, gif.DisposalNone)
}

// compare fills r.changes, and returns the part of it that is not transparent.
func (r *reel) compare(img *image.RGBA) (changed image.Rectangle) {
	clear(r.changes.Pix)
	first, width := len(r.Image) == 0, img.Rect.Dx()
	for y := range img.Rect.Dy() {
		row, before := img.Pix[y*img.Stride:][:img.Stride], r.drawn.Pix[y*img.Stride:][:img.Stride]
		if !first && bytes.Equal(row, before) {
			continue
		}
		for x := range width {
			c, at := rgbOf(row[4*x:]), y*width+x
			if !first && c == rgbOf(before[4*x:]) {
				continue
			}
			if index := r.palette.index(c); index != r.shown.Pix[at] {
				r.shown.Pix[at], r.changes.Pix[at] = index, index
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		copy(before, row)
	}
	return changed
}
