package sim

import "slices"

// strip is one thread's space for solving a strip of the pool.
type strip struct {
	world    *World
	plan     *poolPlan
	searches searches

	// balls is sorted by grade and cell. The slices down to fenced parallel it.
	balls []Ball
	discs []disc
	// moved is how far a ball has come in this tick, and before how far it had a substep ago.
	moved, before []Vec
	fenced        []bool

	sieves  []sieve
	cellOf  []int32
	cells   []int32
	pairs   [pairLists][]pair
	contact contacts
	fences  []fence
	rim     []rimBall
}

// disc is what finding contacts needs of a ball.
type disc struct {
	at Vec
	// reach adds to the radius a margin for what may come near within the tick.
	radius, reach Fixed
}

func reachOf(radius Fixed) Fixed { return radius + radius/4 }

func newStrip(w *World, balls int) *strip {
	grades := len(w.Stage.pool.grades)
	s := &strip{
		world: w, plan: &w.Stage.pool, searches: newSearches(w.Stage),
		balls: make([]Ball, 0, balls), discs: make([]disc, 0, balls+1),
		moved: make([]Vec, 0, balls+1), before: make([]Vec, 0, balls+1), fenced: make([]bool, 0, balls),
		sieves: make([]sieve, grades), cellOf: make([]int32, 0, balls), cells: make([]int32, 0, cellsFor(balls)+grades*cellsFor(0)+1),
		contact: newContacts(balls), fences: make([]fence, 0, balls+256),
		rim: make([]rimBall, 0, balls/4),
	}
	for i := range s.pairs {
		s.pairs[i] = make([]pair, 0, usualContacts*balls/4+2*mostCandidates)
	}
	return s
}

// resized keeps the memory, and so whatever it held.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// solve reads the dealt balls, and writes the next state of one strip's.
func (s *strip) solve(index int) {
	p := &s.world.pool
	left, right := p.cuts[index], p.cuts[index+1]
	first, end := max(left-s.plan.haloLanes, 0), min(right+s.plan.haloLanes, len(p.laneStarts)-2)
	s.sort(p.dealt[p.laneStarts[first]:p.laneStarts[end]])
	s.takeBlasts(p.blasts)
	s.setOff()
	s.findPairs()
	s.contact.prepare(s)
	s.findFences()
	s.findRim(first, left, right, end)
	for substep := range s.plan.substeps {
		s.coast()
		separate(s.contact.batches, s.moved)
		s.holdRim()
		s.holdAtFences(substep + 1)
	}
	s.contact.rebound(s)
	s.reboundFromFences()
	s.store(s.world.Balls[p.laneStarts[left]:p.laneStarts[right]], left, right)
}

func (v Vec) within(limit Fixed) Vec {
	return Vec{min(max(v.X, -limit), limit), min(max(v.Y, -limit), limit)}
}

// setOff gives each ball the past that its speed implies.
func (s *strip) setOff() {
	const precision = 24 // Exact for the speeds that store writes, which are whole multiples.
	perSubstep := int64(1 << precision / s.plan.substeps)
	back := func(speed Fixed) Fixed { return -Fixed((int64(speed)*perSubstep + 1<<(precision-1)) >> precision) }
	s.moved, s.before = resized(s.moved, len(s.balls)+1), resized(s.before, len(s.balls)+1)
	clear(s.moved)
	before := s.before[:len(s.balls)]
	for i := range before {
		speed := s.balls[i].Speed
		before[i] = Vec{back(speed.X), back(speed.Y)}
	}
}

// coast repeats each ball's last substep, under gravity. So whatever moves a ball also changes its speed.
func (s *strip) coast() {
	s.moved, s.before = s.before, s.moved
	moved, before, gravity := s.moved, s.before[:len(s.moved)], s.plan.gravity
	for i := range moved {
		moved[i] = Vec{2*before[i].X - moved[i].X, 2*before[i].Y - moved[i].Y - gravity}
	}
}

// rimBall is at the outer edge of a halo, where it lacks its outer neighbours. It keeps
// its speed, or else the pressure in a pile would blow it out, and shake the strip.
type rimBall struct {
	ball  int32
	speed Vec
}

func (s *strip) findRim(first, left, right, end int) {
	s.rim = s.rim[:0]
	if len(s.world.pool.cuts) == 2 {
		return
	}
	width := 2 * s.plan.grades[len(s.plan.grades)-1]
	from, to := Fixed(min(first<<s.plan.laneShift+int(width), left<<s.plan.laneShift)), Fixed(max(end<<s.plan.laneShift-int(width), right<<s.plan.laneShift))
	for i := range s.discs {
		if x := s.discs[i].at.X; x < from || x >= to {
			s.rim = append(s.rim, rimBall{int32(i), s.speed(int32(i))})
		}
	}
}

func (s *strip) holdRim() {
	for _, r := range s.rim {
		s.moved[r.ball] = s.before[r.ball].Add(r.speed)
	}
}

// speed is in units a substep.
func (s *strip) speed(ball int32) Vec { return s.moved[ball].Sub(s.before[ball]) }

// hasten changes a ball's speed and not its place.
func (s *strip) hasten(ball int32, by Vec) { s.before[ball] = s.before[ball].Sub(by) }

func (s *strip) pit(ball int32) *Pit {
	return &s.world.Stage.Pits[s.plan.pitOf[s.balls[ball].Number]]
}

// store writes the balls that began the tick in the strip's own lanes.
func (s *strip) store(own []Ball, left, right int) {
	substeps, shift := Fixed(s.plan.substeps), s.plan.laneShift&31
	fastest, fastestFall := fastestBall/substeps, s.world.Stage.physics.fallSpeed
	for i := range s.balls {
		b := &s.balls[i]
		if lane := int(b.At.X >> shift); lane < left || lane >= right {
			continue
		}
		moved, radius := s.moved[i], s.discs[i].radius
		speed := moved.Sub(s.before[i]).within(fastest)
		speed = Vec{speed.X * substeps, max(speed.Y*substeps, -fastestFall)}
		// Only a ball that kept near its course is known to have met nothing.
		if off := moved.Sub(b.Speed); s.fenced[i] || uint32(off.X+radius) > uint32(2*radius) || uint32(off.Y+radius) > uint32(2*radius) {
			moved, speed = s.swept(int32(i), moved.within(2*fastestBall), speed)
		}
		next := &own[0]
		own = own[1:]
		next.At, next.Speed, next.Number, next.Fuse = b.At.Add(moved), speed, b.Number, b.Fuse-1
		switch {
		case next.At.Y <= -radius:
			next.Fuse = 0
		case next.Fuse == 0:
			next.Fuse = s.plan.fuses[b.Number]
		}
	}
}
