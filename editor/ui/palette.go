package ui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/assets/art"
	"retake/assets/canvas"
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
	buttons []*actionButton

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
	p.buttons = []*actionButton{newActionButton(w, "new-kind", "New kind…", theme.ContentAddIcon())}
	p.content = container.NewBorder(
		inset(3, p.search), p.buttons[0].button, nil, nil, container.NewVScroll(inset(3, p.column)))
	return p
}

type themedKind struct {
	kind    *sim.Kind
	colours *art.Theme
	// sprite is the image of the kind's own, once that has been read.
	sprite *canvas.Bitmap
}

func (w *window) kindIcon(kind *sim.Kind) fyne.Resource {
	key, own := themedKind{kind: kind, colours: w.workspace.Theme()}, w.tab().Images()
	if p := kind.Prop(sim.OwnSprite.Name); p != nil && p.Default.Sprite != nil {
		key.sprite, _ = own.Get(p.Default.Sprite.Image)
	}
	if key.sprite == nil { // The built-in art stands in, and does not depend on what has been read.
		own = nil
	}
	if w.kindIcons[key] == nil {
		name := "kind-" + strconv.Itoa(len(w.kindIcons)) // Fyne caches pictures by name.
		w.kindIcons[key] = pngResource(name, art.KindIcon(kind, own, iconPixels, key.colours))
	}
	return w.kindIcons[key]
}

func (p *palette) title() string { return "Palette" }

func (p *palette) object() fyne.CanvasObject { return p.content }

func (p *palette) add(b *actionButton, beside fyne.CanvasObject) {
	b.button.Alignment = widget.ButtonAlignLeading
	p.buttons = append(p.buttons, b)
	p.column.Add(container.NewBorder(nil, nil, nil, beside, b.button))
}

func (p *palette) rebuild() {
	w := p.window
	p.buttons, p.column.Objects = p.buttons[:1], nil
	p.add(newActionButton(w, editor.ToolID(nil), "select", w.icons.pointer), nil)
	for _, group := range tools.Palette(p.kinds, p.query) {
		p.column.Add(smallPrint(group.Name, fyne.TextStyle{Bold: true}))
		for _, kind := range group.Kinds {
			b := newActionButton(w, editor.ToolID(kind), kind.Name, nil)
			b.restyle = func(l *look) { l.icon = w.kindIcon(kind) }
			var edit fyne.CanvasObject
			if !kind.IsBuiltIn() {
				edit = newHelpButton(w, "", theme.DocumentCreateIcon(), func() { w.tab().AskKind(kind) }, "Edit the kind")
			}
			p.add(b, edit)
		}
	}
	p.column.Refresh()
}

func (p *palette) sync() {
	if kinds := p.window.tab().Level().Kinds; p.column.Objects == nil || p.search.Text != p.query ||
		p.window.tab().Gesture() == nil && !kinds.Equal(p.kinds) {
		p.kinds, p.query = kinds, p.search.Text
		p.rebuild()
	}
	for _, b := range p.buttons {
		b.sync()
	}
}
