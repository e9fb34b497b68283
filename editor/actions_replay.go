package editor

import (
	"slices"
	"strconv"

	"retake/sim"
	"retake/timeline/playback"
)

// SpeedLabel spells a speed.
func SpeedLabel(speed float64) string { return strconv.FormatFloat(speed, 'f', -1, 64) + "×" }

func (w *Workspace) playActions() []Action {
	step := func(ticks int) func(*Tab) { return func(t *Tab) { t.Step(ticks) } }
	var speeds []Action
	for _, speed := range Speeds {
		speeds = append(speeds, Action{ID: SpeedLabel(speed), Label: SpeedLabel(speed), Checked: func(t *Tab) bool { return t.Speed == speed }, Run: func(t *Tab) { t.SetSpeed(speed) }})
	}
	bookmark := func(way int) func(*Tab) {
		return func(t *Tab) {
			var ticks []int
			for _, b := range t.Recording().Bookmarks {
				ticks = append(ticks, b.Tick)
			}
			t.SeekBeside(ticks, way)
		}
	}
	hasBookmarks := func(t *Tab) bool { return len(t.Recording().Bookmarks) > 0 }
	return slices.Concat(
		inMenu("Play",
			Action{ID: "game", Label: "Play the game", Help: "This level and those after it, without the editor.", Keys: keys("F5"), WhileRecording: true, Run: (*Tab).playGame},
			Action{ID: "play", StartsGroup: true, Label: "Play or pause", Keys: keys("Space"), Run: func(t *Tab) { t.TogglePlay(false) }},
			Action{ID: "reverse", Label: "Play backward", Keys: keys("Shift+Space"), Run: func(t *Tab) { t.TogglePlay(true) }},
			Action{ID: "step-back", Label: "Step back", Keys: keys(","), Repeats: true, Run: step(-1)},
			Action{ID: "step", Label: "Step forward", Help: "While recording, records one tick with the keys that are held.", Keys: keys("."), Repeats: true, WhileRecording: true, Run: step(1)},
			Action{Label: "A second back", Keys: keys("Shift+,"), Repeats: true, Run: step(-sim.TickRate)},
			Action{Label: "A second forward", Keys: keys("Shift+."), Repeats: true, Run: step(sim.TickRate)},
			Action{ID: "start", Label: "Go to the start", Keys: keys("Home"), Run: func(t *Tab) { t.SeekTo(0) }},
			Action{ID: "end", Label: "Go to the end", Keys: keys("End"), Run: func(t *Tab) { t.SeekTo(t.Length()) }},
			Action{ID: "go-to", Label: "Go to tick…", Keys: keys("Ctrl+G"), Run: (*Tab).askTick},
			Action{ID: "slower", Label: "Slower", Keys: keys("-"), StartsGroup: true, WhileRecording: true, Run: func(t *Tab) { t.ChangeSpeed(-1) }},
			Action{ID: "faster", Label: "Faster", Keys: keys("="), WhileRecording: true, Run: func(t *Tab) { t.ChangeSpeed(1) }},
		),
		inMenu("Play/Speed", speeds...),
		inMenu("Play/Mode",
			modeAction(playback.Inputs, "Simulates the takes."),
			modeAction(playback.Recorded, "Shows the stored positions, with no simulation."),
			modeAction(playback.Corrected, "Simulates, and puts drifted bodies back on their tracks once a second."),
		),
		inMenu("Play",
			Action{ID: "loop-from", Label: "Loop from here", Help: "Or hold Shift and drag along the ruler.", Keys: keys("Shift+["), StartsGroup: true, Run: func(t *Tab) {
				if t.Loop.From = t.playhead; t.Loop.Len() <= 0 {
					t.Loop.To = t.Length()
				}
			}},
			Action{ID: "loop-to", Label: "Loop to here", Keys: keys("Shift+]"), Run: func(t *Tab) {
				if t.Loop.To = t.playhead; t.Loop.Len() <= 0 {
					t.Loop.From = 0
				}
			}},
			Action{ID: "loop-off", Label: "Clear the loop", Keys: keys("Shift+L"), Enabled: func(t *Tab) bool { return t.Loop.Len() > 0 }, Run: func(t *Tab) { t.Loop = TickRange{} }},
			Action{ID: "bookmark", Label: "Bookmark…", Help: "Names this tick. An empty name removes the bookmark.", Keys: keys("M"), StartsGroup: true, Run: (*Tab).askBookmark},
			Action{Label: "Previous bookmark", Keys: keys("PageUp"), Enabled: hasBookmarks, Run: bookmark(-1)},
			Action{Label: "Next bookmark", Keys: keys("PageDown"), Enabled: hasBookmarks, Run: bookmark(1)},
			w.muteAction(),
			Action{ID: "controls", Label: "Controls and sound…", Help: "Keys, the gamepad's dead zone, and the volume.", Run: func(*Tab) { w.host.Show(ControlsDialog) }},
		),
	)
}

