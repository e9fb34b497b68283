package lanes

import (
	"math"

	"retake/assets/canvas"
	"retake/editor/panels/surface"
	"retake/editor/run"
	"retake/sim"
)

// edgeAt finds the press whose start (-1) or end (1) is under the pointer.
func (l *Lanes) edgeAt(r row, p canvas.Point) (press run.TickRange, side int) {
	axis, inputs := l.axis(), l.tab().Inputs(r.character)
	reach := 4 * l.scale
	if axis.perTick >= reach { // Each cell keeps a middle to paint in.
		reach = min(reach, axis.perTick/4)
	}
	for _, x := range []float64{p.X(), p.X() - reach, p.X() + reach} {
		press.From, press.To = r.control.PressAt(inputs, l.cellAt(canvas.Point{x, 0}))
		switch {
		case press.Len() == 0:
		case math.Abs(axis.x(press.To)-p.X()) <= reach:
			return press, 1
		case math.Abs(axis.x(press.From)-p.X()) <= reach:
			return press, -1
		}
	}
	return press, 0
}

// strokeDrag moves the edge of a press, or else paints: it erases where it starts on a press.
func (l *Lanes) strokeDrag(r row, start surface.Event) *drag {
	t := l.tab()
	stroke := t.BeginStroke(r.character, r.control)
	if stroke == nil {
		return nil
	}
	inputs, first := t.Inputs(r.character), l.cellAt(start.At)
	press, side := l.edgeAt(r, start.At)
	strengthAt := func(tick int) int8 { return r.control.Strength(inputs.RunAt(tick).Input) }
	return &drag{end: t.EndStroke, move: func(e surface.Event) {
		moved := l.boundaryAt(e.At) - l.boundaryAt(start.At)
		switch cells := l.cellsBetween(first, e.At); {
		case side < 0:
			edge := press.From + moved
			erased, added := run.TickRange{From: press.From, To: min(edge, press.To)}, run.TickRange{From: edge, To: press.From}
			stroke.Paint(erased, added, strengthAt(press.From))
		case side > 0:
			edge := press.To + moved
			erased, added := run.TickRange{From: max(edge, press.From), To: press.To}, run.TickRange{From: press.To, To: edge}
			stroke.Paint(erased, added, strengthAt(press.To-1))
		case strengthAt(first) > 0:
			stroke.Paint(cells, run.TickRange{}, 0)
		default:
			stroke.Paint(run.TickRange{}, cells, sim.FullTilt)
		}
	}}
}
