package ballsolver

import (
	"cmp"
	"math"
	"slices"

	"retake/sim/geom"
)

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
	course = Box{Min: discs[0].at, Max: discs[0].at}
	var margin Fixed
	for ; count < len(discs) && uint32(discs[count].at.Y-bottom) < uint32(height); count++ {
		d := &discs[count]
		end := Vec{X: d.at.X + d.speed.X*substeps, Y: d.at.Y + d.speed.Y*substeps}
		course.Min = Vec{X: min(course.Min.X, d.at.X, end.X), Y: min(course.Min.Y, d.at.Y, end.Y)}
		course.Max = Vec{X: max(course.Max.X, d.at.X, end.X), Y: max(course.Max.Y, d.at.Y, end.Y)}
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
		solids := s.solidsNear(bounds)
		for ball := first; ball < first+count && len(solids) > 0; ball++ {
			s.fenceIn(int32(ball), solids)
		}
		first += count
	}
}

func (s *strip) fenceIn(ball int32, solids []Solid) {
	course, _ := courseOfRun(s.discs[ball:ball+1], s.plan.substeps)
	first, firstOfPieces := len(s.fences), len(s.fences)
	for i := range solids {
		o := &solids[i]
		if !o.Union(o.before()).Overlaps(course) {
			continue
		}
		s.fenced[ball] = true
		f, stops := s.fenceAt(ball, o)
		if !stops || slices.Contains(s.fences[first:], f) || o.Piece && f.atCorner && s.onSeam(&f, solids) {
			continue
		}
		s.fences = append(s.fences, f)
		if !o.Piece {
			firstOfPieces = len(s.fences)
		}
	}
	if pieces := s.fences[firstOfPieces:]; len(pieces) > 1 {
		slices.SortFunc(pieces, compareFences)
	}
	own := s.fences[first:]
	for i := range own {
		if f := &own[i]; f.atCorner && s.hidden(f, own) {
			f.normal, f.gap, f.closing = normal{}, MaxSpeed, 0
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
func (s *strip) onSeam(f *fence, solids []Solid) bool {
	return slices.ContainsFunc(solids, func(o Solid) bool {
		return o.Piece && !o.OneWay && o.Contains(f.corner) && o.NearestTo(s.discs[f.ball].at) != f.corner
	})
}

// hidden reports whether a corner is level with a side or behind it, as at a seam. So abutting solids act as one.
func (s *strip) hidden(corner *fence, fences []fence) bool {
	d := &s.discs[corner.ball]
	for i := range fences {
		if f := &fences[i]; !f.atCorner && f.normal.of(d.at.Sub(corner.corner).Clamped(2*MaxSpeed)) >= f.gap+d.radius {
			return true
		}
	}
	return false
}

func (s *strip) fenceAt(ball int32, o *Solid) (f fence, stops bool) {
	d, box := &s.discs[ball], o.before()
	nearest := box.NearestTo(d.at)
	away := d.at.Sub(nearest)
	if o.OneWay && (away.X != 0 || away.Y < d.radius/2 || away.Y < d.radius && d.speed.Y > 0) {
		return f, false
	}
	var distance Fixed
	switch {
	case away == Vec{}:
		f.normal = normalOf(wayOut(box, o.Moved, d.at))
	case away.X == 0:
		way, length := geom.Vertically(away.Y)
		f.normal, distance = normalOf(way), length
	case away.Y == 0:
		way, length := geom.Horizontally(away.X)
		f.normal, distance = normalOf(way), length
	default:
		f.normal, distance = polar(away)
		f.corner, f.atCorner = nearest, true
	}
	f.ball, f.gap, f.moved = ball, max(distance-d.radius, -min(d.radius/2, geom.Unit)), o.Moved
	f.closing = f.normal.of(o.Moved)/s.plan.substeps - f.normal.of(s.speed(ball))
	return f, true
}

// wayOut is for a ball that a moving solid has crushed: the nearest side but the bottom and the one that crushed it.
func wayOut(box Box, moved, at Vec) geom.Direction {
	way, shortest := geom.Up, Fixed(math.MaxInt32)
	for d := geom.Up; d < geom.Down; d++ {
		depth := -geom.Around(at, 0).GapTo(box, d.Opposite())
		if depth < shortest && normalOf(d).of(moved) <= 0 {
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
	const touching, dragShare = geom.Milli / 10, 16
	substeps := s.plan.substeps
	for i := range s.fences {
		f := &s.fences[i]
		if s.space(f, s.plan.substeps) > touching {
			continue
		}
		speed := s.speed(f.ball).Sub(Vec{X: f.moved.X / substeps, Y: f.moved.Y / substeps})
		var parting Fixed
		if f.closing*s.plan.steps > max(gentlestBounce, 2*s.plan.tickGravity) {
			parting = share(f.closing, s.group(f.ball).Bounce)
		}
		s.accelerate(f.ball, f.normal.times(max(0, parting-f.normal.of(speed))))
		if f.normal == normalOf(geom.Up) {
			s.accelerate(f.ball, Vec{X: speed.X.Toward(0, speed.X.Abs()/(dragShare*s.plan.passes)+1) - speed.X})
		}
	}
}

// swept stops a ball's core, a box of half its width, at the first solid on each
// axis. Fences can be overrun; this is why no ball ever passes through terrain.
func (s *strip) swept(ball int32, moved, speed Vec) (allowed, speedLeft Vec) {
	start := geom.Around(s.discs[ball].at, s.discs[ball].radius/2)
	core := start
	solids := s.solidsNear(core.Union(core.Offset(moved)))
	blocked := func(d geom.Direction, wanted Fixed) bool {
		distance, path := wanted, core.Ahead(d, wanted)
		for i := range solids {
			o := &solids[i]
			if gap := core.GapTo(o.Box, d); gap >= 0 && o.Overlaps(path) && (!o.OneWay || d == geom.Down) {
				distance = min(distance, gap)
			}
		}
		core = core.Offset(d.Times(distance))
		return distance < wanted
	}
	if blocked(geom.Horizontally(moved.X)) {
		speed.X = 0
	}
	if blocked(geom.Vertically(moved.Y)) {
		speed.Y = 0
	}
	return core.Min.Sub(start.Min), speed
}
