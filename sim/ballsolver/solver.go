// Package ballsolver moves up to 250,000 balls among solids, with the same result on any number of threads.
//
// Each pass cuts the level into upright strips, and solves each strip by itself, on any thread. A strip
// also solves a copy of its neighbours' nearest balls, its halo, and throws that away. The cuts follow
// from the state alone.
package ballsolver

import (
	"slices"

	"retake/sim/geom"
	"retake/sim/parallel"
)

// The geometry that is on most lines here.
type (
	Fixed = geom.Fixed
	Vec   = geom.Vec
	Box   = geom.Box
)

const (
	// MaxSpeed is in units a tick, along each axis. It keeps the solver's products within 32 bits.
	MaxSpeed = 2 * geom.Unit
	// A strip has at most about stripBalls, which fit a core's cache. Fewer than leastToSplit are one strip.
	stripBalls, leastToSplit = 4096, 2048
	haloDiameters            = 4
	// leastStripHalos keeps a strip several times as wide as its halo.
	leastStripHalos = 4
)

// Ball is the state of one ball.
type Ball struct {
	// At is the centre, and Speed is in units a tick.
	At, Speed Vec
	// Number stays with a ball, while its place in the list changes. Each group has a run of numbers.
	Number int32
	// Fuse is the ticks to its next blast, or 0 once it is gone.
	Fuse int32
}

// Gone reports whether the ball fell out of the level, or found no place at the start.
func (b *Ball) Gone() bool { return b.Fuse == 0 }

// Solver is the scratch space for one world's balls.
type Solver struct {
	plan    *Plan
	balls   []Ball
	threads *parallel.Pool
	// byLane holds the balls by lane, and laneStarts where each lane begins in it.
	byLane     []Ball
	laneStarts []int32
	// cuts holds the first lane of each strip, and the lane after the last.
	cuts   []int
	blasts []Blast
	// pass counts from 0 in each tick.
	pass Fixed
}

// New returns a solver that changes balls in place. Each of its threads calls newFinder once.
func New(plan *Plan, balls []Ball, newFinder func() FindSolids) *Solver {
	count := len(balls)
	s := &Solver{
		plan: plan, balls: balls,
		byLane:     make([]Ball, count),
		laneStarts: make([]int32, plan.levelWidth>>plan.laneShift+3),
		cuts:       make([]int, 0, count/stripBalls+4),
		blasts:     make([]Blast, 0, min(count, stripBalls)),
	}
	s.threads = parallel.NewPool(func() func(int) { return newStrip(s, newFinder(), min(count, 2*stripBalls)).solve })
	return s
}

// Step advances the balls one tick. The blasts hold until the next.
func (s *Solver) Step() []Blast {
	s.blasts = s.blasts[:0]
	for pass := range s.plan.passes {
		s.pass = pass
		s.sortByLane()
		s.threads.Run(s.cut(s.plan.haloLanes))
	}
	return s.blasts
}

// Workload counts the strips that have been solved.
func (s *Solver) Workload() parallel.Workload { return s.threads.Workload }

// sortByLane puts the balls that are gone in one more lane. It also lists the blasts.
func (s *Solver) sortByLane() {
	balls, shift, isFirstPass := s.balls, s.plan.laneShift&31, s.pass == 0
	starts, byLane, gone := s.laneStarts, s.byLane, len(s.laneStarts)-2
	laneOf := func(b *Ball) int {
		if b.Gone() {
			return gone
		}
		return int(b.At.X >> shift)
	}
	clear(starts)
	for i := range balls {
		b := &balls[i]
		starts[laneOf(b)]++
		if b.Fuse == 1 && isFirstPass {
			s.blasts = append(s.blasts, Blast{b.At, &s.plan.groups[s.plan.GroupOf(b)]})
		}
	}
	accumulate(starts)
	for i := len(balls) - 1; i >= 0; i-- {
		start := &starts[laneOf(&balls[i])]
		*start--
		byLane[*start] = balls[i]
	}
	copy(balls[starts[gone]:], byLane[starts[gone]:])
}

// accumulate turns counts into the ends of their runs.
func accumulate(counts []int32) {
	var sum int32
	for i, count := range counts {
		sum += count
		counts[i] = sum
	}
}

// cut makes strips of about equal counts, and an even number of them, since cores come in pairs.
func (s *Solver) cut(haloLanes int) (strips int) {
	lanes := len(s.laneStarts) - 2
	count := int(s.laneStarts[lanes])
	laneWith := func(ball int) int {
		after, _ := slices.BinarySearch(s.laneStarts, int32(ball+1))
		return after - 1
	}
	s.cuts = s.cuts[:0]
	if count == 0 {
		return 0
	}
	s.cuts = append(s.cuts, laneWith(0))
	end, leastWidth := laneWith(count-1)+1, leastStripHalos*haloLanes
	if count >= leastToSplit {
		wanted := min((count-1)/(2*stripBalls)+1, (end-s.cuts[0])/(2*leastWidth)) * 2
		for strip := 1; strip < wanted; strip++ {
			if lane := laneWith(count * strip / wanted); lane-s.cuts[len(s.cuts)-1] >= haloLanes {
				s.cuts = append(s.cuts, lane)
			}
		}
	}
	s.cuts = append(s.cuts, end)
	return len(s.cuts) - 1
}
