package timeline

import (
	"slices"

	"retake/sim"
)

// Divergence is the first word of state that a rewound step computed differently.
type Divergence struct {
	Tick              int
	Straight, Rewound sim.Field
}

// StepFunc is (*sim.World).Step, or a test's faulty stand-in for it.
type StepFunc func(*sim.World, sim.Controls)

// RewindTest runs every tick twice: straight on, and in a second world that is
// put back a tick after a step with other inputs. Anything that a snapshot
// misses shows as a Divergence. The result is nil when there is none.
func RewindTest(stage *sim.Stage, cast Cast, ticks int, step StepFunc) *Divergence {
	straight, rewound := stage.NewWorld(), stage.NewWorld()
	for tick := range ticks {
		controls, _ := cast.At(tick)
		step(rewound, contrary(controls))
		rewound.Restore(straight.Snapshot())
		step(rewound, controls)
		step(straight, controls)
		if slices.Equal(straight.Snapshot(), rewound.Snapshot()) {
			continue
		}
		expected := slices.Collect(straight.Fields())
		for i, got := range slices.Collect(rewound.Fields()) {
			if got != expected[i] {
				return &Divergence{tick + 1, expected[i], got}
			}
		}
	}
	return nil
}

func contrary(controls sim.Controls) sim.Controls {
	for i, in := range controls {
		controls[i] = sim.Input{X: -in.X, Y: -in.Y, Jump: !in.Jump, Use: !in.Use}
	}
	return controls
}
