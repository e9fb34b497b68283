package sim

import (
	"cmp"
	"slices"
)

// solid is terrain, a pillar or a mover, as balls meet it. Balls do not hold a solid up.
type solid struct {
	Box
	moved  Vec
	oneWay bool
	// piece marks terrain that could have been cut up in another way: all but the side walls.
	piece bool
}

func (s *solid) before() Box { return s.Offset(Vec{}.Sub(s.moved)) }

// solidsNear returns at least the solids that overlap the box, or passed through
// it in this tick, with terrain last. The result holds until the next query.
func (w *World) solidsNear(scratch *searches, box Box) []solid {
	found := scratch.solids[:0]
	for _, body := range w.index.near(scratch, box.Grown(w.pool.solidTravel), solidClass, noBody) {
		found = append(found, solidInPass(&w.Bodies[body], w.pool.pass, w.Stage.pool.passes))
	}
	moving := len(found)
	for _, t := range w.Stage.terrain.near(scratch, box) {
		if t.Overlaps(box) {
			found = append(found, solid{Box: t.Box, oneWay: t.tag == oneWayTile, piece: t.Min.Y > -wallReach})
		}
	}
	scratch.solids = found
	// The grid's order and repeats follow from the whole level, and must not reach the balls.
	slices.SortFunc(found[moving:], compareSolids)
	return slices.Compact(found)
}

// solidInPass shares a tick's move out among its passes.
func solidInPass(b *Body, pass, passes Fixed) solid {
	moved := b.Moved.within(fastestBall)
	short := func(done Fixed) Vec {
		return Vec{moved.X * (done - passes) / passes, moved.Y * (done - passes) / passes}
	}
	return solid{Box: b.Box.Offset(short(pass + 1)), moved: short(pass + 1).Sub(short(pass))}
}

func compareSolids(a, b solid) int {
	order := cmp.Or(cmp.Compare(a.Min.Y, b.Min.Y), cmp.Compare(a.Min.X, b.Min.X), cmp.Compare(a.Max.Y, b.Max.Y), cmp.Compare(a.Max.X, b.Max.X))
	switch {
	case order != 0 || a.oneWay == b.oneWay:
		return order
	case a.oneWay:
		return 1
	}
	return -1
}

// fence is the line that keeps a ball off a solid for a pass.
type fence struct {
	ball int32
	// normal points away from the solid, and gap is the space before it as the pass begins.
	normal normal
	gap    Fixed
	// moved is how far the solid goes in the pass.
	moved Vec
	// closing is in units a substep.
	closing Fixed
	// corner is the solid's nearest point, for a ball that faces none of its sides.
	corner   Vec
	atCorner bool
}

const longestRun = 12

// courseOfRun is where the first count balls may be during the pass. It takes as many as lie close above each other.
func courseOfRun(discs []disc, substeps Fixed) (course Box, count int) {
	bottom, height := discs[0].at.Y-2*discs[0].reach, 2*longestRun*discs[0].reach
	course = Box{discs[0].at, discs[0].at}
	var margin Fixed
	for ; count < len(discs) && uint32(discs[count].at.Y-bottom) < uint32(height); count++ {
		d := &discs[count]
		end := Vec{d.at.X + d.speed.X*substeps, d.at.Y + d.speed.Y*substeps}
		course.Min = Vec{min(course.Min.X, d.at.X, end.X), min(course.Min.Y, d.at.Y, end.Y)}
		course.Max = Vec{max(course.Max.X, d.at.X, end.X), max(course.Max.Y, d.at.Y, end.Y)}
		margin = max(margin, d.radius)
	}
	return course.Grown(margin + margin/2 + 1), count
}

// findFences asks for solids once for each short run of balls up a column. Most runs have none.
func (s *strip) findFences() {
	s.fences, s.fenced = s.fences[:0], resized(s.fenced, len(s.discs))
	clear(s.fenced)
	for first := 0; first < len(s.discs); {
		bounds, count := courseOfRun(s.discs[first:min(first+longestRun, len(s.discs))], s.plan.substeps)
		solids := s.world.solidsNear(&s.searches, bounds)
		for ball := first; ball < first+count && len(solids) > 0; ball++ {
			s.fenceIn(int32(ball), solids)
		}
		first += count
	}
}

func (s *strip) fenceIn(ball int32, solids []solid) {
	course, _ := courseOfRun(s.discs[ball:ball+1], s.plan.substeps)
	first, firstOfPieces := len(s.fences), len(s.fences)
	for i := range solids {
		o := &solids[i]
		if !o.Union(o.before()).Overlaps(course) {
			continue
		}
		s.fenced[ball] = true
		f, stops := s.fenceAt(ball, o)
		if !stops || slices.Contains(s.fences[first:], f) || o.piece && f.atCorner && s.onSeam(&f, solids) {
			continue
		}
		s.fences = append(s.fences, f)
		if !o.piece {
			firstOfPieces = len(s.fences)
		}
	}
	slices.SortFunc(s.fences[firstOfPieces:], compareFences)
	own := s.fences[first:]
	for i := range own {
		if f := &own[i]; f.atCorner && s.hidden(f, own) {
			f.normal, f.gap, f.closing = normal{}, fastestBall, 0
		}
	}
	for i := range own { // Coming out of a solid adds no speed.
		out := own[i].normal.times(max(0, -own[i].gap-own[i].normal.of(s.moved[ball])))
		s.moved[ball], s.before[ball] = s.moved[ball].Add(out), s.before[ball].Add(out)
	}
}

