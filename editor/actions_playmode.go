package editor

import (
	"strconv"

	"retake/editor/host"
	"retake/sim"
)

func (g *Game) pause() {
	w := g.workspace
	w.Tab.Interrupt()
	w.Ask(host.Question{
		Title: "Paused", Text: "After Resume, the clock waits until you move.", Dismiss: "Resume", DismissIsDefault: true,
		Choices: []host.Choice{
			host.Button("Save the run…", g.saveRun), host.Button(savePlaytestLabel, g.savePlaytest),
			host.Button("Controls…", func() { w.Show(host.ControlsDialog) }), host.Button("Skip the level", g.next),
			g.leaveChoice(),
		},
	})
}

// actions is the whole table while the game is played.
func (g *Game) actions() []Action {
	w := g.workspace
	leave := func() { w.Tab.WhenSettled(g.leave) }
	escape := leave
	if g.standalone {
		escape = g.pause
	}
	actions := []Action{
		{ID: "retake", Label: "Retake", Keys: keys("R"), Run: func(t *Tab) { g.record(t.Character) }},
		{ID: "restart", Label: "Start the level over", Keys: keys("Backspace", "Delete"), Run: func(*Tab) { g.restart() }},
		{
			ID: "next-level", Label: "Next level", Keys: keys("Return"), Enabled: func(*Tab) bool { return g.Won() },
			Run: func(*Tab) { g.next() },
		},
		{ID: "save", Label: "Save the run…", Keys: keys("Ctrl+S"), Run: func(*Tab) { g.saveRun() }},
		{ID: "save-attempts", Label: savePlaytestLabel, Keys: keys("Ctrl+Shift+S"), Run: func(*Tab) { g.savePlaytest() }},
		{ID: "pause", Label: "Pause", Keys: keys("P"), Run: func(*Tab) { g.pause() }},
		{ID: "escape", Label: "Leave", Keys: keys("Esc"), Run: func(*Tab) { escape() }},
		{ID: "game", Label: "Back to the editor", Keys: keys("F5"), Run: func(*Tab) { leave() }},
		{ID: "quit", Label: "Quit", Keys: keys("Ctrl+Q"), Run: func(*Tab) { w.Quit() }},
		w.muteAction(), w.shapesAction(),
	}
	for character := range sim.MaxCharacters {
		actions = append(actions, Action{
			ID: RecordID(character), Keys: keys(strconv.Itoa(character + 1)),
			Enabled: func(t *Tab) bool { return t.Stage().Characters[character] >= 0 }, Run: func(*Tab) { g.record(character) },
		})
	}
	for i := range actions {
		actions[i].WhileRecording = true
	}
	return inMenu("Play mode", actions...)
}
