package editor

import (
	"slices"
	"strconv"

	"retake/editor/run"
	"retake/editor/tab"
	"retake/editor/tools"
	"retake/sim"
)

// RecordID is the id of the action that records a character.
func RecordID(character int) string { return "record-" + strconv.Itoa(character+1) }

func (w *Workspace) takeActions() []Action {
	var record, choose []Action
	for character, name := range sim.CharacterNames {
		key := strconv.Itoa(character + 1)
		record = append(record, Action{
			ID: RecordID(character), Label: "Record " + name, Keys: keys(key), WhileRecording: true,
			Help: "Restarts the level and records this character. The take that it replaces is one undo away.",
			Run:  func(t *Tab) { t.Record(character, tab.AtOnce) },
		})
		choose = append(choose, Action{
			ID: "work-on-" + key, Label: "Work on " + name, Keys: keys("Shift+" + key),
			Checked: func(t *Tab) bool { return t.Character == character },
			Run:     func(t *Tab) { t.SelectTicks(character, run.TickRange{}) },
		})
	}
	hasTake := func(t *Tab) bool { return t.Inputs(t.Character).Len() > 0 }
	muted := func(t *Tab) bool {
		take := t.Recording().TakeOf(t.Character)
		return take != nil && take.Muted
	}
	return slices.Concat(
		inMenu("Takes", record...),
		inMenu("Takes",
			Action{
				ID: "record-here", Label: "Record from the playhead",
				Help: "Keeps the current character's take so far, at the present speed.", Keys: keys("R"),
				Run: func(t *Tab) {
					if t.Live() { // The toolbar's button stops as well.
						t.StopRecording()
					} else {
						t.RecordFrom(t.Playhead(), tab.AtOnce)
					}
				},
			},
			Action{
				ID: "record-stepwise", Label: "Record tick by tick", Help: "Hold the controls, and step for each tick.",
				Keys: keys("Shift+R"), Run: func(t *Tab) { t.RecordFrom(t.Playhead(), tab.TickByTick) },
			},
			Action{
				ID: "pause-recording", Label: "Pause or resume recording", Keys: keys("P"), WhileRecording: true,
				Enabled: (*Tab).Live, Run: func(t *Tab) { t.TogglePlay(false) },
			},
		),
		inMenu("Takes/Current character", choose...),
		inMenu("Takes",
			Action{
				ID: "insert-ticks", Label: "Insert ticks", Help: "As many as are selected, or one at the playhead.",
				Keys: keys("Insert"), StartsGroup: true, Enabled: hasTake, Run: (*Tab).InsertTicks,
			},
			Action{
				ID: "delete-ticks", Label: "Delete ticks", Help: "Those that are selected, or the one at the playhead.",
				Keys: keys("Ctrl+Delete"), Enabled: hasTake, Run: (*Tab).DeleteTicks,
			},
			Action{
				ID: "axis-x", Label: "Set the horizontal axis…", Help: "An analog value for the selected ticks.",
				Run: func(t *Tab) { t.AskAxis(tools.Horizontal) },
			},
			Action{
				ID: "axis-y", Label: "Set the vertical axis…", Help: "An analog value for the selected ticks.",
				Run: func(t *Tab) { t.AskAxis(tools.Vertical) },
			},
			Action{
				ID: "trim", Label: "Trim the take at the playhead", StartsGroup: true, Enabled: hasTake, Run: (*Tab).TrimTake,
			},
			Action{
				ID: "mute", Label: "Mute the take", Keys: keys("Shift+M"), Enabled: hasTake,
				Checked: muted, Run: func(t *Tab) { t.ToggleMute(t.Character) },
			},
			Action{ID: "clear-take", Label: "Clear the take", Enabled: hasTake, Run: func(t *Tab) { t.ClearTake(t.Character) }},
			Action{
				ID: "keep-alternative", Label: "Keep as an alternative",
				Help: "Puts a copy of the take aside, safe from the next recording.", Keys: keys("Shift+K"), Enabled: hasTake,
				Run: func(t *Tab) { t.KeepAlternative(t.Character) },
			},
		),
	)
}
