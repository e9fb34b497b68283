package timeline

// follow appends another track's positions, until there are that many.
func (w *TrackWriter) follow(t Track, samples int) {
	// Two positions may still bend the last segment, and three more fix the next.
	const settling = 5
	for i := t.IndexAt(w.Samples); w.Samples < samples; i++ {
		segment, end, from := t.Segment(i), min(t.End(i), samples), w.Samples
		for w.Samples < min(end, from+settling) {
			w.Append(segment.From(w.Samples).At)
		}
		if start := w.last().Start; start == segment.Start && int(start) == from {
			w.copySegments(t, i, samples)
			return
		}
		w.Samples, w.expected = end, w.last().From(end)
	}
}

// copySegments takes a track whose segment of that index begins as the writer's last does, so that all later ones do.
func (w *TrackWriter) copySegments(t Track, first, samples int) {
	*w.last() = t.Segment(first)
	for i, last := first+1, t.IndexAt(samples-1); i <= last; i++ {
		w.AddSegment(t.Segment(i))
	}
	w.truncate(samples)
}
