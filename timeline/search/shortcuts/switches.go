package shortcuts

import (
	"fmt"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/solve"
)

// suspect is a switch that may be needless, and what it does while nobody plays:
// it stays as it starts, but for such things as a crate that falls onto it.
type suspect struct {
	*sim.Entity
	index   int
	toggles timeline.Toggles
	// replayed counts the known wins that have been tried without it.
	replayed int
}

// suspects watches the level play by itself for as long as the first win takes. It leaves out
// logic, which no player uses, and the zones and pickups that are only there for the game.
func (f *finder) suspects() (all []*suspect) {
	w := f.stage.NewWorld()
	for index, e := range f.stage.Switches {
		if !e.Kind.Has(sim.Computed) && (f.stage.Decisive[index] || !e.Kind.Has(sim.Standalone)) {
			all = append(all, &suspect{Entity: e, index: index})
		}
	}
	noteToggles := func() bool {
		for _, s := range all {
			if !s.isUntouched(w) {
				s.toggles = append(s.toggles, w.Tick())
			}
		}
		return true
	}
	noteToggles()
	if len(all) == 0 || f.isOver() {
		return all
	}
	search.Play(f.ctx, w, &timeline.Cast{}, f.wins[0].GoalTick+search.Grace, noteToggles)
	f.meter.Add(w.Tick())
	return all
}

// isUntouched reports whether the switch is as it would be had nobody played.
func (s *suspect) isUntouched(w *sim.World) bool {
	return w.Switches[s.index].On() == s.toggles.At(w.Tick()).On()
}

// outOfReach returns the stage with the switch where nothing can touch it.
// To delete it would make `needs: all` easier to meet.
func (f *finder) outOfReach(s *suspect) *sim.Stage {
	return sim.Compile(f.stage.Level.Map(func(e *sim.Entity) *sim.Entity {
		if e == s.Entity {
			return e.With(sim.At, sim.Value{Vec: sim.Vec{X: -sim.MaxExtent, Y: -sim.MaxExtent}})
		}
		return e
	}))
}

// replaySwitches reports the switches that a known win does not need, and returns the others.
func (f *finder) replaySwitches(suspects []*suspect) (open []*suspect, err error) {
	for _, s := range suspects {
		needless := false
		for ; s.replayed < len(f.wins) && !needless && !f.isOver(); s.replayed++ {
			needless, err = f.judge(s, f.wins[s.replayed])
			if err != nil {
				return nil, err
			}
		}
		if !needless {
			open = append(open, s)
		}
	}
	return open, nil
}

// judge reports a switch if a win works both with it left as it is, and with it out of reach. The two differ
// only where something presses it from the start: that may have to come off it, or have to stay.
func (f *finder) judge(s *suspect, win solve.Win) (needless bool, err error) {
	touched := false
	_, won := f.play(f.stage.Tampered(func(w *sim.World) {
		if !s.isUntouched(w) {
			touched = true
			w.Switches[s.index].Level ^= 1
		}
	}), win)
	if won {
		_, won = f.play(f.outOfReach(s), win)
	}
	switch {
	case !won:
		return false, nil
	case touched:
		return true, f.reportSwitch(s, win, ineffective)
	}
	return true, f.reportSwitch(s, win, unused)
}

// Why a switch is not needed.
const (
	unused      = "the level can be won without using it"
	ineffective = "the same takes win if it does nothing"
)

func (f *finder) reportSwitch(s *suspect, win solve.Win, reason string) error {
	return f.report(NeedlessSwitch, s.Entity, win, "%s %q is not needed: %s", s.Kind.Name, s.ID, reason)
}

// searchSwitches shares what is left of the budget among the switches.
func (f *finder) searchSwitches(open []*suspect) (err error) {
	// leastShare, in ticks, is about one leg of the solver. To try a few switches is better than to glance at all.
	const leastShare = 100_000
	for len(open) > 0 {
		open, err = f.replaySwitches(open)
		if err != nil || len(open) == 0 {
			return err
		}
		if err := f.searchSwitch(open[0], min(len(open), max(1, f.meter.StepsLeft()/leastShare))); err != nil {
			return err
		}
		open = open[1:]
	}
	return nil
}

// searchSwitch may spend one of that many parts of what is left.
func (f *finder) searchSwitch(s *suspect, parts int) error {
	question := fmt.Sprintf("without %q", s.ID)
	part := f.meter.Part(parts, "trying "+question)
	win, tried := f.search(solve.Puzzle{Stage: f.stage, Allow: s.isUntouched}, part)
	if !tried {
		f.skip("%s", question)
	}
	if win == nil {
		return nil
	}
	f.wins = append(f.wins, *win)
	needless, err := f.judge(s, *win)
	if needless || err != nil {
		return err
	}
	// That win relies on what presses the switch from the start. The level may not.
	other, _ := f.search(solve.Puzzle{Stage: f.outOfReach(s)}, part)
	if other == nil {
		return nil
	}
	return f.reportSwitch(s, *win, unused)
}
