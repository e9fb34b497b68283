package lanes

import (
	"image/color"

	"retake/assets/canvas"
	"retake/editor/panels/surface"
	"retake/timeline/trace"
)

const plotHeight = 46

// plotRows keeps each plot's desyncs under an id that no body can have.
func (l *Lanes) plotRows() (rows []row) {
	plots := l.tab().Plots()
	for i := range plots {
		id := "\n" + plots[i].Body + "\n" + plots[i].Column
		l.desyncsOf[id] = plots[i].Desyncs
		rows = append(rows, row{kind: plotRow, index: -1, id: id, plot: &plots[i]})
	}
	return rows
}

func (l *Lanes) drawPlotHeader(r row) {
	s := l.scale
	line := func(y, size float64, ink color.NRGBA, text string) {
		l.canvas.Text(canvas.Point{24 * s, y}, size, ink, surface.Shortened(text, size, (headerWidth-30)*s))
	}
	line(r.middle()-15*s, smallText*s, l.theme.TextMuted, r.plot.Body)
	line(r.middle()-1*s, surface.TextSize*s, l.theme.Text, r.plot.Column)
}

// drawPlot draws the recorded side wide and pale, so that the replayed one lies within it where they agree.
func (l *Lanes) drawPlot(r row) {
	axis, s := l.axis(), l.scale
	width := max(1, l.size.X-int(axis.left))
	sampled := r.plot.Sample(axis.start, axis.tick(axis.left+float64(width)), width)
	top, bottom := r.top+6*s, r.bottom-8*s
	y := func(value float64) float64 { return bottom - sampled.Share(value)*(bottom-top) }
	draw := func(ranges []trace.Range, half float64, ink color.NRGBA) {
		for x, values := range ranges {
			if !values.Empty() {
				from := y(values.High) - half
				l.canvas.FillRect(canvas.RectAt(axis.left+float64(x), from, 1, y(values.Low)+half-from), ink)
			}
		}
	}
	draw(sampled.Sides[0], 2*s, canvas.Fade(l.theme.TextMuted, 0.55))
	draw(sampled.Sides[1], 0.75*s, l.theme.Accent)
	low, high := sampled.Limits()
	limit := func(text string, y float64) {
		l.write(float64(l.size.X)-canvas.TextWidth(smallText*s, text)-4*s, y, l.theme.TextMuted, text)
	}
	limit(high, r.top+s)
	if low != high {
		limit(low, r.bottom-(smallText+5)*s)
	}
	l.drawDesyncs(r)
}