func (w *Workspace) muteAction() Action {
	return toggle(Action{ID: "mute-sound", Label: "Mute the sound", Keys: keys("Ctrl+M"), StartsGroup: true}, &w.Settings.Muted)
}

func modeAction(mode playback.Mode, help string) Action {
	return Action{
		ID: "mode-" + mode.String(), Label: capitalised(mode.String()), Help: help,
		Checked: func(t *Tab) bool { return t.Mode == mode }, Run: func(t *Tab) { t.Mode = mode },
	}
}

func (t *Tab) isRecorded() bool { return t.Recording().Origin != nil }

// RecordID is the id of the action that records a character.
func RecordID(character int) string { return "record-" + strconv.Itoa(character+1) }

func (w *Workspace) takeActions() []Action {
	var record, choose []Action
	for character, name := range sim.CharacterNames {
		key := strconv.Itoa(character + 1)
		record = append(record, Action{
			ID: RecordID(character), Label: "Record " + name, Keys: keys(key), WhileRecording: true,
			Help: "Restarts the level and records this character. The take that it replaces is one undo away.",
			Run:  func(t *Tab) { t.Record(character) },
		})
		choose = append(choose, Action{
			Label: "Work on " + name, Keys: keys("Shift+" + key),
			Checked: func(t *Tab) bool { return t.Character == character }, Run: func(t *Tab) { t.SelectTicks(character, TickRange{}) },
		})
	}
	hasTake := (*Tab).hasTake
	return slices.Concat(
		inMenu("Takes", record...),
		inMenu("Takes",
			Action{ID: "record-here", Label: "Record from the playhead", Help: "Keeps the current character's take so far, at the present speed.", Keys: keys("R"), Run: func(t *Tab) {
				if t.Live() { // The toolbar's button stops as well.
					t.StopRecording()
				} else {
					t.RecordFrom(t.Character, t.playhead)
				}
			}},
			Action{ID: "record-stepwise", Label: "Record tick by tick", Help: "Hold the controls and press . for each tick.", Keys: keys("Shift+R"), Run: func(t *Tab) {
				if t.RecordFrom(t.Character, t.playhead); t.Live() {
					t.pauseRecording(true)
				}
			}},
			Action{Label: "Pause or resume recording", Keys: keys("P"), WhileRecording: true, Enabled: (*Tab).Live, Run: func(t *Tab) { t.TogglePlay(false) }},
		),
		inMenu("Takes/Current character", choose...),
		inMenu("Takes",
			Action{ID: "insert-ticks", Label: "Insert ticks", Help: "As many as are selected, or one at the playhead.", Keys: keys("Insert"), StartsGroup: true, Enabled: hasTake, Run: (*Tab).InsertTicks},
			Action{ID: "delete-ticks", Label: "Delete ticks", Help: "Those that are selected, or the one at the playhead.", Keys: keys("Ctrl+Delete"), Enabled: hasTake, Run: (*Tab).DeleteTicks},
			Action{ID: "axis-x", Label: "Set the horizontal axis…", Help: "An analog value for the selected ticks.", Run: func(t *Tab) { t.askAxis(Horizontal) }},
			Action{ID: "axis-y", Label: "Set the vertical axis…", Help: "An analog value for the selected ticks.", Run: func(t *Tab) { t.askAxis(Vertical) }},
			Action{ID: "trim", Label: "Trim the take at the playhead", StartsGroup: true, Enabled: hasTake, Run: (*Tab).TrimTake},
			Action{
				ID: "mute", Label: "Mute the take", Keys: keys("Shift+M"), Enabled: hasTake,
				Checked: func(t *Tab) bool { return t.currentTake() != nil && t.currentTake().Muted }, Run: func(t *Tab) { t.ToggleMute(t.Character) },
			},
			Action{ID: "clear-take", Label: "Clear the take", Enabled: hasTake, Run: (*Tab).ClearTake},
			Action{ID: "keep-alternative", Label: "Keep as an alternative", Help: "Puts a copy of the take aside, safe from the next recording.", Keys: keys("Shift+K"), Enabled: hasTake, Run: (*Tab).KeepAlternative},
		),
	)
}

