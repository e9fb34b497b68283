package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// dialogCheck passes Enter and Esc on to its dialog.
type dialogCheck struct {
	widget.Check
	window *window
}

func newDialogCheck(w *window, text string, changed func(on bool)) *dialogCheck {
	c := &dialogCheck{window: w}
	c.Text, c.OnChanged = text, changed
	c.ExtendBaseWidget(c)
	return c
}

func (c *dialogCheck) TypedKey(event *fyne.KeyEvent) { c.window.dialogKey(event.Name) }

// dialogChoice does the same. Typing a letter goes to the next choice that starts with it.
type dialogChoice struct {
	widget.Select
	window *window
}

func (c *dialogChoice) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter || event.Name == fyne.KeyEscape {
		c.window.dialogKey(event.Name)
	} else {
		c.Select.TypedKey(event)
	}
}

func (c *dialogChoice) TypedRune(letter rune) {
	for step := range c.Options {
		if next := c.Options[(c.SelectedIndex()+1+step)%len(c.Options)]; strings.HasPrefix(next, string(letter)) {
			c.SetSelected(next)
			return
		}
	}
}
