package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/tools"
	"retake/sim"
)

// linkPicker lists the entities that a field names, each with a button that removes it, and offers those that fit.
type linkPicker struct {
	row     *fieldRow
	content *fyne.Container
	add     *helpButton
	shown   []tools.Link
}

func newLinkPicker(row *fieldRow) *linkPicker {
	p, text := &linkPicker{row: row}, "Add…"
	if row.field.Prop.Type == sim.RefProp {
		text = "Choose…"
	}
	p.add = newHelpButton(row.inspector.window, text, nil, p.choose, "Choose from the entities that fit")
	p.add.Importance = widget.MediumImportance
	p.content = container.New(layout.NewCustomPaddedVBoxLayout(0), p.add)
	return p
}

func (p *linkPicker) show() {
	w, links := p.row.inspector.window, p.row.field.Links()
	if slices.Equal(links, p.shown) {
		return
	}
	p.shown, p.content.Objects = links, nil
	const most = 50 // A whole level may be selected.
	for _, link := range links[:min(len(links), most)] {
		name := paragraph(link.ID)
		if link.Partial {
			name.Text += " (some)"
		}
		remove := newIconButton(w, theme.CancelIcon(), "Remove "+link.ID, func() {
			p.row.edit(func() error { return p.row.field.Unlink(link.ID) })
		})
		p.content.Add(container.NewBorder(nil, nil, nil, remove.slot(), name))
	}
	if len(links) > most {
		p.content.Add(paragraph(counted("and more:", len(links)-most)))
	}
	p.content.Add(p.add)
	p.row.inspector.form.Refresh()
}

func (p *linkPicker) choose() {
	w, field := p.row.inspector.window, p.row.field
	none := "No other entity fits."
	if field.Prop.Type == sim.LinksProp {
		none = "No other switch fits. Add a button, a lever or the like to the level."
	}
	w.showSearch(search{
		title: field.Label, placeholder: "Find by id or kind", none: none, size: fyne.NewSize(380, 400),
		find: func(query string) (found []searchResult) {
			for _, e := range w.tab().LinkTargets(field, query) {
				found = append(found, searchResult{
					title: e.ID, detail: e.Kind.Name + " at " + e.At.String(), help: field.Help,
					run: func() { p.row.edit(func() error { return field.Link(e.ID) }) },
				})
			}
			return found
		},
	})
}
