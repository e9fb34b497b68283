package editor

import (
	"slices"
	"strconv"

	"retake/editor/host"
	"retake/editor/run"
	"retake/editor/tab"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline/playback"
)

func (w *Workspace) playActions() []Action {
	step := func(ticks int) func(*Tab) { return func(t *Tab) { t.Step(ticks) } }
	var speeds []Action
	for _, speed := range run.Speeds {
		speeds = append(speeds, Action{
			ID: run.SpeedLabel(speed), Label: run.SpeedLabel(speed), Checked: func(t *Tab) bool { return t.Speed == speed },
			Run: func(t *Tab) { t.SetSpeed(speed) },
		})
	}
	bookmark := func(way int) func(*Tab) {
		return func(t *Tab) {
			var ticks []int
			for _, b := range t.Recording().Bookmarks {
				ticks = append(ticks, b.Tick)
			}
			if i, found := t.Beside(ticks, way); found {
				t.PauseAt(ticks[i])
			}
		}
	}
	hasBookmarks := func(t *Tab) bool { return len(t.Recording().Bookmarks) > 0 }
	return slices.Concat(
		inMenu("Play",
			Action{
				ID: "game", Label: "Play the game", Help: "This level and those after it, without the editor.",
				Keys: keys("F5"), WhileRecording: true, Run: w.playGame,
			},
			Action{
				ID: "play-from-here", Label: "Play from here",
				Help: "Tries the level with the characters at the pointer. Nothing is kept.",
				Keys: keys("Shift+F5"), Run: w.playFromHere,
			},
			Action{
				ID: "play", StartsGroup: true, Label: "Play or pause", Keys: keys("Space"),
				Run: func(t *Tab) { t.TogglePlay(false) },
			},
			Action{ID: "reverse", Label: "Play backward", Keys: keys("Shift+Space"), Run: func(t *Tab) { t.TogglePlay(true) }},
			Action{ID: "step-back", Label: "Step back", Keys: keys(","), Repeats: true, Run: step(-1)},
			Action{
				ID: "step", Label: "Step forward", Help: "While recording, records one tick with the keys that are held.",
				Keys: keys("."), Repeats: true, WhileRecording: true, Run: step(1),
			},
			Action{ID: "second-back", Label: "A second back", Keys: keys("Shift+,"), Repeats: true, Run: step(-sim.TickRate)},
			Action{
				ID: "second-forward", Label: "A second forward", Keys: keys("Shift+."), Repeats: true, Run: step(sim.TickRate),
			},
			Action{ID: "start", Label: "Go to the start", Keys: keys("Home"), Run: func(t *Tab) { t.SeekTo(0) }},
			Action{ID: "end", Label: "Go to the end", Keys: keys("End"), Run: func(t *Tab) { t.SeekTo(t.Length()) }},
			Action{ID: "go-to", Label: "Go to tick…", Keys: keys("Ctrl+G"), Run: func(t *Tab) { t.AskTick(t.SeekTo) }},
			Action{
				ID: "slower", Label: "Slower", Keys: keys("-"), StartsGroup: true, WhileRecording: true,
				Run: func(t *Tab) { t.ChangeSpeed(-1) },
			},
			Action{ID: "faster", Label: "Faster", Keys: keys("="), WhileRecording: true, Run: func(t *Tab) { t.ChangeSpeed(1) }},
		),
		inMenu("Play/Speed", speeds...),
		inMenu("Play/Mode",
			modeAction(playback.Inputs, "Simulates the takes."),
			modeAction(playback.Recorded, "Shows the stored positions, with no simulation."),
			modeAction(playback.Corrected, "Simulates, and puts drifted bodies back on their tracks once a second."),
		),
		inMenu("Play",
			Action{
				ID: "loop-from", Label: "Loop from here", Help: "Or hold Shift and drag along the ruler.",
				Keys: keys("Shift+["), StartsGroup: true,
				Run: func(t *Tab) {
					t.Loop.From = t.Playhead()
					if t.Loop.Len() <= 0 {
						t.Loop.To = t.Length()
					}
				},
			},
			Action{ID: "loop-to", Label: "Loop to here", Keys: keys("Shift+]"), Run: func(t *Tab) {
				t.Loop.To = t.Playhead()
				if t.Loop.Len() <= 0 {
					t.Loop.From = 0
				}
			}},
			Action{
				ID: "loop-off", Label: "Clear the loop", Keys: keys("Shift+L"),
				Enabled: func(t *Tab) bool { return t.Loop.Len() > 0 }, Run: func(t *Tab) { t.Loop = run.TickRange{} },
			},
			Action{
				ID: "bookmark", Label: "Bookmark…", Help: "Names this tick. An empty name removes the bookmark.",
				Keys: keys("M"), StartsGroup: true, Run: (*Tab).AskBookmark,
			},
			Action{
				ID: "previous-bookmark", Label: "Previous bookmark", Keys: keys("PageUp"), Enabled: hasBookmarks,
				Run: bookmark(-1),
			},
			Action{ID: "next-bookmark", Label: "Next bookmark", Keys: keys("PageDown"), Enabled: hasBookmarks, Run: bookmark(1)},
			w.muteAction(),
			Action{
				ID: "controls", Label: "Controls and sound…", Help: "Keys, the gamepad's dead zone, and the volume.",
				Run: func(*Tab) { w.Show(host.ControlsDialog) },
			},
		),
	)
}

