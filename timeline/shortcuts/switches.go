package shortcuts

import (
	"errors"
	"fmt"

	"retake/sim"
	"retake/timeline/search"
	"retake/timeline/solve"
)

// untouched allows the states in which a button is off, or a lever is as it starts.
func (f *finder) untouched(e *sim.Entity) func(*sim.World) bool {
	index, _ := f.stage.SwitchIndex(e.ID)
	on := e.Kind == sim.Lever && e.Get(e.Kind.Prop("on")).Flag
	return func(w *sim.World) bool { return w.Switches[index].On() == on }
}

// disabled returns the stage with a switch where nothing can touch it. To delete it would make `needs: all` easier to meet.
func (f *finder) disabled(e *sim.Entity) *sim.Stage {
	return sim.Compile(f.stage.Level.Map(func(other *sim.Entity) *sim.Entity {
		if other == e {
			return e.With(sim.At, sim.Value{Vec: sim.Vec{X: -sim.MaxExtent, Y: -sim.MaxExtent}})
		}
		return other
	}))
}

// replaySwitches reports the switches that a known win does not need, and returns the others.
func (f *finder) replaySwitches(switches []*sim.Entity) (open []*sim.Entity, err error) {
	for i, e := range switches {
		const atLeast = 16
		if i >= atLeast && f.meter.Spent() {
			break
		}
		needless, err := f.replaySwitch(e)
		if err != nil {
			return nil, err
		}
		if !needless {
			open = append(open, e)
		}
	}
	return open, nil
}

func (f *finder) replaySwitch(e *sim.Entity) (needless bool, err error) {
	for _, cast := range f.wins {
		if goalTick, won := f.play(f.stage, &cast, f.untouched(e)); won {
			return true, f.reportUntouched(e, solve.Win{Cast: cast, GoalTick: goalTick})
		}
	}
	disabled := f.disabled(e)
	for _, cast := range f.wins {
		if _, won := f.play(disabled, &cast, nil); won {
			goalTick, _ := f.play(f.stage, &cast, nil)
			return true, f.report(NeedlessSwitch, e, solve.Win{Cast: cast, GoalTick: goalTick},
				"%s %q is not needed: the same takes win if it does nothing", e.Kind.Name, e.ID)
		}
	}
	return false, f.ctx.Err()
}

func (f *finder) reportUntouched(e *sim.Entity, win solve.Win) error {
	return f.report(NeedlessSwitch, e, win, "%s %q is not needed: the level can be won without using it", e.Kind.Name, e.ID)
}

// searchSwitches shares what is left of the budget among the switches.
func (f *finder) searchSwitches(open []*sim.Entity) error {
	for replayed := 1; ; open = open[1:] {
		var err error
		if len(f.wins) > replayed {
			if open, err = f.replaySwitches(open); err != nil {
				return err
			}
			replayed = len(f.wins)
		}
		if len(open) == 0 || f.meter.Spent() {
			return nil
		}
		part := f.meter.Part(len(open), fmt.Sprintf("trying without %q", open[0].ID))
		win, err := solve.Find(f.ctx, solve.Puzzle{Stage: f.stage, Allow: f.untouched(open[0])}, part)
		if err == nil {
			f.wins, err = append(f.wins, win.Cast), f.reportUntouched(open[0], win)
		}
		if err != nil && !errors.Is(err, search.ErrNotFound) {
			return err
		}
	}
}
