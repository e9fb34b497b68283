package art

import (
	"cmp"
	"math"
	"slices"

	"retake/assets/canvas"
	"retake/sim"
)

// trackPitch is the distance between wires that run side by side. The first track is half of it from a grid line.
const trackPitch = sim.Unit / 4

// route goes up or down from a switch, across, up or down again, and across to its target. Any leg may be empty.
type route [5]sim.Vec

// track is a line that wires can run along.
type track struct {
	upright bool
	at      sim.Fixed
}

// claim is a stretch of a track that a switch's wire has taken, or that an entity lies across.
type claim struct {
	from, to sim.Fixed
	owner    *sim.Entity
	isWire   bool
}

// router lays wires one after another, each where it lies on no wire of another switch.
// Wires of one switch may share a trunk.
type router struct {
	stage  *sim.Stage
	claims map[track][]claim
	// careful also prefers to run in the ground and clear of other entities, which takes longer.
	careful bool

	// from and to are the ends of the wire being laid, and best is its cheapest route so far.
	from, to *sim.Entity
	// away is where the target slides to.
	away  sim.Box
	best  route
	least float64
}

// What a unit of wire costs, beside its length.
const (
	overlapCost = 1000
	coveredCost = 3
	airCost     = 2
	// trunkCost takes the place of its length, where another wire of the same switch runs already.
	trunkCost = 0.5
	bendCost  = 0.8
	// cornerCost is for an end that is at a corner of its entity.
	cornerCost = 4
	// strandedCost is for each unit between the wire's end and a pillar that has slid away.
	strandedCost = 4
)

// trackBelow is the nearest track that is not above a coordinate.
func trackBelow(at sim.Fixed) sim.Fixed {
	return at - ((at-trackPitch/2)%trackPitch+trackPitch)%trackPitch
}

// tracksWithin lists at most that many of the tracks in a span, from the nearest to a coordinate outward.
// A span that is too thin for a track has its middle.
func tracksWithin(low, high, near sim.Fixed, most int) (tracks []sim.Fixed) {
	first := trackBelow(min(max(near, low), high))
	for i := range sim.Fixed(2 * most) {
		at := first + (i+1)/2*(i%2*2-1)*trackPitch
		if low < at && at < high && len(tracks) < most {
			tracks = append(tracks, at)
		}
	}
	if tracks == nil {
		return []sim.Fixed{(low + high) / 2}
	}
	return tracks
}

// tracksAround lists that many on each side of a span, leaving the nearest free.
func tracksAround(low, high sim.Fixed, count sim.Fixed) (tracks []sim.Fixed) {
	for i := range count {
		tracks = append(tracks, trackBelow(low)-(i+1)*trackPitch, trackBelow(high)+(i+2)*trackPitch)
	}
	return tracks
}

// awayBox is where a pillar is while it is on. For anything else it is where that is authored.
func awayBox(e *sim.Entity) sim.Box {
	if e.Kind.Has(sim.MovingSolid) && !e.Kind.Has(sim.Parking) {
		return e.Box().Offset(e.Route()[0])
	}
	return e.Box()
}

// avoid keeps wires that have nothing to do with an entity from seeming to end in it.
func (r *router) avoid(e *sim.Entity) {
	const most, label = 64, 3 * sim.Unit / 4
	box := e.Box()
	if e.Kind.Has(sim.SignalOut) { // Its tag or caption.
		box.Min.Y -= label
	}
	if !e.Kind.Has(sim.Moving) && len(e.Links()) > 0 { // Its lamps.
		box.Max.Y += label
	}
	box = box.Union(awayBox(e))
	for _, x := range tracksWithin(box.Min.X, box.Max.X, box.Min.X, most) {
		r.claim(track{true, x}, claim{box.Min.Y, box.Max.Y, e, false})
	}
	for _, y := range tracksWithin(box.Min.Y, box.Max.Y, box.Min.Y, most) {
		r.claim(track{false, y}, claim{box.Min.X, box.Max.X, e, false})
	}
}

func (r *router) claim(t track, c claim) { r.claims[t] = append(r.claims[t], c) }

// stretch returns the track that a leg lies on, and its ends along that.
func stretch(a, b sim.Vec) (t track, from, to sim.Fixed) {
	if a.X == b.X {
		return track{true, a.X}, min(a.Y, b.Y), max(a.Y, b.Y)
	}
	return track{false, a.Y}, min(a.X, b.X), max(a.X, b.X)
}

