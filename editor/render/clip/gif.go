package clip

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/gif"

	"retake/assets/bitmap"
	"retake/assets/canvas"
	"retake/sim"
	"retake/sim/parallel"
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

// Progress is told of each frame of a clip.
type Progress func(done, frames int)

// GIF returns a looping clip of the ticks from and to and those between, in real time. Progress may be nil.
func (r *Renderer) GIF(ctx context.Context, camera canvas.Camera, from, to int, progress Progress) ([]byte, error) {
	if from > to {
		return nil, fmt.Errorf("the clip would start at tick %d, after its end at tick %d", from, to)
	}
	ticks := frameTicks(from, to, mostPixels/(camera.Size.X*camera.Size.Y))
	img := image.NewRGBA(image.Rectangle{Max: camera.Size})
	colours := histogram{}
	for i := range paletteFrames {
		if err := r.draw(ctx, img, camera, ticks[i*(len(ticks)-1)/(paletteFrames-1)]); err != nil {
			return nil, err
		}
		colours.add(img)
	}
	out := newGIFWriter(newPalette(colours), img.Rect)
	// Each frame is drawn while the one before is added.
	var adding parallel.Group
	images := [2]*image.RGBA{img, image.NewRGBA(img.Rect)}
	for i, tick := range ticks {
		err := r.draw(ctx, images[i%2], camera, tick)
		adding.Wait()
		if err != nil {
			return nil, err
		}
		delay := lastFrameHundredths
		if i+1 < len(ticks) {
			delay = (ticks[i+1] - tick) * hundredthsPerTick
		}
		adding.Go(func() { out.add(images[i%2], delay) })
		if progress != nil {
			progress(i+1, len(ticks))
		}
	}
	adding.Wait()
	var data bytes.Buffer
	err := gif.EncodeAll(&data, &out.GIF)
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

// gifWriter stores each frame as its difference from what is on screen.
type gifWriter struct {
	gif.GIF
	palette *palette
	// drawn is the last picture, shown is what a viewer has on screen, and changes is scratch.
	drawn          *image.RGBA
	shown, changes *image.Paletted
}

func newGIFWriter(p *palette, bounds image.Rectangle) *gifWriter {
	return &gifWriter{
		GIF:     gif.GIF{Config: image.Config{ColorModel: p.colours, Width: bounds.Dx(), Height: bounds.Dy()}},
		palette: p,
		drawn:   image.NewRGBA(bounds),
		shown:   image.NewPaletted(bounds, p.colours),
		changes: image.NewPaletted(bounds, p.colours),
	}
}

func (w *gifWriter) add(img *image.RGBA, delay int) {
	changed := w.compare(img)
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(changed, w.palette.colours)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		row := frame.Pix[frame.PixOffset(changed.Min.X, y):][:changed.Dx()]
		copy(row, w.changes.Pix[w.changes.PixOffset(changed.Min.X, y):])
	}
	w.Image = append(w.Image, frame)
	w.Delay = append(w.Delay, min(delay, longestDelay))
	w.Disposal = append(w.Disposal, gif.DisposalNone)
}

// compare fills w.changes, and returns the part of it that is not transparent.
func (w *gifWriter) compare(img *image.RGBA) (changed image.Rectangle) {
	clear(w.changes.Pix)
	first, width := len(w.Image) == 0, img.Rect.Dx()
	for y := range img.Rect.Dy() {
		row, before := img.Pix[y*img.Stride:][:img.Stride], w.drawn.Pix[y*img.Stride:][:img.Stride]
		if !first && bytes.Equal(row, before) {
			continue
		}
		left, right, old := width, 0, bitmap.Words(w.drawn)[y*width:][:width]
		for x, pixel := range bitmap.Words(img)[y*width:][:width] {
			if pixel == old[x] && !first {
				continue
			}
			if index, at := w.palette.index(rgbOf(row[4*x:])), y*width+x; index != w.shown.Pix[at] {
				w.shown.Pix[at], w.changes.Pix[at] = index, index
				left, right = min(left, x), x+1
			}
		}
		changed = changed.Union(image.Rectangle{image.Pt(left, y), image.Pt(right, y+1)})
		copy(before, row)
	}
	return changed
}
