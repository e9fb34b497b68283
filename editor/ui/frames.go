package ui

import (
	"time"

	"fyne.io/fyne/v2"
)

// startFrames runs the frames from an endless animation, which Fyne ticks after the input and before drawing.
func (w *window) startFrames() {
	w.lastFrame = time.Now()
	frames := fyne.NewAnimation(time.Hour, func(float32) {
		w.frame(w.doze())
		w.tab().FillBetweenFrames()
	})
	frames.RepeatCount = fyne.AnimationRepeatForever
	frames.Start()
}

// frame counts the time spent dozing for the workspace, but not for the frame rate.
func (w *window) frame(dozed time.Duration) {
	now := time.Now()
	elapsed := now.Sub(w.lastFrame)
	w.lastFrame = now
	if dozed == 0 {
		w.meter.count(elapsed, &w.level().picture.cost, &w.workspace.FrameStats)
	}
	elapsed += dozed
	w.switchPage()
	w.keyboard.poll()
	w.pollGamepads()
	moved := w.level().surface.Animate(elapsed)
	changed := w.workspace.Frame(elapsed) || w.touched
	w.touched = false
	if changed {
		w.lastActive = now
	}
	w.switchPage()
	w.tuneSound()
	if w.inGame {
		w.game.repaint(true)
		return
	}
	moved = w.lanes.surface.Animate(elapsed) || moved
	w.tooltip.wait(elapsed)
	if changed {
		w.applyTheme()
		w.actions = w.workspace.Actions()
		for _, p := range w.panels {
			p.sync()
		}
	}
	w.rememberLayout()
	w.viewport.repaint(changed || moved)
	w.lanes.repaint(changed || moved)
	w.dock.animate(elapsed, changed)
}

// level is the widget that shows the level now.
func (w *window) level() *surfaceWidget {
	if w.inGame {
		return w.game
	}
	return w.viewport
}

func (w *window) switchPage() {
	if inGame := w.workspace.Game != nil; inGame == w.inGame {
		return
	}
	w.inGame = !w.inGame
	if w.inGame {
		w.tooltip.hide()
		w.menu.remove()
		w.native.SetContent(w.game)
	} else {
		w.menu.rebuild()
		w.native.SetContent(w.editorPage)
	}
	w.focusLevel()
	w.touched = true
}

// tuneSound also cuts the sounds short when the playhead is moved by hand.
func (w *window) tuneSound() {
	w.mixer.SetVolume(w.workspace.Settings.Volume)
	w.mixer.SetMuted(w.workspace.Settings.Muted)
	t := w.tab()
	if !t.Playing && !t.Live() && t.Playhead() != w.heardTick {
		w.mixer.Silence()
	}
}

func (w *window) applyTheme() {
	if theme := w.workspace.Theme(); theme != w.shownTheme {
		w.shownTheme = theme
		w.app.Settings().SetTheme(fyneTheme{theme, w.workspace.Settings.LightTheme})
	}
}