func (w *Workspace) muteAction() Action {
	return toggle(
		Action{ID: "mute-sound", Label: "Mute the sound", Keys: keys("Ctrl+M"), StartsGroup: true},
		&w.Settings.Muted,
	)
}

func modeAction(mode playback.Mode, help string) Action {
	return Action{
		ID: "mode-" + mode.String(), Label: host.Capitalised(mode.String()), Help: help,
		Checked: func(t *Tab) bool { return t.Mode == mode }, Run: func(t *Tab) { t.Mode = mode },
	}
}

// showsOwnTakes is false while traces stand in for the recording, which pictures know nothing of.
func showsOwnTakes(t *Tab) bool { return t.Traces() == nil }

func showsOwnRecording(t *Tab) bool { return showsOwnTakes(t) && t.Recorded() }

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

func (w *Workspace) desyncActions() []Action {
	desynced := func(t *Tab) bool { return len(t.Findings()) > 0 }
	return inMenu("Desyncs",
		Action{
			ID: "previous-desync", Label: "Previous desync", Keys: keys("["), Enabled: desynced,
			Run: func(*Tab) { w.goToNextDesync(-1) },
		},
		Action{
			ID: "next-desync", Label: "Next desync", Keys: keys("]"), Enabled: desynced,
			Run: func(*Tab) { w.goToNextDesync(1) },
		},
		Action{
			ID: "go-there", Label: "Go to the desync's start", Enabled: desynced,
			Run: func(t *Tab) { t.GoTo(t.CurrentFinding().Desync) },
		},
		Action{
			ID: "revert", Label: "Revert the edit to blame", Help: "Undoes just that edit, whatever came after it.",
			StartsGroup: true, Enabled: func(t *Tab) bool { return desynced(t) && len(t.CurrentFinding().Changes) > 0 },
			Run: func(t *Tab) { t.Revert(t.CurrentFinding()) },
		},
		Action{
			ID: "rerecord", Label: "Re-record from the desync",
			Help:    "Starts half a second before it, when you press a control.",
			Enabled: func(t *Tab) bool { return desynced(t) && showsOwnTakes(t) }, Run: rerecord,
		},
		Action{
			ID: "accept", Label: "Accept what plays", Help: "What plays now becomes the recording.",
			Enabled: showsOwnRecording, Run: (*Tab).Accept,
		},
		Action{
			ID: "accept-edit", Label: "Accept the edit to blame", Help: "Records just that one. Other desyncs stay.",
			Enabled: func(t *Tab) bool { return desynced(t) && showsOwnRecording(t) && t.CurrentFinding().Cause != "" },
			Run:     w.acceptCurrent,
		},
		Action{
			ID: "tolerance", Label: "Tolerance…", Help: "How far a body may drift before that is a desync.",
			StartsGroup: true, Run: (*Tab).AskTolerance,
		},
		Action{
			ID: "sync-test", Label: "Sync test", Help: "Rewinds and re-runs every tick, to check the simulation itself.",
			Enabled: (*Tab).Recorded, Run: w.syncTest,
		},
		Action{
			ID: "triage", Label: "All replays, by edit", Help: "Those of the project or folder, with unsaved edits.",
			Run: func(*Tab) { w.Show(host.TriagePanel) },
		},
		Action{ID: "export-triage", Label: "Save a report on all replays…", Run: w.exportTriage},
		Action{ID: "verify-folder", Label: "Verify a folder…", Help: "Every replay in it, as saved.", Run: w.verifyFolder},
		Action{
			ID: "compare-trace", Label: "Compare with a trace…",
			Help: "Another engine's log, against what the takes play.", StartsGroup: true,
			Run: func(t *Tab) { w.chooseTraces(1, t) },
		},
		Action{ID: "compare-traces", Label: "Compare two traces…", Run: func(*Tab) { w.chooseTraces(2, nil) }},
		Action{
			ID: "compare-traces-here", Label: "Compare two traces on this level…",
			Run: func(t *Tab) { w.chooseTraces(2, t) },
		},
		Action{
			ID: "trace-settings", Label: "Trace settings…", Enabled: hasTraces,
			Run: func(t *Tab) { w.askTraceSettings(t, "") },
		},
		Action{ID: "plot-columns", Label: "Plot columns…", Enabled: hasTraces, Run: w.askPlots},
		Action{ID: "close-traces", Label: "Close the traces", Enabled: hasTraces, Run: w.closeTraces},
	)
}

// goToNextDesync goes to the one after the playhead or, with a negative way, before it.
func (w *Workspace) goToNextDesync(way int) {
	var starts []int
	for _, d := range w.Tab.Desyncs() {
		starts = append(starts, d.FirstTick)
	}
	if i, found := w.Tab.Beside(starts, way); found {
		w.Tab.GoTo(w.Tab.Desyncs()[i])
	} else {
		w.Say("No further desync that way.")
	}
}

// rerecord records the body of the current desync, or else the current character, from shortly before it.
func rerecord(t *Tab) {
	const leadIn = sim.TickRate / 2 // For the player to get their bearings.
	d := t.CurrentFinding().Desync
	t.GoTo(d)
	t.RecordFrom(max(0, d.FirstTick-leadIn), tab.OnFirstPress)
}
