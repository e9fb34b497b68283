package solve

import (
	"math"
	"slices"

	"retake/sim"
	"retake/timeline/search/roam"
)

// headway is how far one leg has got, or all of them. It never steers the search.
type headway struct {
	stage   *sim.Stage
	goals   []*sim.Entity
	driven  []drivenEntity
	touched []bool
	nearest *Approach
}

// drivenEntity acts on the world as its switches say.
type drivenEntity struct {
	id               string
	circuit          sim.Circuit
	startsOn, turned bool
}

func newHeadway(stage *sim.Stage) *headway {
	h := &headway{stage: stage, touched: make([]bool, len(stage.Switches))}
	start := stage.NewWorld()
	for _, e := range stage.Level.Entities {
		if e.Kind.Has(sim.Winning) {
			h.goals = append(h.goals, e)
		}
		if len(e.Links()) > 0 && !e.Kind.Has(sim.Computed) {
			circuit := stage.Circuit(e)
			h.driven = append(h.driven, drivenEntity{id: e.ID, circuit: circuit, startsOn: circuit.Closed(start.Switches)})
		}
	}
	return h
}

// watch has to see every tick, since a signal can be over within a move.
func (h *headway) watch(w *sim.World) {
	changed := false
	for i, s := range w.Switches {
		if s.Since != 0 && int(s.Since) == w.Tick() {
			h.touched[i], changed = true, true
		}
	}
	for i := 0; changed && i < len(h.driven); i++ {
		d := &h.driven[i]
		d.turned = d.turned || d.circuit.Closed(w.Switches) != d.startsOn
	}
}

// measure finds the spot of a finished trip that is nearest to a goal.
func (h *headway) measure(r *roam.Roamer, character int) {
	h.nearest = nil
	nearestSpot, least := roam.Start, math.Inf(1)
	for spot := range r.Spots() {
		w := r.Visit(spot)
		box := w.Bodies[h.stage.Characters[character]].Box
		for _, goal := range h.goals {
			if d := distance(box, goal.Box()); d < least {
				nearestSpot, least = spot, d
				h.nearest = &Approach{
					Body: h.stage.CharacterID(character), Goal: goal.ID, Tick: w.Tick(),
					At: [...]float64{box.Min.X.Float(), box.Min.Y.Float()}, Distance: d,
				}
			}
		}
	}
	if h.nearest != nil {
		h.nearest.cast = r.CastTo(nearestSpot)
	}
}

// distance is rounded to hundredths of a unit. The conversions keep it the same on every processor.
func distance(a, b sim.Box) float64 {
	x, y := max(0, a.Min.X-b.Max.X, b.Min.X-a.Max.X).Float(), max(0, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y).Float()
	return math.Round(100*math.Sqrt(float64(x*x)+float64(y*y))) / 100
}

func (h *headway) add(leg *headway) {
	for i, touched := range leg.touched {
		h.touched[i] = h.touched[i] || touched
	}
	for i, d := range leg.driven {
		h.driven[i].turned = h.driven[i].turned || d.turned
	}
	h.nearest = nearer(h.nearest, leg.nearest)
}

func (h *headway) failure(notFound error, ticks int64) *Failure {
	f := &Failure{
		Reason: BudgetSpent, Ticks: ticks, Nearest: h.nearest,
		Unswitched: []string{}, Untouched: []string{}, NotFound: notFound,
	}
	switch {
	case len(h.goals) == 0:
		f.Reason = NoGoal
	case slices.Max(h.stage.Characters[:]) < 0:
		f.Reason = NoCharacter
	}
	for _, d := range h.driven {
		if !d.turned {
			f.Unswitched = append(f.Unswitched, d.id)
		}
	}
	for i, e := range h.stage.Switches {
		if h.stage.Decisive[i] && !e.Kind.Has(sim.Computed) && !h.touched[i] {
			f.Untouched = append(f.Untouched, e.ID)
		}
	}
	return f
}
