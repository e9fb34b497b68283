package timeline

import "retake/sim"

var Compare = compareTracks

// TicksSimulatedIn counts the ticks that the timeline simulates during some work.
func (t *Timeline) TicksSimulatedIn(work func()) (count int) {
	play := t.play
	t.play = func(w *sim.World, to int, after func()) {
		count += max(0, to-w.Tick())
		play(w, to, after)
	}
	work()
	t.play = play
	return count
}
