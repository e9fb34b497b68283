package sim_test

import (
	"slices"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
)

// overlap checks by brute force, with none of the simulation's own queries.
func overlap(w *sim.World) (a, b string, found bool) {
	level := w.Stage.Level
	for i, body := range w.Bodies {
		info := w.Stage.Bodies[i]
		if !body.Is(sim.Alive) || !info.Kind.Has(sim.Falling) {
			continue
		}
		if body.Box.Min.X < 0 || body.Box.Max.X > level.Size.X || body.Box.Max.Y > level.Size.Y {
			return info.ID, "a wall", true
		}
		for _, e := range level.Entities {
			if e.Kind == sim.Platform && !e.Get(sim.OneWay).Flag && e.Box().Overlaps(body.Box) {
				return info.ID, e.ID, true
			}
		}
		for j, other := range w.Bodies {
			kind := w.Stage.Bodies[j].Kind
			solid := kind == sim.Crate || !kind.Has(sim.Falling)
			if j != i && solid && other.Is(sim.Alive) && other.Box.Overlaps(body.Box) {
				return info.ID, w.Stage.Bodies[j].ID, true
			}
		}
	}
	return "", "", false
}

func TestNoBodyEndsATickInsideASolid(t *testing.T) {
	for seed := range uint64(3000) {
		r := simtest.Rand(seed)
		w := sim.Compile(simtest.Level(r)).NewWorld()
		for _, controls := range simtest.Controls(r, 300) {
			w.Step(controls)
			if a, b, found := overlap(w); found {
				t.Fatalf("seed %d, tick %d: %s is inside %s", seed, w.Tick(), a, b)
			}
		}
	}
}

func finalHash(level *sim.Level, controls []sim.Controls) uint64 {
	w := sim.Compile(level).NewWorld()
	for _, c := range controls {
		w.Step(c)
	}
	return w.Hash()
}

func TestOrderOfEntitiesChangesNothing(t *testing.T) {
	for seed := range uint64(500) {
		r := simtest.Rand(seed)
		level, controls := simtest.Level(r), simtest.Controls(r, 300)
		shuffled := slices.Clone(level.Entities)
		r.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		if finalHash(level, controls) != finalHash(level.WithEntities(shuffled), controls) {
			t.Fatalf("seed %d: the order of entities changed the result", seed)
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	for seed := range uint64(50) {
		r := simtest.Rand(seed)
		stage, controls := sim.Compile(simtest.Level(r)), simtest.Controls(r, 300)
		// AllocsPerRun warms up with one run, so each run gets a world that has never stepped.
		// It rounds down, so with three runs a stray allocation of the runtime's does not count.
		worlds := []*sim.World{stage.NewWorld(), stage.NewWorld(), stage.NewWorld(), stage.NewWorld()}
		allocations := testing.AllocsPerRun(3, func() {
			for _, c := range controls {
				worlds[0].Step(c)
			}
			worlds = worlds[1:]
		})
		if allocations != 0 {
			t.Fatalf("seed %d: %v allocations", seed, allocations)
		}
	}
}

func TestFieldsAndHashCoverEveryWord(t *testing.T) {
	for seed := range uint64(20) {
		w := sim.Compile(simtest.Level(simtest.Rand(seed))).NewWorld()
		words, before := w.Snapshot(), w.Hash()
		fields := slices.Collect(w.Fields())
		if len(fields) != len(words) {
			t.Fatalf("seed %d: %d fields for %d words; a record holds more than 32-bit integers", seed, len(fields), len(words))
		}
		for i, field := range fields {
			words[i]++
			if w.Hash() == before {
				t.Fatalf("seed %d: the hash misses %s %s", seed, field.Owner, field.Name)
			}
			words[i]--
		}
	}
}
