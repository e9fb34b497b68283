package lanes

import (
	"strconv"

	"retake/assets/canvas"
	"retake/editor/render"
	"retake/timeline"
)

const markerRadius = 7

// marker stands for a lane's desyncs that begin too close together to show apart.
type marker struct {
	at      canvas.Point
	desyncs []timeline.Desync
}

func (l *Lanes) drawDesyncs(r row) {
	desyncs, visible, axis := l.desyncsOf[r.id], l.visible(), l.axis()
	if len(desyncs) == 0 {
		return
	}
	if r.index >= 0 && r.kind != switchRow {
		l.drawDrift(r)
	}
	underline := l.bars(r.bottom-3*l.scale, r.bottom-l.scale, l.theme.Desync)
	for _, d := range desyncs {
		if d.In != timeline.Goal {
			underline.add(d.FirstTick, d.LastTick+1, 1)
		}
	}
	underline.flush()

	radius := min(markerRadius*l.scale, (r.bottom-r.top)/2-l.scale)
	var next int
	for first := 0; first < len(desyncs); first = next {
		x := axis.x(desyncs[first].FirstTick)
		for next = first + 1; next < len(desyncs) && axis.x(desyncs[next].FirstTick)-x < 5*radius; {
			next++
		}
		if desyncs[next-1].FirstTick < visible.From || desyncs[first].FirstTick > visible.To {
			continue
		}
		m := marker{canvas.Point{x, r.middle()}, desyncs[first:next]}
		l.markers = append(l.markers, m)
		render.DesyncMarker(l.canvas, m.at, radius, l.theme)
		if len(m.desyncs) > 1 {
			l.write(x+radius+l.scale, r.middle()-6*l.scale, l.theme.Text, strconv.Itoa(len(m.desyncs)))
		}
	}
}

// drawCorrections marks each moment at which the corrected mode put the body back.
func (l *Lanes) drawCorrections(r row) {
	axis, size, last := l.axis(), 4*l.scale, 0.0
	for _, c := range l.tab().Corrections() {
		if x := axis.x(c.Tick); c.Body == r.id && x-last >= size && x < float64(l.size.X) {
			l.canvas.FillPolygon([]canvas.Point{{x - size, r.top}, {x + size, r.top}, {x, r.top + 2*size}}, l.theme.Warning)
			last = x
		}
	}
}

// drawDrift plots how far the body is from its recorded track.
func (l *Lanes) drawDrift(r row) {
	t, visible, axis, columns := l.tab(), l.visible(), l.axis(), l.resetColumns()
	recorded, replayed := t.Tracks(r.index)
	plot := func(drift timeline.Drift) {
		from, distance := max(0, int(axis.x(drift.From))), drift.Distance().Float()
		for x := from; x < min(max(int(axis.x(drift.To)), from+1), len(columns)); x++ {
			columns[x] = max(columns[x], distance)
		}
	}
	for _, d := range l.desyncsOf[r.id] {
		timeline.EachDrift(recorded, replayed, max(d.FirstTick, visible.From), min(d.LastTick+1, visible.To), plot)
	}
	l.drawColumns(r, 0.25, canvas.Fade(l.theme.Desync, 0.4))
}

func (l *Lanes) markerAt(p canvas.Point) *marker {
	for i, m := range l.markers {
		if m.at.Sub(p).Len() <= (markerRadius+3)*l.scale {
			return &l.markers[i]
		}
	}
	return nil
}
