package editor

import (
	"slices"

	"retake/editor/settings"
	"retake/editor/tools"
	"retake/sim"
)

// ToolID is the id of the action that picks a kind's tool; nil is the select tool.
func ToolID(kind *sim.Kind) string {
	if kind == nil {
		return "select"
	}
	return "draw-" + kind.Name
}

// toolKeys pick the first kind that has a trait.
var toolKeys = map[sim.Traits]string{
	sim.StaticSolid: "B", sim.Playable: "N", sim.Winning: "G", sim.SignalOut: "U", sim.MovingSolid: "I", sim.Pushable: "C",
}

func (w *Workspace) toolActions() []Action {
	pick := func(tool tools.Tool, a Action) Action {
		a.Checked, a.Run = func(*Tab) bool { return w.Tool == tool }, func(*Tab) { w.Tool = tool }
		return a
	}
	actions := []Action{
		pick(tools.Select{}, Action{ID: ToolID(nil), Label: "Select", Help: "Pick, move, resize and wire.", Keys: keys("V")}),
	}
	kinds := w.Tab.Level().Kinds
	for i, kind := range kinds.All() {
		a := Action{ID: ToolID(kind), Label: "Draw " + kind.Name, Help: kind.Help, StartsGroup: i == 0}
		for trait, key := range toolKeys {
			if kind == kinds.First(trait) {
				a.Keys = keys(key)
			}
		}
		actions = append(actions, pick(tools.Draw{Kind: kind}, a))
	}
	for i, name := range []string{"whole", "half", "quarter"} {
		actions = append(actions, Action{
			ID: "snap-" + name, Label: "Snap to " + name + " cells", StartsGroup: i == 0,
			Checked: func(*Tab) bool { return w.Settings.Snap == settings.SnapSteps[i] },
			Run:     func(*Tab) { w.Settings.Snap = settings.SnapSteps[i] },
		})
	}
	return inMenu("Tools", append(actions, Action{
		ID: "snap", Label: "Next snap step", Help: "Whole, half or quarter cells. Hold Ctrl to drag freely.", Keys: keys("Q"),
		Run: func(*Tab) {
			next := slices.Index(settings.SnapSteps, w.Settings.Snap) + 1
			w.Settings.Snap = settings.SnapSteps[next%len(settings.SnapSteps)]
		},
	})...)
}
