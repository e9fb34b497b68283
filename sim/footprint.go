package sim

import (
	"retake/sim/ballsolver"
)

// Footprints tell what the falling bodies and the balls of a world can have touched or looked at. Nothing that stays
// out of a footprint, widened by the Leeway of the bodies in touch with it, has made a difference to its owner.
// A moving solid needs none, since it never leaves its Span.
type Footprints struct {
	world *World
	// Each has the falling bodies, and then the groups of balls.
	Each []Footprint
}

// Footprint is where one body or one group of balls has been.
type Footprint struct {
	// Source is the entity that it comes from.
	Source *Entity
	Boxes  []Box
	Leeway Leeway
	// Grown is set whenever Boxes change, and is for the reader to clear.
	Grown bool

	body, latest int
	last         Box
	buried       bool
	// leastStride is how far the body can move itself in a tick in which nothing has thrown it.
	leastStride Vec
}

// NewFootprints takes a world at tick 0.
func NewFootprints(w *World) *Footprints {
	f := &Footprints{world: w}
	for body, info := range w.Stage.Bodies {
		if !info.Kind.Has(Falling) {
			continue
		}
		p := Footprint{Source: info.Source(), body: body, last: w.Bodies[body].Box, buried: w.buried(&w.actors[body])}
		p.leastStride.X = info.ownSpeed().PerTick()
		if info.Kind.Has(Playable) {
			p.leastStride = w.Stage.physics.leastStride()
		}
		f.Each = append(f.Each, p)
	}
	for _, group := range w.Stage.BallGroups {
		f.Each = append(f.Each, Footprint{Source: group.Entity, body: noBody, Boxes: []Box{group.Box()}, last: group.Box()})
	}
	f.Add()
	return f
}

// Add follows each step of the world.
func (f *Footprints) Add() {
	w := f.world
	bodies := len(f.Each) - len(w.Stage.BallGroups)
	for i := range f.Each[:bodies] {
		p := &f.Each[i]
		if b := &w.Bodies[p.body]; b.Box != p.last || b.Speed != (Vec{}) || b.Events != 0 || p.Boxes == nil {
			p.follow(w, b)
		}
	}
	groups := f.Each[bodies:]
	for i := range w.Balls {
		if b := &w.Balls[i]; !b.Gone() {
			p := &groups[w.Stage.BallGroupOf(b)]
			p.last = p.last.Union(Box{Min: b.At, Max: b.At})
		}
	}
	for i, group := range w.Stage.BallGroups {
		// A ball may go at full speed toward a solid that comes as fast, and be pushed back as far.
		groups[i].cover(groups[i].last.Grown(group.BlastRadius + 2*group.Radius + 3*ballsolver.MaxSpeed))
	}
}

func (p *Footprint) follow(w *World, b *Body) {
	physics := &w.Stage.physics
	stride := Vec{X: max(p.leastStride.X, b.Speed.X.Abs()), Y: max(p.leastStride.Y, b.Speed.Y)}
	way, wholeFall := p.last.Union(b.Box), physics.longestFall()
	switch freed := p.buried && w.Tick() == 1; {
	case freed && b.Events&(Died|Teleported) != 0:
		way = way.Union(w.Stage.Level.Bounds())
	case freed: // It has looked as far in every direction as it went in one.
		step := b.Box.Min.Sub(p.last.Min)
		way = way.Grown(max(step.X.Abs(), step.Y.Abs()) + wholeFall)
	case b.Events&Teleported != 0:
		way = p.last.Union(p.last.Offset(Vec{Y: -2 * wholeFall}))
		p.cover(b.Box)
	}
	if w.Stage.classes[p.body] == characterClass {
		stride.X += physics.longestSlip()
		way.Min.X, way.Max.X = way.Min.X-hatchReach, way.Max.X+hatchReach
	}
	p.cover(way)
	if portals := &w.Stage.portals; w.Stage.Teleports() { // It looks at the exit, even if it does not fit there.
		for _, mouth := range portals.mouths.near(&w.searches, way) {
			if mouth.Overlaps(way) {
				p.cover(arrivalAt(portals.exits[mouth.tag], b.Box.Size()))
			}
		}
	}
	p.last = b.Box
	p.Leeway.strides = Vec{X: max(p.Leeway.strides.X, stride.X), Y: max(p.Leeway.strides.Y, stride.Y)}
}

// cover keeps each box small, so that a long way does not cover all that it goes around.
func (p *Footprint) cover(box Box) {
	const mostAdded = 4 * Unit
	for n := range p.Boxes {
		i := (p.latest + n) % len(p.Boxes)
		both := p.Boxes[i].Union(box)
		added := both.Size().Sub(box.Size())
		if both == p.Boxes[i] || max(added.X, added.Y) <= mostAdded {
			p.Boxes[i], p.latest, p.Grown = both, i, p.Grown || both != p.Boxes[i]
			return
		}
	}
	p.Boxes, p.latest, p.Grown = append(p.Boxes, box), len(p.Boxes), true
}
