package ui

import (
	"image"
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
	buttons []*actionButton
	speed   *helpButton
	// timer is a picture, since a label that changes every frame is costly.
	timer  *picture
	canvas canvas.Canvas
}

// timerWidth holds the tick below the time. With more room, it goes beside it.
const timerWidth = 76

var snapLabels = []string{"1", "½", "¼"}

func newToolbar(w *window) *toolbar {
	t, row := &toolbar{window: w}, container.New(layout.NewCustomPaddedHBoxLayout(1))
	add := func(id, text string, icon fyne.Resource) *actionButton {
		b := newActionButton(w, id, text, icon)
		t.buttons = append(t.buttons, b)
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
	add("snap", "1", theme.GridIcon()).restyle = func(l *look) {
		l.text = snapLabels[slices.Index(settings.SnapSteps, w.workspace.Settings.Snap)]
	}
	add("jump-arc", "", w.icons.arc)
	add("fit", "", theme.ZoomFitIcon())
	add("piano-roll", "", w.icons.piano)
	gap()
	for character := range sim.MaxCharacters {
		add(editor.RecordID(character), strconv.Itoa(character+1), w.icons.badges[character]).restyle = func(l *look) {
			if w.tab().Character == character {
				l.importance = widget.MediumImportance
			}
		}
	}
	gap()
	recordIcon := theme.NewErrorThemedResource(theme.MediaRecordIcon())
	add("record-here", "", recordIcon).restyle = func(l *look) {
		l.icon = recordIcon
		if w.tab().Live() {
			l.icon, l.importance = theme.MediaStopIcon(), widget.DangerImportance
		}
	}
	add("start", "", theme.MediaSkipPreviousIcon())
	add("step-back", "", w.icons.stepBack)
	add("reverse", "", w.icons.backward)
	add("play", "", theme.MediaPlayIcon()).restyle = func(l *look) {
		l.icon = theme.MediaPlayIcon()
		if w.tab().Playing {
			l.icon = theme.MediaPauseIcon()
		}
	}
	add("step", "", w.icons.step)
	add("end", "", theme.MediaSkipNextIcon())
	gap()
	t.speed = newHelpButton(w, "", nil, t.chooseSpeed, "Speed").withKeysOf("slower", "faster")
	t.timer = newPicture(t.drawTimer)
	row.Add(sized(48, 0, t.speed))
	left := row
	row = container.New(left.Layout)
	add("game", "Play", theme.ViewFullScreenIcon())
	add("mute-sound", "", theme.VolumeUpIcon()).restyle = func(l *look) {
		l.icon, l.importance = theme.VolumeUpIcon(), widget.LowImportance
		if w.workspace.Settings.Muted {
			l.icon = theme.VolumeMuteIcon()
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
	t.window.showContextMenu(ids, t.window.app.Driver().AbsolutePositionForObject(t.speed).AddXY(0, t.speed.Size().Height))
}

func (t *toolbar) sync() {
	for _, b := range t.buttons {
		b.sync()
	}
	tab := t.window.tab()
	t.speed.wear(look{text: run.SpeedLabel(tab.Speed), importance: widget.LowImportance})
	t.timer.Refresh()
}

func (t *toolbar) drawTimer(img *image.RGBA, scale float64) {
	tab, colours := t.window.tab(), t.window.workspace.Theme()
	ink, clock, middle := colours.Text, timeline.Clock(tab.Playhead()), float64(img.Rect.Dy())/2
	if tab.Live() {
		ink = colours.Legible(colours.Characters[tab.Character])
	}
	t.canvas.Reset(img)
	t.canvas.Clear(colours.Panel)
	tick := "tick " + strconv.Itoa(tab.Playhead())
	if img.Rect.Dx() < int(200*scale) {
		t.canvas.Text(canvas.Point{2 * scale, middle - 14*scale}, 13*scale, ink, clock)
		t.canvas.Text(canvas.Point{2 * scale, middle + scale}, 11*scale, colours.TextMuted, tick)
		return
	}
	t.canvas.Text(canvas.Point{6 * scale, middle - 10*scale}, 17*scale, ink, clock)
	beside := canvas.Point{16*scale + canvas.TextWidth(17*scale, clock), middle - 6*scale}
	t.canvas.Text(beside, 12*scale, colours.TextMuted, tick)
}
