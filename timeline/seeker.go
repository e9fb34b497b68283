package timeline

import (
	"time"

	"retake/sim"
)

// PlayFunc advances a world to a tick, and calls after, if it is not nil, on each new state.
type PlayFunc func(w *sim.World, to int, after func())

// Seeker keeps every tick of a repeatable run within quick reach. It belongs to one goroutine at a time.
type Seeker struct {
	budget int
	play   PlayFunc
	note   func(*sim.World)
	// skip, unless nil, may move the head toward a tick without simulating. It returns the tick at which to ask again.
	skip func(to int) (askAgain int)
	// head is the furthest state reached, and view the one that is shown. spare is for making close checkpoints.
	head, view, spare *sim.World
	checkpoints       checkpoints
	closeUps          closeUps
	// wanted is the tick that the view was last asked for, or sim.NoTick.
	wanted, seekStart int
}

// NewSeeker starts from a world at tick 0, which it takes over. It calls note once on each later state, in order.
// Its checkpoints stay within budget bytes, except that the one at tick 0 is always kept.
func NewSeeker(start *sim.World, budget int, play PlayFunc, note func(*sim.World)) *Seeker {
	s := &Seeker{budget: budget, play: play, note: note}
	s.restart(start)
	return s
}

// heavyBytes is the size of state from which replaying a gap between checkpoints can be felt.
const heavyBytes = 16 << 10

func (s *Seeker) restart(start *sim.World) {
	s.head, s.view, s.spare, s.wanted, s.seekStart = start, copyOf(start), nil, sim.NoTick, 0
	bytes, budget := len(start.Snapshot())*sim.SnapshotWordBytes, s.budget
	if budget == DefaultBudget {
		budget = min(max(bytes*budgetedStates, leastBudget), mostBudget)
	}
	states, closeUps := max(1, budget/bytes), 0
	if bytes >= heavyBytes {
		closeUps = states / 8
	}
	s.checkpoints.reset(start, states-closeUps)
	s.closeUps.reset(len(start.Snapshot()), closeUps)
}

// rewind forgets the states after a tick, and returns the one that the head is back at.
func (s *Seeker) rewind(lastValid int) (head int) {
	s.checkpoints.dropAfter(lastValid)
	s.closeUps.dropAfter(lastValid)
	head, state := s.nearest(lastValid)
	s.head.Restore(state)
	s.spare = nil
	if s.view.Tick() > head {
		s.view.Restore(state)
		s.wanted = sim.NoTick
	}
	return head
}

// Stage is what is played on.
func (s *Seeker) Stage() *sim.Stage { return s.head.Stage }

// Filled is the last tick that has been simulated.
func (s *Seeker) Filled() int { return s.head.Tick() }

// Fill simulates up to a tick.
func (s *Seeker) Fill(tick int) {
	for s.Filled() < tick {
		s.advance(tick, never)
	}
}

// advance moves the head toward a tick, and simulates at most some ticks for that.
func (s *Seeker) advance(tick, most int) {
	if s.skip != nil {
		askAgain := s.skip(tick)
		tick = min(tick, askAgain)
	}
	s.play(s.head, s.Filled()+min(tick-s.Filled(), most), func() {
		s.checkpoints.add(s.head)
		s.note(s.head)
	})
}

// FillUntil is Fill in slices, until a deadline. It always does one, and reports whether there was any to do.
func (s *Seeker) FillUntil(tick int, deadline time.Time) (advanced bool) {
	for s.Filled() < tick && (!advanced || time.Now().Before(deadline)) {
		s.fillSlice(tick)
		advanced = true
	}
	return advanced
}

func (s *Seeker) fillSlice(tick int) {
	for end := s.Filled() + s.slice(); s.Filled() < min(tick, end); {
		s.advance(tick, end-s.Filled())
	}
}

// slice is the ticks between two looks at the clock: a fraction of a millisecond's worth, or else one.
func (s *Seeker) slice() int {
	const wordsInASlice = 1 << 16
	return max(1, wordsInASlice/s.checkpoints.words)
}

func (s *Seeker) nearest(tick int) (at int, state []int32) {
	at, state = s.checkpoints.nearest(tick)
	if closer, closeUp := s.closeUps.between(at, tick); closeUp != nil {
		return closer, closeUp
	}
	return at, state
}

// bring moves a world toward a filled tick by at most some ticks, from the best start, which it returns.
func (s *Seeker) bring(w *sim.World, tick, most int) (start int) {
	start, state := s.nearest(tick)
	switch {
	case tick == s.Filled():
		w.Restore(s.head.Snapshot())
	case w.Tick() < start || w.Tick() > tick:
		w.Restore(state)
	}
	var keep func()
	if s.closeUps.capacity > 0 {
		keep = func() { s.closeUps.offer(w, s.wanted) }
		keep()
	}
	s.play(w, w.Tick()+min(tick-w.Tick(), most), keep)
	return start
}

// Seek returns the world at a tick, by re-simulating from the nearest state before it.
func (s *Seeker) Seek(tick int) *sim.World {
	s.wanted = tick
	if tick != s.view.Tick() {
		s.Fill(tick)
		s.seekStart = s.bring(s.view, tick, never)
	}
	return s.View()
}

// Approach is Seek in slices, until a deadline. It always does one. Call it again to go
// on, with the same tick or another: an earlier request costs nothing more.
func (s *Seeker) Approach(tick int, deadline time.Time) (arrived bool) {
	s.wanted = tick
	s.FillUntil(tick, deadline)
	if s.Filled() < tick {
		return false
	}
	for first := true; s.view.Tick() != tick && (first || time.Now().Before(deadline)); first = false {
		s.seekStart = s.bring(s.view, tick, s.slice())
	}
	return s.view.Tick() == tick
}

// View is the world where Seek or Approach left it. It is to be read only, and is valid until the seeker next changes.
func (s *Seeker) View() *sim.World { return s.view }

// peek is Seek for a filled tick that leaves the view where it is.
func (s *Seeker) peek(tick int) *sim.World {
	if tick == s.Filled() {
		return s.head
	}
	s.bring(s.spareWorld(), tick, never)
	return s.spare
}

func (s *Seeker) spareWorld() *sim.World {
	if s.spare == nil {
		s.spare = copyOf(s.view)
	}
	return s.spare
}

func copyOf(w *sim.World) *sim.World {
	twin := w.Stage.NewWorld()
	twin.Restore(w.Snapshot())
	return twin
}

// Wanted is the tick last given to Seek or Approach, or sim.NoTick if an edit has moved the view since.
func (s *Seeker) Wanted() int { return s.wanted }

// Densify adds checkpoints around Wanted until a deadline, and reports whether
// it lacks no more. Only a heavy stage has any to add. The view stays as it is.
func (s *Seeker) Densify(deadline time.Time) (done bool) {
	for {
		tick, lacking := s.closeUps.wanted(max(0, s.wanted), s.Filled())
		if !lacking || !time.Now().Before(deadline) {
			return !lacking
		}
		s.bring(s.spareWorld(), tick, s.slice())
	}
}

// CheckpointStats describes a seeker's checkpoints. Count of them are at 0, Spacing, 2*Spacing and so on.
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
func (s *Seeker) Checkpoints() CheckpointStats {
	c := &s.checkpoints
	stats := CheckpointStats{
		Count: c.count, Spacing: c.spacing, Bytes: c.bytes() + s.closeUps.bytes(), SeekStart: s.seekStart,
	}
	for _, tick := range s.closeUps.ticks {
		if tick > 0 {
			stats.CloseUps = append(stats.CloseUps, tick)
		}
	}
	return stats
}
