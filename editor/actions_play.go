package editor

import (
	"slices"

	"retake/editor/host"
	"retake/editor/run"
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
	mute := Action{ID: "mute-sound", Label: "Mute the sound", Keys: keys("Ctrl+M"), StartsGroup: true}
	return toggle(mute, &w.Settings.Muted)
}

func modeAction(mode playback.Mode, help string) Action {
	return Action{
		ID: "mode-" + mode.String(), Label: host.Capitalised(mode.String()), Help: help,
		Checked: func(t *Tab) bool { return t.Mode == mode }, Run: func(t *Tab) { t.Mode = mode },
	}
}
