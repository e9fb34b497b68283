package ui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"retake/editor/host"
	"retake/editor/keymap"
	"retake/editor/settings"
	"retake/timeline"
)

// keysPerControl is how many keys the dialog offers to bind to each.
const keysPerControl = 2

// keyButton shows a bound key. Once clicked, it takes the next key that is pressed.
type keyButton struct {
	widget.Button
	window  *window
	control timeline.Control
	place   int
	waiting bool
	rebound func()
}

func (b *keyButton) show() {
	text := ""
	if keys := b.window.workspace.Settings.Keys[b.control.String()]; b.place < len(keys) {
		text = b.window.workspace.Layout().PlaceLabel(keys[b.place])
	}
	if b.waiting {
		text = "Press a key"
	}
	b.SetText(cmp.Or(text, "none"))
}

func (b *keyButton) take(s keymap.Stroke) {
	if b.window.workspace.CanBeControl(s.Place) {
		b.window.workspace.Settings.Bind(b.control, b.place, s.Place)
	}
	b.window.canvas().Unfocus()
	b.rebound()
}

func (b *keyButton) FocusLost() {
	b.waiting, b.window.keyboard.capture = false, nil
	b.Button.FocusLost()
	b.show()
}

func settingSlider(value *float64, most float64) *widget.Slider {
	slider := widget.NewSlider(0, most)
	slider.Step, slider.Value, slider.OnChanged = 0.01, *value, func(v float64) { *value = v }
	return slider
}

func (w *window) showControls() {
	d, chosen, form := w.newDialog(), &w.workspace.Settings, container.New(layout.NewFormLayout())
	var buttons []*keyButton
	showAll := func() {
		for _, b := range buttons {
			b.show()
		}
	}
	for control := range timeline.ControlCount {
		row := container.NewGridWithColumns(keysPerControl)
		for place := range keysPerControl {
			b := &keyButton{window: w, control: control, place: place, rebound: showAll}
			b.OnTapped = func() {
				w.canvas().Focus(b)
				b.waiting, w.keyboard.capture = true, b.take
				b.show()
			}
			b.ExtendBaseWidget(b)
			buttons = append(buttons, b)
			row.Add(b)
		}
		form.Objects = append(form.Objects, widget.NewLabel(host.Plain(control.String())), row)
	}
	form.Objects = append(form.Objects,
		widget.NewLabel("Stick dead zone"), settingSlider(&chosen.DeadZone, settings.MaxDeadZone),
		widget.NewLabel("Volume"), settingSlider(&chosen.Volume, 1))
	showAll()
	const help = "Keys keep their places when you switch layouts. On a gamepad, the left stick or the pad moves, " +
		"A jumps, X or B uses, Y retakes, and the bumpers switch character."
	reset := widget.NewButton("Default keys", func() {
		chosen.Keys = settings.Default().Keys
		showAll()
	})
	d.closed = func() {
		w.keyboard.capture = nil
		w.workspace.KeysChanged()
	}
	body, done := container.NewVBox(form, paragraph(help)), d.button("Done", w.workspace.SaveSettings)
	d.show(heading("Controls and sound"), body, fyne.NewSize(dialogWidth, 0), done, reset)
}
