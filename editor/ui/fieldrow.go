package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/tools"
	"retake/sim"
)

// fieldRow is a row of the inspector: a label, the boxes for the value, and a button that resets it.
type fieldRow struct {
	inspector *inspector
	field     tools.Field
	// halves are the two numbers of a pair. It is an array because the boxes point into it.
	halves  [2]tools.Field
	content fyne.CanvasObject
	label   *slideLabel
	reset   *iconButton
	entries []*entry
	// shows put the field into the widgets.
	shows []func()
}

const labelWidth, labelIndent, captionWidth, measureWidth = 94, 10, 15, 46

func newFieldRow(i *inspector, field tools.Field) *fieldRow {
	r := &fieldRow{inspector: i}
	r.load(field)
	r.label = newSlideLabel(i.window, &r.field, field.Label)
	r.label.Wrapping = fyne.TextWrapWord
	r.reset = newIconButton(i.window, theme.ContentUndoIcon(), "Reset to the default", func() {
		if r.field.Reset != nil {
			r.edit(r.field.Reset)
		}
	})
	var indent float32
	if field.Indented {
		indent = labelIndent
	}
	label := container.New(layout.NewCustomPaddedLayout(0, 0, indent, -theme.InnerPadding()), r.label)
	column := sized(labelWidth, 0, label)
	if r.halves[0].Prop != nil { // The first caption stands in the labels' column, so that the boxes line up.
		column = sized(labelWidth-captionWidth-theme.Padding(), 0, label)
	}
	r.content = container.NewBorder(nil, nil, column, r.reset.slot(), container.NewVBox(r.editor()))
	return r
}

func (r *fieldRow) load(field tools.Field) {
	r.field = field
	copy(r.halves[:], field.Halves())
}

func (r *fieldRow) show() {
	if differs := r.field.Reset != nil; r.label.TextStyle.Bold != differs {
		r.label.TextStyle.Bold = differs
		r.label.Refresh()
	}
	setVisible(r.reset, r.field.Reset != nil)
	for _, show := range r.shows {
		show()
	}
}

func (r *fieldRow) hasFocus() bool {
	focused, _ := r.inspector.window.canvas().Focused().(*entry)
	return slices.Contains(r.entries, focused)
}

func (r *fieldRow) edit(change func() error) {
	r.inspector.window.handle(func() { r.inspector.edited(change()) })
}

func (r *fieldRow) set(text string) { r.edit(func() error { return r.field.Set(text) }) }

func (r *fieldRow) editor() fyne.CanvasObject {
	w, p := r.inspector.window, r.field.Prop
	switch {
	case p == nil:
		return r.box(&r.field, newWrappingEntry(w))
	case p.Type == sim.FlagProp:
		check := widget.NewCheck("", func(on bool) { r.set(strconv.FormatBool(on)) })
		r.shows = append(r.shows, func() {
			check.Checked, check.Partial = r.field.Text == "true", r.field.Mixed
			check.Refresh()
		})
		return check
	case p.Type == sim.ChoiceProp:
		choice := widget.NewSelect(p.Choices, r.set)
		choice.PlaceHolder = mixed
		r.shows = append(r.shows, func() {
			choice.Selected = r.field.Text
			choice.Refresh()
		})
		return choice
	case p.HoldsIDs():
		links := newLinkPicker(r)
		r.shows = append(r.shows, links.show)
		return links.content
	case p.IsImage:
		return withImagePicker(w, r.box(&r.field, newWrappingEntry(w)), r.set)
	case r.field.Slides():
		return withMeasure(r.box(&r.field, newEntry(w)), p.Measure)
	case r.halves[0].Prop != nil:
		boxes := container.NewGridWithRows(1)
		for n := range r.halves {
			half := &r.halves[n]
			boxes.Add(captioned(newSlideLabel(w, half, shortCaption(half.Label)), r.box(half, newEntry(w))))
		}
		return withMeasure(boxes, p.Measure)
	}
	return withMeasure(r.box(&r.field, newWrappingEntry(w)), p.Measure)
}

const mixed = "mixed"

// shortCaption turns Width into W, and leaves Min and Max.
func shortCaption(label string) string {
	if len(label) > len("Max") {
		return label[:1]
	}
	return label
}

// box commits on Enter and when the focus leaves. Esc puts the value back.
func (r *fieldRow) box(field *tools.Field, e *entry) *entry {
	i, w := r.inspector, r.inspector.window
	// shown tells the user's typing from a value that has changed under the field.
	var shown string
	r.entries = append(r.entries, e)
	r.shows = append(r.shows, func() {
		placeholder := ""
		if field.Mixed {
			placeholder = mixed
		}
		if e.PlaceHolder != placeholder {
			e.SetPlaceHolder(placeholder)
		}
		if shown != field.Text || e.Text != shown && w.canvas().Focused() != e {
			shown = field.Text
			e.SetText(shown)
		}
	})
	commit := func() (accepted bool) {
		if e.Text == shown {
			i.explain("", widget.MediumImportance)
		} else if i.edited(field.Set(e.Text)) {
			shown = e.Text
		}
		return e.Text == shown
	}
	e.OnSubmitted = func(string) {
		if commit() {
			w.focusLevel()
		}
	}
	e.onKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape {
			e.SetText(shown)
		}
		return false
	}
	e.onFocus = func(focused bool) {
		if focused {
			e.selectAll() // So that typing after Tab replaces the value. A click goes on to place the cursor.
			i.explain(field.Help, widget.MediumImportance)
			scrollIntoView(i.scroll, e)
		} else if !commit() {
			e.SetText(shown)
		}
	}
	return e
}

// captioned puts a short label close before a box.
func captioned(caption, box fyne.CanvasObject) fyne.CanvasObject {
	tight := container.New(layout.NewCustomPaddedLayout(0, 0, -theme.Padding(), -theme.InnerPadding()), caption)
	return container.NewBorder(nil, nil, sized(captionWidth, 0, tight), nil, box)
}

func withMeasure(box fyne.CanvasObject, measure sim.Measure) fyne.CanvasObject {
	if measure == "" {
		return box
	}
	return container.NewBorder(nil, nil, nil, measureLabel(measure), box)
}

// measureLabel is as wide for one unit as for another, so that boxes end in a line.
func measureLabel(measure sim.Measure) fyne.CanvasObject {
	tight := layout.NewCustomPaddedLayout(1, 0, -theme.InnerPadding(), -theme.InnerPadding())
	return sized(measureWidth, 0, container.New(tight, smallPrint(string(measure), fyne.TextStyle{})))
}

func withImagePicker(w *window, box fyne.CanvasObject, chosen func(path string)) fyne.CanvasObject {
	const title = "Choose an image"
	browse := newIconButton(w, theme.FolderOpenIcon(), title, func() {
		w.workspace.ChooseImage(w.tab(), title, func(path string) error {
			chosen(path)
			return nil
		})
	})
	return container.NewBorder(nil, nil, nil, browse.slot(), box)
}