// lay finds and claims a route.
func (r *router) lay(from, to *sim.Entity) route {
	r.from, r.to, r.away, r.least = from, to, awayBox(to), math.Inf(1)
	for _, reach := range [...]sim.Fixed{4, 8, 16} {
		if r.least >= overlapCost*trackPitch.Float() {
			r.search(reach)
		}
	}
	for i, b := range r.best[1:] {
		if t, low, high := stretch(r.best[i], b); low < high {
			r.claim(t, claim{low, high, from, true})
		}
	}
	return r.best
}

// opening is the first two points of a route, with what they cost and an estimate of the least that the whole can.
type opening struct {
	start, bend  sim.Vec
	spent, bound float64
}

// search tries the routes that keep within that many tracks of either end, the most promising first.
func (r *router) search(reach sim.Fixed) {
	a, b := r.from.Box(), r.to.Box()
	ends := endings{
		tops:   tracksWithin(b.Min.X, b.Max.X, a.Centre().X, int(reach)),
		sides:  tracksWithin(b.Min.Y, b.Max.Y, a.Centre().Y, int(reach)),
		beside: tracksAround(b.Min.X, b.Max.X, reach/2),
	}
	across := slices.Concat(
		tracksAround(a.Min.Y, a.Max.Y, reach), tracksWithin(a.Min.Y, a.Max.Y, a.Centre().Y, int(reach)),
		ends.sides, tracksAround(b.Min.Y, b.Max.Y, reach), r.floorsBetween(a.Centre(), b.Centre()),
	)
	slices.Sort(across)
	starts := tracksWithin(a.Min.X, a.Max.X, a.Centre().X, int(reach)/2)
	var openings []opening
	for _, y := range slices.Compact(across) {
		openings = append(openings, r.openingAt(y, starts))
	}
	slices.SortStableFunc(openings, func(a, b opening) int { return cmp.Compare(a.bound, b.bound) })
	for _, o := range openings {
		if o.bound < r.least {
			r.finish(o, &ends)
		}
	}
}

// openingAt is the cheapest way from the switch to a level track.
func (r *router) openingAt(y sim.Fixed, starts []sim.Fixed) opening {
	a, b := r.from.Box(), r.to.Box()
	best := opening{spent: math.Inf(1)}
	for _, x := range starts {
		bend := sim.Vec{X: x, Y: y}
		start := a.NearestTo(bend)
		if a.Contains(bend) { // It leaves by a side.
			start.X = a.Max.X
			if b.Centre().X < a.Centre().X {
				start.X = a.Min.X
			}
			bend = start
		}
		if spent := r.cost(start, bend) + portCost(a, start); spent < best.spent {
			best = opening{start: start, bend: bend, spent: spent}
		}
	}
	near := b.Grown(2 * trackPitch).NearestTo(best.bend)
	best.bound = best.spent + r.cost(best.bend, sim.Vec{X: near.X, Y: y}) + (near.Y - y).Abs().Float()
	return best
}

// floorsBetween lists some of the tracks that are in the ground, half way between two places.
func (r *router) floorsBetween(a, b sim.Vec) (tracks []sim.Fixed) {
	const most = 12
	for y := trackBelow(min(a.Y, b.Y)); r.careful && y < max(a.Y, b.Y) && len(tracks) < most; y += trackPitch {
		if x := (a.X + b.X) / 2; r.stage.TerrainAt(sim.Vec{X: x, Y: y - trackPitch}) &&
			r.stage.TerrainAt(sim.Vec{X: x, Y: y + trackPitch}) {
			tracks = append(tracks, y)
		}
	}
	return tracks
}

// endings are the tracks by which a wire can come to its target.
type endings struct{ tops, sides, beside []sim.Fixed }

