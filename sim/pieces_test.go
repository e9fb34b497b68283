package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
)

// cutUp splits an entity again and again, mostly on the quarter grid.
func cutUp(r *rand.Rand, e *sim.Entity, depth int) []*sim.Entity {
	step := []sim.Fixed{sim.Unit / 4, sim.Unit / 4, sim.Milli}[r.IntN(3)]
	length, axis := e.Size.X, sim.Vec{X: 1}
	if r.IntN(2) == 0 {
		length, axis = e.Size.Y, sim.Vec{Y: 1}
	}
	if depth == 0 {
		return []*sim.Entity{e}
	} else if length < 2*step {
		return cutUp(r, e, depth-1)
	}
	along := func(n sim.Fixed) sim.Vec { return sim.Vec{X: axis.X * n, Y: axis.Y * n} }
	cut := step * sim.Fixed(1+r.IntN(int(length/step)-1))
	a, b := e.WithID(e.ID+"a"), e.WithID(e.ID+"b")
	a.Size = a.Size.Sub(along(length - cut))
	b.At, b.Size = b.At.Add(along(cut)), b.Size.Sub(along(cut))
	return append(cutUp(r, a, depth-1), cutUp(r, b, depth-1)...)
}

func TestPiecesPlayExactlyAsTheWhole(t *testing.T) {
	still := []*sim.Kind{sim.Platform, sim.Ladder, sim.Spikes}
	for seed := range uint64(1000) {
		r := simtest.Rand(seed)
		level := simtest.Level(r)
		for i, kind := range []*sim.Kind{sim.Ladder, sim.Ladder, sim.Ladder, sim.Platform, sim.Platform, sim.Balls} {
			level.Entities = append(level.Entities, simtest.Entity(r, level, fmt.Sprint("more-", i), kind))
		}
		var pieces []*sim.Entity
		for _, e := range level.Entities {
			leadsHere := func(other *sim.Entity) bool { return other.Destination() == e.ID }
			if slices.Contains(still, e.Kind) && !slices.ContainsFunc(level.Entities, leadsHere) {
				pieces = append(pieces, cutUp(r, e, 4)...)
			} else {
				pieces = append(pieces, e)
			}
		}
		whole, cut := sim.Compile(level).NewWorld(), sim.Compile(level.WithEntities(pieces)).NewWorld()
		for _, controls := range simtest.Controls(r, 200) {
			whole.Step(controls)
			cut.Step(controls)
			if slices.Equal(whole.Snapshot(), cut.Snapshot()) {
				continue
			}
			got := slices.Collect(cut.Fields())
			for i, want := range slices.Collect(whole.Fields()) {
				if got[i] != want {
					t.Errorf("seed %d, tick %d: got %v, want %v", seed, whole.Tick(), got[i], want)
					break
				}
			}
			break
		}
	}
}
