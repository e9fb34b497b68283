package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"retake/assets/art"
	"retake/editor"
	"retake/sim"
)

// palette has a tool for each row of the kind table.
type palette struct {
	window  *window
	content fyne.CanvasObject
	buttons []*actionButton
}

func newPalette(w *window) *palette {
	p, column := &palette{window: w}, container.New(layout.NewCustomPaddedVBoxLayout(0))
	add := func(b *actionButton) {
		b.button.Alignment = widget.ButtonAlignLeading
		p.buttons = append(p.buttons, b)
		column.Add(b.button)
	}
	add(newActionButton(w, editor.ToolID(nil), "select", w.icons.pointer))
	for _, kind := range sim.BuiltIn.All() {
		b := newActionButton(w, editor.ToolID(kind), kind.Name, nil)
		b.restyle = func(l *look) { l.icon = w.kindIcon(kind) }
		add(b)
	}
	p.content = container.NewVScroll(inset(3, column))
	return p
}

type themedKind struct {
	kind    *sim.Kind
	colours *art.Theme
}

func (w *window) kindIcon(kind *sim.Kind) fyne.Resource {
	key := themedKind{kind, w.workspace.Theme()}
	if w.kindIcons[key] == nil {
		name := kind.Name
		if w.workspace.Settings.LightTheme { // Fyne caches pictures by name.
			name += "-light"
		}
		w.kindIcons[key] = pngResource(name, art.KindIcon(kind, iconPixels, key.colours))
	}
	return w.kindIcons[key]
}

func (p *palette) title() string { return "Palette" }

func (p *palette) object() fyne.CanvasObject { return p.content }

func (p *palette) sync() {
	for _, b := range p.buttons {
		b.sync()
	}
}