func (w *Workspace) desyncActions() []Action {
	desynced := func(t *Tab) bool { return len(t.Findings()) > 0 }
	return inMenu("Desyncs",
		Action{ID: "previous-desync", Label: "Previous desync", Keys: keys("["), Enabled: desynced, Run: func(t *Tab) { t.GoToNextDesync(-1) }},
		Action{ID: "next-desync", Label: "Next desync", Keys: keys("]"), Enabled: desynced, Run: func(t *Tab) { t.GoToNextDesync(1) }},
		Action{ID: "go-there", Label: "Go to the desync's start", Enabled: desynced, Run: func(t *Tab) { t.GoTo(t.CurrentFinding().Desync) }},
		Action{
			ID: "revert", Label: "Revert the edit to blame", Help: "Undoes just that edit, whatever came after it.", StartsGroup: true,
			Enabled: func(t *Tab) bool { return desynced(t) && len(t.CurrentFinding().Changes) > 0 },
			Run:     func(t *Tab) { t.RevertCause(*t.CurrentFinding()) },
		},
		Action{
			ID: "rerecord", Label: "Re-record from the desync", Help: "Starts half a second before it, when you press a control.",
			Enabled: func(t *Tab) bool { return desynced(t) && t.showsOwnTakes() }, Run: func(t *Tab) { t.Rerecord(t.CurrentFinding().Desync) },
		},
		Action{
			ID: "accept", Label: "Accept what plays", Help: "What plays now becomes the recording.",
			Enabled: (*Tab).showsOwnRecording, Run: (*Tab).Accept,
		},
		Action{ID: "tolerance", Label: "Tolerance…", Help: "How far a body may drift before that is a desync.", StartsGroup: true, Run: (*Tab).askTolerance},
		Action{ID: "sync-test", Label: "Sync test", Help: "Rewinds and re-runs every tick, to check the simulation itself.", Enabled: (*Tab).isRecorded, Run: (*Tab).syncTest},
		Action{ID: "verify-folder", Label: "Verify a folder…", Help: "Every replay in it, as saved.", Run: (*Tab).verifyFolder},
		Action{ID: "compare-trace", Label: "Compare with a trace…", Help: "Another engine's CSV log, against what the takes play.", StartsGroup: true, Run: func(t *Tab) { t.chooseTraces(1, t) }},
		Action{Label: "Compare two traces…", Run: func(t *Tab) { t.chooseTraces(2, nil) }},
		Action{Label: "Compare two traces on this level…", Run: func(t *Tab) { t.chooseTraces(2, t) }},
		Action{Label: "Close the traces", Enabled: func(t *Tab) bool { return t.traces != nil }, Run: (*Tab).closeTraces},
	)
}
