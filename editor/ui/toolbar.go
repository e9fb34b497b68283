package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/run"
	"retake/editor/settings"
	"retake/sim"
	"retake/timeline"
)

// toolbar is the tools, the characters, the transport and the timer.
type toolbar struct {
	window  *window
	content fyne.CanvasObject
	buttons actionButtons
	speed   *helpButton
	// timer is a picture, since a label that changes every frame is costly.
	timer *picture
}

// timerWidth holds the tick below the time. With more room, it goes beside it.
const timerWidth = 76

var snapLabels = []string{"1", "½", "¼"}

func newToolbar(w *window) *toolbar {
	t, row := &toolbar{window: w}, container.New(layout.NewCustomPaddedHBoxLayout(1))
	add := func(id, text string, icon fyne.Resource) *actionButton {
		b := t.buttons.add(w, id, text, icon)
		row.Add(b.button)
		return b
	}
	gap := func() { row.Add(container.New(layout.NewCustomPaddedLayout(4, 4, 2, 2), widget.NewSeparator())) }

	add("open", "", theme.FolderOpenIcon())
	add("save", "", theme.DocumentSaveIcon())
	add("undo", "", theme.ContentUndoIcon())
	add("redo", "", theme.ContentRedoIcon())
	gap()
	add(editor.ToolID(nil), "", w.icons.pointer)
	add("snap", "1", theme.GridIcon()).restyle = func(style *buttonStyle) {
		style.text = snapLabels[slices.Index(settings.SnapSteps, w.workspace.Settings.Snap)]
	}
	add("jump-arc", "", w.icons.arc)
	add("fit", "", theme.ZoomFitIcon())
	add("piano-roll", "", w.icons.piano)
	gap()
	for character := range sim.MaxCharacters {
		b := add(editor.RecordID(character), strconv.Itoa(character+1), w.icons.badges[character])
		b.restyle = func(style *buttonStyle) {
			if w.tab().Character == character {
				style.importance = widget.MediumImportance
			}
		}
	}
	gap()
	recordIcon := theme.NewErrorThemedResource(theme.MediaRecordIcon())
	add("record-here", "", recordIcon).restyle = func(style *buttonStyle) {
		style.icon = recordIcon
		if w.tab().Live() {
			style.icon, style.importance = theme.MediaStopIcon(), widget.DangerImportance
		}
	}
	add("start", "", theme.MediaSkipPreviousIcon())
	add("step-back", "", w.icons.stepBack)
	add("reverse", "", w.icons.backward)
	add("play", "", theme.MediaPlayIcon()).restyle = func(style *buttonStyle) {
		style.icon = theme.MediaPlayIcon()
		if w.tab().Playing {
			style.icon = theme.MediaPauseIcon()
		}
	}
	add("step", "", w.icons.step)
	add("end", "", theme.MediaSkipNextIcon())
	gap()
	t.speed = newHelpButton(w, "", nil, t.chooseSpeed, "Speed").withKeysOf("slower", "faster")
	t.timer = newPicture(w, t.drawTimer)
	row.Add(sized(48, 0, t.speed))
	left := row
	row = container.New(left.Layout)
	add("game", "Play", theme.ViewFullScreenIcon())
	add("mute-sound", "", theme.VolumeUpIcon()).restyle = func(style *buttonStyle) {
		style.icon, style.importance = theme.VolumeUpIcon(), widget.LowImportance
		if w.workspace.Settings.Muted {
			style.icon = theme.VolumeMuteIcon()
		}
	}
	add("commands", "", theme.SearchIcon())
	add("keys", "", theme.HelpIcon())
	t.content = inset(3, container.NewBorder(nil, nil, left, row, sized(timerWidth, 0, t.timer.Raster)))
	return t
}

func (t *toolbar) chooseSpeed() {
	ids := make([]string, len(run.Speeds))
	for i, speed := range run.Speeds {
		ids[i] = run.SpeedLabel(speed)
	}
	t.speed.showMenu(ids)
}

func (t *toolbar) sync() {
	t.buttons.sync()
	tab := t.window.tab()
	t.speed.setStyle(buttonStyle{text: run.SpeedLabel(tab.Speed), importance: widget.LowImportance})
	t.timer.Refresh()
}

func (t *toolbar) drawTimer(c *canvas.Canvas, scale float64) {
	tab, colours := t.window.tab(), t.window.workspace.Theme()
	ink, clock, middle := colours.Text, timeline.Clock(tab.Playhead()), float64(c.Size().Y)/2
	if tab.Live() {
		ink = colours.Legible(colours.Characters[tab.Character])
	}
	tick := "tick " + strconv.Itoa(tab.Playhead())
	if c.Size().X < int(200*scale) {
		c.Text(canvas.Point{2 * scale, middle - 14*scale}, 13*scale, ink, clock)
		c.Text(canvas.Point{2 * scale, middle + scale}, 11*scale, colours.TextMuted, tick)
		return
	}
	c.Text(canvas.Point{6 * scale, middle - 10*scale}, 17*scale, ink, clock)
	beside := canvas.Point{16*scale + canvas.TextWidth(17*scale, clock), middle - 6*scale}
	c.Text(beside, 12*scale, colours.TextMuted, tick)
}
