package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// folderPage shows the folder either as its levels or as its replays.
type folderPage struct {
	content      fyne.CanvasObject
	levels       *levelList
	triage       *triageList
	switches     [2]*helpButton
	showsReplays bool
}

func newFolderPage(w *window) *folderPage {
	p := &folderPage{levels: newLevelList(w), triage: newTriageList(w)}
	p.switches = [...]*helpButton{
		newHelpButton(w, "Levels", nil, func() { p.showsReplays = false }, "The levels, in their order of play"),
		newHelpButton(w, "Replays", nil, func() { p.showsReplays = true }, "Every replay, under the edits that harm it"),
	}
	top := container.NewGridWithRows(1, p.switches[0], p.switches[1])
	p.content = container.NewBorder(top, nil, nil, nil, p.levels.content, p.triage.content)
	return p
}

func (p *folderPage) title() string { return "Levels" }

func (p *folderPage) object() fyne.CanvasObject { return p.content }

func (p *folderPage) sync() {
	for i, b := range p.switches {
		style := buttonStyle{text: b.Text, importance: widget.LowImportance}
		if p.showsReplays == (i == 1) {
			style.importance = widget.MediumImportance
		}
		b.setStyle(style)
	}
	setVisible(p.levels.content, !p.showsReplays)
	setVisible(p.triage.content, p.showsReplays)
	if p.showsReplays {
		p.triage.sync()
	} else {
		p.levels.sync()
	}
}