// finish tries the ways on to the target: straight in, by its top or bottom, and round to a side.
func (r *router) finish(o opening, ends *endings) {
	b, y := r.to.Box(), o.bend.Y
	try := func(x sim.Fixed, endYs ...sim.Fixed) {
		turn := sim.Vec{X: x, Y: y}
		spent := o.spent + r.cost(o.bend, turn)
		for _, endY := range endYs {
			last := sim.Vec{X: x, Y: endY}
			port := b.NearestTo(last)
			total := spent + portCost(b, port) + strandedCost*canvas.InUnits(r.away.NearestTo(port).Sub(port)).Len()
			if total+trunkCost*(endY-y).Abs().Float() >= r.least {
				continue
			}
			total += r.cost(turn, last) + r.cost(last, port)
			if total < r.least {
				r.best, r.least = route{o.start, o.bend, turn, last, port}, total
			}
		}
	}
	switch nearest := b.NearestTo(o.bend); {
	case r.from == r.to:
	case b.Min.Y < y && y < b.Max.Y:
		try(nearest.X, y)
		return
	default:
		for _, x := range ends.tops {
			try(x, nearest.Y)
		}
	}
	for _, x := range ends.beside {
		try(x, ends.sides...)
	}
}

// portCost prefers the middle of a side.
func portCost(box sim.Box, port sim.Vec) float64 {
	inside := max(min(port.X-box.Min.X, box.Max.X-port.X), min(port.Y-box.Min.Y, box.Max.Y-port.Y))
	return cornerCost * max(0, 1-inside.Float())
}

func (r *router) cost(a, b sim.Vec) float64 {
	t, from, to := stretch(a, b)
	if from == to {
		return 0
	}
	length, penalty, trunk := (to - from).Float(), bendCost, 0.0
	for _, c := range r.claims[t] {
		switch shared := (min(to, c.to) - max(from, c.from)).Float(); {
		case shared < 0:
		case !c.isWire && (c.owner == r.from || c.owner == r.to && r.to.Kind.Has(sim.Moving)):
		case !c.isWire:
			penalty += coveredCost * shared
		case c.owner == r.from:
			trunk = max(trunk, shared)
		default: // Wires that only touch would look like one too.
			penalty += overlapCost * (shared + trackPitch.Float())
		}
	}
	if !r.stage.Level.Bounds().Contains(b) {
		penalty += coveredCost * length
	}
	return penalty + trunkCost*trunk + (length-trunk)*(1+airCost*r.exposure(a, b))
}

// exposure is 0 for a leg that is deep in the ground, 1 for one in the air, and more for one along a surface.
func (r *router) exposure(a, b sim.Vec) (mean float64) {
	samples := min(6, 1+(b.X-a.X+b.Y-a.Y).Abs()/(2*sim.Unit))
	for i := sim.Fixed(1); r.careful && i < 2*samples; i += 2 {
		at := sim.Vec{X: a.X + (b.X-a.X).Scaled(i, 2*samples), Y: a.Y + (b.Y-a.Y).Scaled(i, 2*samples)}
		aside := sim.Vec{Y: trackPitch}
		if a.X == b.X {
			aside = sim.Vec{X: trackPitch}
		}
		switch inGround := r.stage.TerrainAt(at.Add(aside)); {
		case inGround != r.stage.TerrainAt(at.Sub(aside)):
			mean += 1.5 / float64(samples)
		case !inGround:
			mean += 1 / float64(samples)
		}
	}
	return mean
}

// buriedParts returns a box around each stretch of a route that is in the ground.
func (r *router) buriedParts(way route) (parts []sim.Box) {
	for i, end := range way[1:] {
		joined := false
		for at := way[i]; at != end; {
			next := sim.Vec{X: at.X.Toward(end.X, trackPitch/2), Y: at.Y.Toward(end.Y, trackPitch/2)}
			step := sim.Box{Min: at, Max: at}.Union(sim.Box{Min: next, Max: next})
			buried := r.stage.TerrainAt(step.Centre())
			if buried && joined {
				parts[len(parts)-1] = parts[len(parts)-1].Union(step)
			} else if buried {
				parts = append(parts, step)
			}
			at, joined = next, buried
		}
	}
	return parts
}

// plainRoute is for a level with too many wires to lay apart.
func plainRoute(from, to sim.Box, lane int) route {
	start := sim.Vec{X: from.Centre().X, Y: from.Min.Y}
	bend := sim.Vec{X: start.X, Y: trackBelow(start.Y) - sim.Fixed(1+lane%4)*trackPitch}
	end := to.NearestTo(sim.Vec{X: to.Centre().X, Y: bend.Y})
	return route{start, bend, {X: end.X, Y: bend.Y}, end, end}
}
