package cause

import (
	"iter"

	"retake/sim"
)

// footprints bound all that each falling body of a world has touched or looked at. A moving solid needs none,
// since it never leaves its route.
type footprints struct {
	world  *sim.World
	bodies []footprint
}

type footprint struct {
	body int
	last sim.Vec
	area sim.Box
}

// newFootprints takes a world at tick 0.
func newFootprints(w *sim.World) *footprints {
	f := &footprints{world: w}
	for body, info := range w.Stage.Bodies {
		if box := w.Bodies[body].Box; info.Kind.Has(sim.Falling) {
			f.bodies = append(f.bodies, footprint{body, box.Min, box})
		}
	}
	return f
}

// add follows each step. A body that was buried has looked as far in every direction as it went in one,
// and across the whole level if it found no way out.
func (f *footprints) add() {
	for i := range f.bodies {
		p := &f.bodies[i]
		b := &f.world.Bodies[p.body]
		step := b.Box.Min.Sub(p.last)
		p.last, p.area = b.Box.Min, p.area.Union(b.Box.Grown(max(step.X.Abs(), step.Y.Abs())))
		if b.Events&sim.Died != 0 && f.world.Tick() == 1 {
			p.area = p.area.Union(f.world.Stage.Level.Bounds())
		}
	}
}

// byEntity yields each footprint with the id of the entity that its body comes from.
func (f *footprints) byEntity() iter.Seq2[string, sim.Box] {
	return func(yield func(string, sim.Box) bool) {
		for _, p := range f.bodies {
			if !yield(sourceOf(f.world.Stage.Bodies[p.body]), p.area) {
				return
			}
		}
	}
}

func sourceOf(body sim.BodyInfo) string {
	if body.Emitter != nil {
		return body.Emitter.ID
	}
	return body.ID
}
