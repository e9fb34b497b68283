package sim

import "slices"

// strip is one thread's space for solving a strip of the pool.
type strip struct {
	world    *World
	plan     *poolPlan
	searches searches

	// discs is sorted by grade and cell. The slices down to fenced parallel it.
	discs []disc
	tags  []tag
	// moved is how far a ball has come in this pass, and before how far it had a substep ago.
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

// tag is the rest of a ball.
type tag struct{ number, fuse int32 }

// disc is a ball as the pass begins. The vector kernel relies on its size.
type disc struct {
	// speed is in units a tick up to setOff, and a substep from there.
	at, speed Vec
	// reach adds to the radius a margin for what may come near within the pass.
	radius, reach Fixed
}

func reachOf(radius Fixed) Fixed { return radius + radius/4 }

// newStrip has space for that many balls in a usual pile, so that a tick allocates nothing.
func newStrip(w *World, balls int) *strip {
	grades := len(w.Stage.pool.grades)
	s := &strip{
		world: w, plan: &w.Stage.pool, searches: newSearches(w.Stage),
		discs:   make([]disc, 0, balls+1),
		tags:    make([]tag, 0, balls),
		moved:   make([]Vec, 0, balls+1),
		before:  make([]Vec, 0, balls+1),
		fenced:  make([]bool, 0, balls),
		sieves:  make([]sieve, grades),
		cellOf:  make([]int32, 0, balls),
		cells:   make([]int32, 0, cellsFor(balls)+grades*cellsFor(0)+1),
		contact: newContacts(balls),
		fences:  make([]fence, 0, balls+256),
		rim:     make([]rimBall, 0, balls/4),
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
	if p.pass == 0 {
		s.takeBlasts(p.blasts)
	}
	s.setOff()
	s.findPairs()
	s.contact.prepare(s)
	s.findFences()
	s.findRim(first, left, right, end)
	for substep := range s.plan.substeps {
		s.coast(s.plan.gravity.portion(p.pass*s.plan.substeps+substep, s.plan.steps))
		separate(s.contact.list, s.moved)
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
	perStep := int64(1 << precision / s.plan.steps)
	divide := func(speed Fixed) Fixed { return Fixed((int64(speed)*perStep + 1<<(precision-1)) >> precision) }
	s.moved, s.before = resized(s.moved, len(s.discs)+1), resized(s.before, len(s.discs)+1)
	clear(s.moved)
	discs, before := s.discs, s.before[:len(s.discs)]
	for i := range discs {
		d := &discs[i]
		x, y := divide(d.speed.X), divide(d.speed.Y)
		d.speed, before[i] = Vec{x, y}, Vec{-x, -y}
	}
}

// travel is how far a ball's first speed would take it in the pass.
func (s *strip) travel(d *disc) Vec {
	return Vec{d.speed.X * s.plan.substeps, d.speed.Y * s.plan.substeps}
}

// coast repeats each ball's last substep, under gravity. So whatever moves a ball also changes its speed.
func (s *strip) coast(gravity Fixed) {
	s.moved, s.before = s.before, s.moved
	moved, before := s.moved, s.before[:len(s.moved)]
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

// findRim takes the lanes at which the halo and the strip begin, and at which they end.
func (s *strip) findRim(first, left, right, end int) {
	s.rim = s.rim[:0]
	edge := func(lane int) Fixed { return Fixed(lane) << s.plan.laneShift }
	width := 2 * s.plan.grades[len(s.plan.grades)-1]
	from, to := min(edge(first)+width, edge(left)), max(edge(end)-width, edge(right))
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
	return &s.world.Stage.Pits[s.plan.pitOf[s.tags[ball].number]]
}

// store writes the balls that began the pass in the strip's own lanes.
func (s *strip) store(own []Ball, left, right int) {
	steps, shift := s.plan.steps, s.plan.laneShift&31
	burnt := int32((s.world.pool.pass + 1) / s.plan.passes) // A tick of each fuse, in the last pass.
	fastest, fastestFall := fastestBall/steps, s.world.Stage.physics.fallSpeed
	for i := range s.discs {
		d := &s.discs[i]
		if lane := int(d.at.X >> shift); lane < left || lane >= right {
			continue
		}
		moved, radius := s.moved[i], d.radius
		speed := moved.Sub(s.before[i]).within(fastest)
		speed = Vec{speed.X * steps, max(speed.Y*steps, -fastestFall)}
		// Only a ball that kept near its course is known to have met nothing.
		if off := moved.Sub(s.travel(d)); s.fenced[i] || max(off.X, -off.X, off.Y, -off.Y) > radius {
			moved, speed = s.swept(int32(i), moved.within(2*fastestBall), speed)
		}
		next, tag := &own[0], s.tags[i]
		own = own[1:]
		next.At, next.Speed, next.Number, next.Fuse = d.at.Add(moved), speed, tag.number, tag.fuse-burnt
		switch {
		case next.At.Y <= -radius:
			next.Fuse = 0
		case next.Fuse == 0:
			next.Fuse = s.plan.fuses[tag.number]
		}
	}
}
