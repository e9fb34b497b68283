package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/editor/tools"
	"retake/sim"
)

// palette has a tool for each of the level's kinds, in groups, with a search.
type palette struct {
	window  *window
	content fyne.CanvasObject
	search  *entry
	column  *fyne.Container
	// buttons starts with the one for a new kind.
	buttons actionButtons

	kinds sim.Catalog
	query string
}

func newPalette(w *window) *palette {
	p := &palette{window: w, search: newEntry(w), column: container.New(layout.NewCustomPaddedVBoxLayout(0))}
	p.search.PlaceHolder = "Find a kind"
	p.search.OnChanged = func(string) { w.touched = true }
	p.search.OnSubmitted = func(query string) {
		if groups := tools.Palette(p.kinds, query); len(groups) > 0 {
			w.handle(func() { w.workspace.Tool = tools.Draw{Kind: groups[0].Kinds[0]} })
			p.search.SetText("")
			w.focusLevel()
		}
	}
	newKind := p.buttons.add(w, "new-kind", "New kind…", theme.ContentAddIcon())
	p.content = container.NewBorder(inset(3, p.search), newKind.button, nil, nil, container.NewVScroll(inset(3, p.column)))
	return p
}

func (p *palette) title() string { return "Palette" }

func (p *palette) object() fyne.CanvasObject { return p.content }

func (p *palette) addRow(b *actionButton, beside fyne.CanvasObject) {
	b.button.Alignment = widget.ButtonAlignLeading
	p.column.Add(container.NewBorder(nil, nil, nil, beside, b.button))
}

func (p *palette) rebuild() {
	w := p.window
	p.buttons, p.column.Objects = p.buttons[:1], nil
	p.addRow(p.buttons.add(w, editor.ToolID(nil), "select", w.icons.pointer), nil)
	for _, group := range tools.Palette(p.kinds, p.query) {
		p.column.Add(smallPrint(group.Name, fyne.TextStyle{Bold: true}))
		for _, kind := range group.Kinds {
			b := p.buttons.add(w, editor.ToolID(kind), kind.Name, nil)
			b.restyle = func(style *buttonStyle) { style.icon = w.kindIcon(kind) }
			var edit fyne.CanvasObject
			if !kind.IsBuiltIn() {
				edit = newHelpButton(w, "", theme.DocumentCreateIcon(), func() { w.tab().AskKind(kind) }, "Edit the kind")
			}
			p.addRow(b, edit)
		}
	}
	p.column.Refresh()
}

func (p *palette) sync() {
	t := p.window.tab()
	kinds := t.Level().Kinds
	if p.column.Objects == nil || p.search.Text != p.query || t.Gesture() == nil && !kinds.Equal(p.kinds) {
		p.kinds, p.query = kinds, p.search.Text
		p.rebuild()
	}
	p.buttons.sync()
}
