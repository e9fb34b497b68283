package sim

import (
	"math/bits"
	"slices"
)

// All of a level's balls are one pool. Each pass cuts it into upright strips,
// and solves each strip by itself, on any thread. A strip also solves a copy of
// its neighbours' nearest balls, its halo, and throws that away. The cuts follow
// from the state alone, so the number of threads changes nothing.

const (
	// fastestBall is in units a tick, along each axis. It keeps the solver's products within 32 bits.
	fastestBall = 2 * Unit
	// A strip has at most about stripBalls, which fit a core's cache. Fewer than leastToSplit are one strip.
	stripBalls, leastToSplit = 4096, 2048
	haloDiameters            = 4
	// leastStripHalos keeps a strip several times as wide as its halo.
	leastStripHalos = 4
)

// poolPlan is what never changes about a level's balls.
type poolPlan struct {
	balls slot[Ball]
	// pitOf and fuses are by Ball.Number. A fuse is in ticks.
	pitOf, fuses []int32
	// grades holds the largest radius of each octave that has balls, smallest first.
	grades []Fixed

	// A tick has some passes, each of which finds its contacts anew and has some substeps: steps in all.
	passes, substeps, steps Fixed
	// gravity is what a tick adds to a speed in units a substep.
	gravity Fixed
	// Strips are cut between lanes, which are 1<<laneShift wide.
	laneShift, haloLanes int
}

func (p *poolPlan) tune(pits []Pit, physics *physics) {
	var largest [32]Fixed
	octave := func(pit *Pit) int { return bits.Len32(uint32(pit.Radius)) }
	// sag is how far, in thousandths of its diameter, a lone substep would press the lowest ball in.
	var sag int64
	// hurry is how many of its own radii a blast sends a ball in a tick.
	var hurry Fixed
	for i := range pits {
		pit := &pits[i]
		largest[octave(pit)] = max(largest[octave(pit)], pit.Radius)
		columns, _ := ballSites(pit.Entity)
		layers := int64(pit.Count/max(1, columns) + 1)
		sag = max(sag, 1000*layers*int64(physics.gravity)/int64(2*pit.Radius))
		hurry = max(hurry, (pit.blastSpeed+pit.Radius-1)/pit.Radius)
	}
	p.grades = slices.DeleteFunc(slices.Clone(largest[:]), func(radius Fixed) bool { return radius == 0 })
	for i := range pits {
		pits[i].grade = slices.Index(p.grades, largest[octave(&pits[i])])
	}

	// Sag falls with the square of the steps. Too many in one pass, and an overlap that
	// it missed shoots balls off so fast that the next misses more: the pile boils.
	const allowedSag, leastSteps, leastSubsteps, mostSubsteps, mostPasses = 50, 4, 3, 5, 6
	steps := Fixed(min(max(squareRoot(sag/allowedSag)+1, leastSteps), mostSubsteps*mostPasses))
	p.passes = min(max((steps+mostSubsteps-1)/mostSubsteps, hurry), mostPasses)
	p.substeps = max((steps+p.passes-1)/p.passes, leastSubsteps)
	p.steps = p.passes * p.substeps
	p.gravity = max(1, (min(physics.gravity, fastestBall)+p.steps/2)/p.steps)

	const finestLaneShift = 16
	diameter := 2 * p.grades[len(p.grades)-1]
	p.laneShift = max(finestLaneShift, bits.Len32(uint32(diameter))-1)
	p.haloLanes = int((haloDiameters*diameter-1)>>p.laneShift) + 1
}

// pool is a world's scratch space for its balls.
type pool struct {
	// dealt holds the balls by lane, and laneStarts where each lane begins in it.
	dealt      []Ball
	laneStarts []int32
	// cuts holds the first lane of each strip, and the lane after the last.
	cuts   []int
	blasts []blast
	// solidTravel is the furthest that a solid moved in this tick.
	solidTravel Fixed
	// pass counts from 0 in each tick.
	pass Fixed
}

func (w *World) preparePool() {
	plan := &w.Stage.pool
	if w.Balls = plan.balls.in(w); w.Balls == nil {
		return
	}
	count := len(w.Balls)
	w.pool = pool{
		dealt:      make([]Ball, count),
		laneStarts: make([]int32, w.Stage.Level.Size.X>>plan.laneShift+3),
		cuts:       make([]int, 0, count/stripBalls+4),
		blasts:     make([]blast, 0, min(count, stripBalls)),
	}
	w.crew.hire(func() func(int) { return newStrip(w, min(count, 2*stripBalls)).solve })
}

// RollBalls advances the balls alone, among the solids as they stand, for a
// caller that moves the bodies and the clock itself.
func (w *World) RollBalls() {
	if w.Balls != nil {
		w.reindex()
		w.rollBalls()
	}
}

func (w *World) rollBalls() {
	w.pool.solidTravel = 0
	for body := 0; body < len(w.Bodies) && w.Stage.classes[body] == solidClass; body++ {
		w.pool.solidTravel = min(max(w.pool.solidTravel, w.Bodies[body].travel()), fastestBall)
	}
	w.pool.blasts = w.pool.blasts[:0]
	for pass := range w.Stage.pool.passes {
		w.pool.pass = pass
		w.dealBalls()
		w.crew.run(w.pool.cut(w.Stage.pool.haloLanes))
	}
}

// dealBalls sorts the balls by lane, with those that are gone in one more, and lists the blasts.
func (w *World) dealBalls() {
	p, balls, shift := &w.pool, w.Balls, w.Stage.pool.laneShift&31
	starts, dealt, gone := p.laneStarts, p.dealt, len(p.laneStarts)-2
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
		if b.Fuse == 1 && p.pass == 0 {
			p.blasts = append(p.blasts, blast{b.At, &w.Stage.Pits[w.Stage.PitOf(b)]})
		}
	}
	accumulate(starts)
	for i := len(balls) - 1; i >= 0; i-- {
		start := &starts[laneOf(&balls[i])]
		*start--
		dealt[*start] = balls[i]
	}
	copy(balls[starts[gone]:], dealt[starts[gone]:])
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
func (p *pool) cut(haloLanes int) (strips int) {
	lanes := len(p.laneStarts) - 2
	count := int(p.laneStarts[lanes])
	laneWith := func(ball int) int {
		after, _ := slices.BinarySearch(p.laneStarts, int32(ball+1))
		return after - 1
	}
	p.cuts = p.cuts[:0]
	if count == 0 {
		return 0
	}
	p.cuts = append(p.cuts, laneWith(0))
	end, leastWidth := laneWith(count-1)+1, leastStripHalos*haloLanes
	if count >= leastToSplit {
		wanted := min((count-1)/(2*stripBalls)+1, (end-p.cuts[0])/(2*leastWidth)) * 2
		for strip := 1; strip < wanted; strip++ {
			if lane := laneWith(count * strip / wanted); lane-p.cuts[len(p.cuts)-1] >= haloLanes {
				p.cuts = append(p.cuts, lane)
			}
		}
	}
	p.cuts = append(p.cuts, end)
	return len(p.cuts) - 1
}
