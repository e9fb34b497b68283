package ballsolver

import "slices"

// strip is one thread's space for solving a strip.
type strip struct {
	solver     *Solver
	plan       *Plan
	findSolids FindSolids
	solids     []Solid

	// discs is sorted by grade and cell. The slices down to fenced parallel it.
	discs []disc
	tags  []tag
	// moved is how far a ball has come in this pass, and before how far it had a substep ago.
	moved, before []Vec
	fenced        []bool

	grids   []grid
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
	// speed is in units a tick up to startPass, and a substep from there.
	at, speed Vec
	// reach adds to the radius a margin for what may come near within the pass.
	radius, reach Fixed
}

func reachOf(radius Fixed) Fixed { return radius + radius/4 }

// newStrip has space for that many balls in a usual pile, so that a tick allocates nothing.
func newStrip(solver *Solver, findSolids FindSolids, balls int) *strip {
	grades := len(solver.plan.grades)
	s := &strip{
		solver: solver, plan: solver.plan, findSolids: findSolids,
		solids:  make([]Solid, 0, 256),
		discs:   make([]disc, 0, balls+1),
		tags:    make([]tag, 0, balls),
		moved:   make([]Vec, 0, balls+1),
		before:  make([]Vec, 0, balls+1),
		fenced:  make([]bool, 0, balls),
		grids:   make([]grid, grades),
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

// solve reads the balls as sorted by lane, and writes the next state of one strip's.
func (s *strip) solve(index int) {
	p := s.solver
	left, right := p.cuts[index], p.cuts[index+1]
	first, end := max(left-s.plan.haloLanes, 0), min(right+s.plan.haloLanes, len(p.laneStarts)-2)
	s.sort(p.byLane[p.laneStarts[first]:p.laneStarts[end]])
	if p.pass == 0 {
		s.applyBlasts(p.blasts)
	}
	s.startPass()
	s.findPairs()
	s.contact.prepare(s)
	s.findFences()
	s.findRim(first, left, right, end)
	for substep := range s.plan.substeps {
		s.coast(portion(s.plan.gravity, p.pass*s.plan.substeps+substep, s.plan.steps))
		separate(s.contact.list, s.moved)
		s.holdRim()
		s.holdAtFences(substep + 1)
	}
	s.contact.rebound(s)
	s.reboundFromFences()
	s.store(p.balls[p.laneStarts[left]:p.laneStarts[right]], left, right)
}

// portion is the nth of some nearly equal parts that add up to f.
func portion(f, n, parts Fixed) Fixed { return f*(n+1)/parts - f*n/parts }

// startPass turns each ball's speed into where it would have been a substep ago.
func (s *strip) startPass() {
	const precision = 24 // Exact for the speeds that store writes, which are whole multiples.
	perStep := int64(1 << precision / s.plan.steps)
	divide := func(speed Fixed) Fixed { return Fixed((int64(speed)*perStep + 1<<(precision-1)) >> precision) }
	s.moved, s.before = resized(s.moved, len(s.discs)+1), resized(s.before, len(s.discs)+1)
	clear(s.moved)
	discs, before := s.discs, s.before[:len(s.discs)]
	for i := range discs {
		d := &discs[i]
		x, y := divide(d.speed.X), divide(d.speed.Y)
		d.speed, before[i] = Vec{X: x, Y: y}, Vec{X: -x, Y: -y}
	}
}

// travel is how far a ball's first speed would take it in the pass.
func (s *strip) travel(d *disc) Vec {
	return Vec{X: d.speed.X * s.plan.substeps, Y: d.speed.Y * s.plan.substeps}
}

// coast repeats each ball's last substep, under gravity. So whatever moves a ball also changes its speed.
func (s *strip) coast(gravity Fixed) {
	s.moved, s.before = s.before, s.moved
	moved, before := s.moved, s.before[:len(s.moved)]
	for i := range moved {
		moved[i] = Vec{X: 2*before[i].X - moved[i].X, Y: 2*before[i].Y - moved[i].Y - gravity}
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

// accelerate changes a ball's speed and not its place.
func (s *strip) accelerate(ball int32, by Vec) { s.before[ball] = s.before[ball].Sub(by) }

func (s *strip) group(ball int32) *Group { return &s.plan.groups[s.plan.groupOf[s.tags[ball].number]] }

// store writes the balls that began the pass in the strip's own lanes.
func (s *strip) store(own []Ball, left, right int) {
	steps, shift := s.plan.steps, s.plan.laneShift&31
	burnt := int32((s.solver.pass + 1) / s.plan.passes) // A tick of each fuse, in the last pass.
	fastest, fastestFall := MaxSpeed/steps, s.plan.fallSpeed
	for i := range s.discs {
		d := &s.discs[i]
		if lane := int(d.at.X >> shift); lane < left || lane >= right {
			continue
		}
		moved, radius := s.moved[i], d.radius
		speed := moved.Sub(s.before[i]).Clamped(fastest)
		speed = Vec{X: speed.X * steps, Y: max(speed.Y*steps, -fastestFall)}
		// Only a ball that kept near its course is known to have met nothing.
		if off := moved.Sub(s.travel(d)); s.fenced[i] || max(off.X, -off.X, off.Y, -off.Y) > radius {
			moved, speed = s.swept(int32(i), moved.Clamped(2*MaxSpeed), speed)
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