// compareFences goes from floors to ceilings, so that the order follows the terrain's shape and not its pieces.
func compareFences(a, b fence) int {
	return cmp.Or(cmp.Compare(b.normal.y, a.normal.y), cmp.Compare(b.normal.x, a.normal.x), cmp.Compare(a.gap, b.gap))
}

// onSeam reports whether other terrain goes on from a corner toward the ball, so that the shape has no corner there.
func (s *strip) onSeam(f *fence, solids []solid) bool {
	return slices.ContainsFunc(solids, func(o solid) bool {
		return o.piece && !o.oneWay && o.Contains(f.corner) && o.nearestTo(s.discs[f.ball].at) != f.corner
	})
}

// hidden reports whether a corner is level with a side or behind it, as at a seam. So abutting solids act as one.
func (s *strip) hidden(corner *fence, fences []fence) bool {
	d := &s.discs[corner.ball]
	for i := range fences {
		if f := &fences[i]; !f.atCorner && f.normal.of(d.at.Sub(corner.corner).within(2*fastestBall)) >= f.gap+d.radius {
			return true
		}
	}
	return false
}

func (s *strip) fenceAt(ball int32, o *solid) (f fence, stops bool) {
	d, box := &s.discs[ball], o.before()
	nearest := box.nearestTo(d.at)
	away := d.at.Sub(nearest)
	if o.oneWay && (away.X != 0 || away.Y < d.radius/2 || away.Y < d.radius && d.speed.Y > 0) {
		return f, false
	}
	var distance Fixed
	switch {
	case away == Vec{}:
		f.normal = wayOut(box, o.moved, d.at).normal()
	case away.X == 0:
		way, length := vertically(away.Y)
		f.normal, distance = way.normal(), length
	case away.Y == 0:
		way, length := horizontally(away.X)
		f.normal, distance = way.normal(), length
	default:
		f.normal, distance = away.polar()
		f.corner, f.atCorner = nearest, true
	}
	f.ball, f.gap, f.moved = ball, max(distance-d.radius, -min(d.radius/2, Unit)), o.moved
	f.closing = f.normal.of(o.moved)/s.plan.substeps - f.normal.of(s.speed(ball))
	return f, true
}

func (b Box) nearestTo(p Vec) Vec {
	return Vec{min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y)}
}

// wayOut is for a ball that a moving solid has crushed: the nearest side but the bottom and the one that crushed it.
func wayOut(box Box, moved, at Vec) direction {
	way, shortest := up, 4*MaxExtent
	for d := up; d < down; d++ {
		if depth := -(Box{at, at}).gapTo(box, d.opposite()); depth < shortest && d.normal().of(moved) <= 0 {
			way, shortest = d, depth
		}
	}
	return way
}

// space is what is left before a fence after some substeps.
func (s *strip) space(f *fence, substeps Fixed) Fixed {
	space := f.gap + f.normal.of(s.moved[f.ball])
	if f.moved != (Vec{}) {
		space -= f.normal.of(f.moved) * substeps / s.plan.substeps
	}
	return space
}

func (s *strip) holdAtFences(substep Fixed) {
	for i := range s.fences {
		f := &s.fences[i]
		s.moved[f.ball] = s.moved[f.ball].Add(f.normal.times(max(0, -s.space(f, substep))))
	}
}

// reboundFromFences bounces the balls that hit, and drags those that lie on a floor toward its speed.
func (s *strip) reboundFromFences() {
	const touching, dragShare = Milli / 10, 16
	substeps := s.plan.substeps
	for i := range s.fences {
		f := &s.fences[i]
		if s.space(f, s.plan.substeps) > touching {
			continue
		}
		speed := s.speed(f.ball).Sub(Vec{f.moved.X / substeps, f.moved.Y / substeps})
		var parting Fixed
		if f.closing*s.plan.steps > max(gentlestBounce, 2*s.world.Stage.physics.gravity) {
			parting = f.closing.share(s.pit(f.ball).bounce)
		}
		s.hasten(f.ball, f.normal.times(max(0, parting-f.normal.of(speed))))
		if f.normal == up.normal() {
			s.hasten(f.ball, Vec{X: speed.X.toward(0, speed.X.Abs()/(dragShare*s.plan.passes)+1) - speed.X})
		}
	}
}

// swept stops a ball's core, a box of half its width, at the first solid on each
// axis. Fences can be overrun; this is why no ball ever passes through terrain.
func (s *strip) swept(ball int32, moved, speed Vec) (allowed, speedLeft Vec) {
	start := around(s.discs[ball].at, s.discs[ball].radius/2)
	core := start
	solids := s.world.solidsNear(&s.searches, core.Union(core.Offset(moved)))
	blocked := func(d direction, wanted Fixed) bool {
		distance, path := wanted, core.ahead(d, wanted)
		for i := range solids {
			o := &solids[i]
			if gap := core.gapTo(o.Box, d); gap >= 0 && o.Overlaps(path) && (!o.oneWay || d == down) {
				distance = min(distance, gap)
			}
		}
		core = core.Offset(d.times(distance))
		return distance < wanted
	}
	if blocked(horizontally(moved.X)) {
		speed.X = 0
	}
	if blocked(vertically(moved.Y)) {
		speed.Y = 0
	}
	return core.Min.Sub(start.Min), speed
}
