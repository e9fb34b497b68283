package editor

// LanesView is the part of the timeline that its panel shows.
type LanesView struct {
	// Start is the tick at the left edge. Span is how many ticks are in view, or 0 for all of them.
	Start, Span float64
	// Scroll is in screen units, down the lanes.
	Scroll float64
}

// narrowestSpan gives each tick a cell wide enough to paint.
const narrowestSpan = 20

// fullSpan leaves room after the end, to paint into. While recording it grows in leaps, so that the lanes hold still.
func (t *Tab) fullSpan() float64 {
	// Not Length: painting past the end must not move what is under the pointer.
	length := t.storedLength()
	if t.Live() {
		length = max(length, (t.playhead/leastLength+1)*leastLength)
	}
	return max(narrowestSpan, 1.04*float64(length))
}

// VisibleTicks is what the timeline panel shows.
func (t *Tab) VisibleTicks() (start, span float64) {
	full := t.fullSpan()
	if t.Lanes.Span == 0 || t.Lanes.Span >= full {
		return 0, full
	}
	return min(max(t.Lanes.Start, 0), full-t.Lanes.Span/2), t.Lanes.Span
}

// ZoomLanes magnifies the timeline, and holds one tick in its place.
func (t *Tab) ZoomLanes(around, factor float64) {
	start, span := t.VisibleTicks()
	t.Lanes.Span = max(span/factor, narrowestSpan)
	if t.Lanes.Start = around - (around-start)*t.Lanes.Span/span; t.Lanes.Span >= t.fullSpan() {
		t.Lanes.Span = 0
	}
}

// PanLanes moves the timeline by some ticks.
func (t *Tab) PanLanes(ticks float64) {
	start, _ := t.VisibleTicks()
	t.Lanes.Start = start + ticks
}

// ShowPlayhead turns the timeline's page if the playhead is off it.
func (t *Tab) ShowPlayhead() {
	if start, span := t.VisibleTicks(); float64(t.playhead) < start || float64(t.playhead) > start+span {
		if t.Lanes.Start = float64(t.playhead) - span/2; t.Playing && !t.Reverse {
			t.Lanes.Start = float64(t.playhead) - span/20
		}
	}
}
