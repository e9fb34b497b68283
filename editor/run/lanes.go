package run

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
func (r *Run) fullSpan() float64 {
	// Not Length: painting past the end must not move what is under the pointer.
	length := r.storedLength()
	if r.Live() {
		length = max(length, (r.playhead/leastLength+1)*leastLength)
	}
	return max(narrowestSpan, 1.04*float64(length))
}

// VisibleTicks is what the timeline panel shows.
func (r *Run) VisibleTicks() (start, span float64) {
	full := r.fullSpan()
	if r.Lanes.Span == 0 || r.Lanes.Span >= full {
		return 0, full
	}
	return min(max(r.Lanes.Start, 0), full-r.Lanes.Span/2), r.Lanes.Span
}

// ZoomLanes magnifies the timeline, and holds one tick in its place.
func (r *Run) ZoomLanes(around, factor float64) {
	start, span := r.VisibleTicks()
	r.Lanes.Span = max(span/factor, narrowestSpan)
	r.Lanes.Start = around - (around-start)*r.Lanes.Span/span
	if r.Lanes.Span >= r.fullSpan() {
		r.Lanes.Span = 0
	}
}

// PanLanes moves the timeline by some ticks.
func (r *Run) PanLanes(ticks float64) {
	start, _ := r.VisibleTicks()
	r.Lanes.Start = start + ticks
}

// ShowPlayhead turns the timeline's page if the playhead is off it.
func (r *Run) ShowPlayhead() {
	if start, span := r.VisibleTicks(); float64(r.playhead) < start || float64(r.playhead) > start+span {
		r.Lanes.Start = float64(r.playhead) - span/2
		if r.Playing && !r.Reverse {
			r.Lanes.Start = float64(r.playhead) - span/20
		}
	}
}
