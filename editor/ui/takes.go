package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/sim"
	"retake/timeline"
)

// takePanel lists each character's take and alternatives, and the bookmarks.
type takePanel struct {
	window    *window
	content   fyne.CanvasObject
	rows      *fyne.Container
	shown     *timeline.Recording
	shownKeys string
}

func newTakePanel(w *window) *takePanel {
	p := &takePanel{window: w, rows: container.New(layout.NewCustomPaddedVBoxLayout(0))}
	p.content = container.NewVScroll(inset(3, p.rows))
	return p
}

func (p *takePanel) title() string { return "Takes" }

func (p *takePanel) object() fyne.CanvasObject { return p.content }

func (p *takePanel) addRow(icon fyne.Resource, label *widget.Label, buttons ...fyne.CanvasObject) {
	beside := container.New(layout.NewCustomPaddedHBoxLayout(0), buttons...)
	p.rows.Add(container.NewBorder(nil, nil, widget.NewIcon(icon), beside, label))
}

// button does nothing if the rows are out of date, since it names a take by its place.
func (p *takePanel) button(icon fyne.Resource, help string, do func(*editor.Tab)) fyne.CanvasObject {
	return newHelpButton(p.window, "", icon, func() {
		if t := p.window.tab(); t.Recording() == p.shown && !t.Drafting() {
			do(t)
		}
	}, help)
}

func (p *takePanel) sync() {
	t, keys := p.window.tab(), p.window.workspace.RecordKeys()
	if t.Recording() == p.shown && keys == p.shownKeys {
		return
	}
	p.shown, p.shownKeys = t.Recording(), keys
	p.rows.RemoveAll()
	for character := range sim.MaxCharacters {
		if take := p.shown.TakeOf(character); take != nil {
			p.addTake(take)
		}
		for i, take := range p.shown.Alternatives {
			if take.Character == character {
				p.addRow(nil, oneLine(take.Name+", "+timeline.Clock(take.Inputs.Len())),
					p.button(theme.MediaReplayIcon(), "Switch to this take", func(t *editor.Tab) { t.UseAlternative(i) }),
					p.button(theme.DocumentCreateIcon(), "Rename", func(t *editor.Tab) { t.AskAlternativeName(i) }),
					p.button(theme.DeleteIcon(), "Delete", func(t *editor.Tab) { t.DeleteAlternative(i) }))
			}
		}
	}
	if len(p.rows.Objects) == 0 {
		p.rows.Add(paragraph("No takes yet. Press " + keys + " to record one."))
	}
	if len(p.shown.Bookmarks) > 0 {
		p.rows.Add(heading("Bookmarks"))
	}
	for _, b := range p.shown.Bookmarks {
		p.addRow(nil, oneLine(timeline.Clock(b.Tick)+"  "+b.Name),
			p.button(theme.NavigateNextIcon(), "Go there", func(t *editor.Tab) { t.SeekTo(b.Tick) }),
			p.button(theme.DeleteIcon(), "Delete", func(t *editor.Tab) { t.SetBookmark(b.Tick, "") }))
	}
	p.rows.Refresh()
}

func (p *takePanel) addTake(take *timeline.Take) {
	character, muteIcon := take.Character, theme.VolumeUpIcon()
	if take.Muted {
		muteIcon = theme.VolumeMuteIcon()
	}
	name := p.window.tab().CharacterName(character)
	if take.Name != "" {
		name += ": " + take.Name
	}
	p.addRow(p.window.icons.badges[character], heading(name+", "+timeline.Clock(take.Inputs.Len())),
		p.button(muteIcon, "Mute or unmute", func(t *editor.Tab) { t.ToggleMute(character) }),
		p.button(theme.ContentCopyIcon(), "Keep as an alternative", func(t *editor.Tab) { t.KeepAlternative(character) }),
		p.button(theme.DeleteIcon(), "Clear the take", func(t *editor.Tab) { t.ClearTake(character) }))
}
