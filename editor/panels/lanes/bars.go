package lanes

import (
	"image/color"
	"slices"

	"retake/assets/canvas"
)

// bars joins spans of ticks that would be too close to tell apart.
type bars struct {
	lanes       *Lanes
	axis        timeAxis
	top, bottom float64
	ink         color.NRGBA
	// from, to and height describe the bar that is not drawn yet.
	from, to, height float64
}

func (l *Lanes) bars(top, bottom float64, ink color.NRGBA) bars {
	return bars{lanes: l, axis: l.axis(), top: top, bottom: bottom, ink: ink}
}

// add takes a height from 0 to 1.
func (b *bars) add(from, to int, height float64) {
	left, right := b.axis.x(from), b.axis.x(to)
	if left-b.to >= 1 || height != b.height && b.to-b.from >= 1 || b.height == 0 {
		b.flush()
		b.from, b.to = left, right
	}
	b.to, b.height = max(b.to, right), max(b.height, height)
}

func (b *bars) flush() {
	if b.height > 0 {
		top := b.bottom - max(1, (b.bottom-b.top)*b.height)
		bar := canvas.Rect{Min: canvas.Point{b.from, top}, Max: canvas.Point{max(b.to, b.from+1), b.bottom}}
		b.lanes.canvas.FillRect(bar, b.ink)
	}
	b.height = 0
}

// resetColumns returns a zero for each pixel of a lane.
func (l *Lanes) resetColumns() []float64 {
	l.columns = append(l.columns[:0], make([]float64, l.size.X)...)
	return l.columns
}

// drawColumns draws them as a curve. The lane's height stands for their peak, but for no less than least.
func (l *Lanes) drawColumns(r row, least float64, ink color.NRGBA) {
	bottom, height := r.bottom-2*l.scale, (r.bottom-r.top-4*l.scale)/max(slices.Max(l.columns), least)
	for from, x := 0, 1; x <= len(l.columns); x++ {
		if x < len(l.columns) && l.columns[x] == l.columns[from] {
			continue
		}
		if value := l.columns[from]; value > 0 {
			top := bottom - max(1, value*height)
			l.canvas.FillRect(canvas.Rect{Min: canvas.Point{float64(from), top}, Max: canvas.Point{float64(x), bottom}}, ink)
		}
		from = x
	}
}
