package timeline

import "retake/sim"

// TeleportsAt reports whether the step that led to a tick is far longer than those before and after it, as only
// a teleport's is. It needs no level, so it holds for a track that was recorded before the exit was moved.
func (t Track) TeleportsAt(tick int) bool {
	const margin = sim.Unit / 2
	step := t.stepTo(tick)
	return step > margin && step > max(t.stepTo(tick-1), t.stepTo(tick+1))+margin
}

func (t Track) stepTo(tick int) sim.Fixed {
	from, was := t.At(tick - 1)
	to, is := t.At(tick)
	if !was || !is {
		return 0
	}
	return to.Sub(from).Length()
}

// Teleports lists the ticks of TeleportsAt from one tick up to another.
func (t Track) Teleports(from, to int) (ticks []int) {
	// A step that breaks the motion starts a segment, or is one of the two that shape it.
	const shaping = 2
	for i := max(0, t.IndexAt(from)); i < t.SegmentCount() && int(t.Segment(i).Start) <= to; i++ {
		start := int(t.Segment(i).Start)
		for tick := max(from, start); tick <= min(to, start+shaping, t.End(i)-1); tick++ {
			if t.TeleportsAt(tick) {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}
