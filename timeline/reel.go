package timeline

import (
	"time"

	"retake/sim"
)

// PlayFunc advances a world to a tick, and calls after, if it is not nil, on each new state.
type PlayFunc func(w *sim.World, to int, after func())

// Reel keeps every tick of a repeatable run within quick reach. It belongs to one goroutine at a time.
type Reel struct {
	budget int
	play   PlayFunc
	note   func(*sim.World)
	// head is the furthest state reached, and view the one that is shown. spare makes close-ups.
	head, view, spare *sim.World
	checkpoints       checkpoints
	closeUps          closeUps
	// wanted is the tick that the view was last asked for, or sim.NoTick.
	wanted, seekStart int
}

// NewReel starts from a world at tick 0, which it takes over. It calls note once on each later state, in order.
// Its checkpoints stay within budget bytes, except that the one at tick 0 is always kept.
func NewReel(start *sim.World, budget int, play PlayFunc, note func(*sim.World)) *Reel {
	r := &Reel{budget: budget, play: play, note: note}
	r.restart(start)
	return r
}

// heavyBytes is the size of state from which replaying a gap between checkpoints can be felt.
const heavyBytes = 16 << 10

func (r *Reel) restart(start *sim.World) {
	r.head, r.view, r.spare, r.wanted, r.seekStart = start, twinOf(start), nil, sim.NoTick, 0
	bytes, budget := len(start.Snapshot())*sim.SnapshotWordBytes, r.budget
	if budget == DefaultBudget {
		budget = min(max(bytes*budgetedStates, leastBudget), mostBudget)
	}
	states, closeUps := max(1, budget/bytes), 0
	if bytes >= heavyBytes {
		closeUps = states / 8
	}
	r.checkpoints.reset(start, states-closeUps)
	r.closeUps.reset(len(start.Snapshot()), closeUps)
}

// rewind forgets the states after a tick, and returns the one that the head is back at.
func (r *Reel) rewind(lastValid int) (head int) {
	r.checkpoints.dropAfter(lastValid)
	r.closeUps.dropAfter(lastValid)
	head, state := r.nearest(lastValid)
	r.head.Restore(state)
	if r.spare = nil; r.view.Tick() > head {
		r.view.Restore(state)
		r.wanted = sim.NoTick
	}
	return head
}

// Stage is what the reel plays on.
func (r *Reel) Stage() *sim.Stage { return r.head.Stage }

// Filled is the last tick that has been simulated.
func (r *Reel) Filled() int { return r.head.Tick() }

// Fill simulates up to a tick.
func (r *Reel) Fill(tick int) {
	r.play(r.head, tick, func() {
		r.checkpoints.add(r.head)
		r.note(r.head)
	})
}

// FillUntil is Fill in slices, until a deadline. It always does one, and reports whether there was any to do.
func (r *Reel) FillUntil(tick int, deadline time.Time) (advanced bool) {
	for ; r.Filled() < tick && (!advanced || time.Now().Before(deadline)); advanced = true {
		r.Fill(min(tick, r.Filled()+r.slice()))
	}
	return advanced
}

// slice is the ticks between two looks at the clock: a fraction of a millisecond's worth, or else one.
func (r *Reel) slice() int {
	const wordsInASlice = 1 << 16
	return max(1, wordsInASlice/r.checkpoints.words)
}

func (r *Reel) nearest(tick int) (at int, state []int32) {
	at, state = r.checkpoints.nearest(tick)
	if closer, closeUp := r.closeUps.between(at, tick); closeUp != nil {
		return closer, closeUp
	}
	return at, state
}

// bring moves a world toward a filled tick by at most some ticks, from the best start, which it returns.
func (r *Reel) bring(w *sim.World, tick, most int) (start int) {
	start, state := r.nearest(tick)
	switch {
	case tick == r.Filled():
		w.Restore(r.head.Snapshot())
	case w.Tick() < start || w.Tick() > tick:
		w.Restore(state)
	}
	var keep func()
	if r.closeUps.capacity > 0 {
		keep = func() { r.closeUps.offer(w, r.wanted) }
		keep()
	}
	r.play(w, w.Tick()+min(tick-w.Tick(), most), keep)
	return start
}

// Seek returns the world at a tick, by re-simulating from the nearest state before it.
func (r *Reel) Seek(tick int) *sim.World {
	if r.wanted = tick; tick != r.view.Tick() {
		r.Fill(tick)
		r.seekStart = r.bring(r.view, tick, never)
	}
	return r.View()
}

// Approach is Seek in slices, until a deadline. It always does one. Call it again to go
// on, with the same tick or another: an earlier request costs nothing more.
func (r *Reel) Approach(tick int, deadline time.Time) (arrived bool) {
	r.wanted = tick
	if r.FillUntil(tick, deadline); r.Filled() < tick {
		return false
	}
	for first := true; r.view.Tick() != tick && (first || time.Now().Before(deadline)); first = false {
		r.seekStart = r.bring(r.view, tick, r.slice())
	}
	return r.view.Tick() == tick
}

// View is the world where Seek or Approach left it. It is to be read only, and is valid until the reel next changes.
func (r *Reel) View() *sim.World { return r.view }

// peek is Seek for a filled tick that leaves the view where it is.
func (r *Reel) peek(tick int) *sim.World {
	if tick == r.Filled() {
		return r.head
	}
	r.bring(r.spareWorld(), tick, never)
	return r.spare
}

func (r *Reel) spareWorld() *sim.World {
	if r.spare == nil {
		r.spare = twinOf(r.view)
	}
	return r.spare
}

func twinOf(w *sim.World) *sim.World {
	twin := w.Stage.NewWorld()
	twin.Restore(w.Snapshot())
	return twin
}

// Wanted is the tick last given to Seek or Approach, or sim.NoTick if an edit has moved the view since.
func (r *Reel) Wanted() int { return r.wanted }

// Densify adds checkpoints around Wanted until a deadline, and reports whether
// it lacks no more. Only a heavy stage has any to add. The view stays as it is.
func (r *Reel) Densify(deadline time.Time) (done bool) {
	for {
		tick, lacking := r.closeUps.wanted(max(0, r.wanted), r.Filled())
		if !lacking || !time.Now().Before(deadline) {
			return !lacking
		}
		r.bring(r.spareWorld(), tick, r.slice())
	}
}

// CheckpointStats describes a reel's checkpoints. Count of them are at 0, Spacing, 2*Spacing and so on.
type CheckpointStats struct {
	Count, Spacing int
	// CloseUps are the ticks of the further ones near the playhead, in no order.
	CloseUps []int
	// Bytes is the memory that all of them hold.
	Bytes int
	// SeekStart is the tick of the one before the last seek's target.
	SeekStart int
}

// Checkpoints reports on the cache.
func (r *Reel) Checkpoints() CheckpointStats {
	c := &r.checkpoints
	stats := CheckpointStats{Count: c.count, Spacing: c.spacing, Bytes: c.bytes() + r.closeUps.bytes(), SeekStart: r.seekStart}
	for _, tick := range r.closeUps.ticks {
		if tick > 0 {
			stats.CloseUps = append(stats.CloseUps, tick)
		}
	}
	return stats
}
