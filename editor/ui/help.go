package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"retake/assets"
	"retake/editor"
	"retake/editor/host"
	"retake/editor/version"
	"retake/timeline"
)

// keyGroup is a titled list of keys and what they do.
type keyGroup struct {
	title string
	rows  [][2]string
}

func (w *window) mouseKeys() keyGroup {
	wheel := "Pan"
	if w.workspace.Settings.WheelZooms {
		wheel = "Zoom at the pointer"
	}
	return keyGroup{"Mouse", [][2]string{
		{"Wheel", wheel}, {"Ctrl+wheel", "Zoom at the pointer"}, {"Shift+wheel", "Pan across"},
		{"Middle drag", "Pan"}, {"Space+drag", "Pan"}, {"Shift+click", "Add to the selection"}, {"Alt+drag", "Duplicate"},
		{"Shift+drag", "Lock an axis; select ticks"}, {"Ctrl+drag", "No snapping"}, {"Right click", "Menu"},
	}}
}

func (w *window) keyGroups() []keyGroup {
	playing := keyGroup{title: "While recording"}
	for c := range timeline.ControlCount {
		keys := strings.Join(w.workspace.ControlKeys(c), " or ")
		playing.rows = append(playing.rows, [2]string{keys, host.Plain(c.String())})
	}
	groups := []keyGroup{playing, w.mouseKeys()}
	for _, menu := range editor.Menus {
		group := keyGroup{title: menu}
		for _, a := range w.workspace.Actions() {
			if a.TopMenu() == menu && len(a.Keys) > 0 {
				group.rows = append(group.rows, [2]string{w.workspace.KeyLabel(a.Keys[0]), a.Label})
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func (w *window) showKeySheet() {
	const columnWidth, mostColumns = 290, 4
	columnCount := min(max(int(w.canvas().Size().Width-40)/columnWidth, 1), mostColumns)
	colours, groups, columns := w.workspace.Theme(), w.keyGroups(), container.NewGridWithColumns(columnCount)
	heights := make([]int, columnCount)
	for range columnCount {
		columns.Add(container.NewVBox())
	}
	for _, group := range groups {
		tight := layout.NewCustomPaddedVBoxLayout(0)
		keys, meanings := container.New(tight), container.New(tight)
		for _, row := range group.rows {
			keys.Add(&canvas.Text{Text: row[0], Color: colours.Accent, TextSize: theme.CaptionTextSize()})
			meanings.Add(&canvas.Text{Text: row[1], Color: colours.Text, TextSize: theme.CaptionTextSize()})
		}
		shortest := slices.Index(heights, slices.Min(heights))
		heights[shortest] += len(group.rows) + 3
		table := container.NewBorder(heading(group.title), nil, inset(5, sized(88, 0, keys)), nil, inset(5, meanings))
		columns.Objects[shortest].(*fyne.Container).Add(table)
	}
	const titleAndButtons = 110
	d, size := w.newDialog(), fyne.NewSize(columnWidth*mostColumns, columns.MinSize().Height+titleAndButtons)
	change := d.button("Change keys…", w.showKeysDialog)
	d.show(heading("Keys"), container.NewScroll(columns), size, d.button("Close", nil), change)
}

func (w *window) showAbout() {
	d, icon := w.newDialog(), canvas.NewImageFromResource(w.app.Metadata().Icon)
	icon.FillMode = canvas.ImageFillContain
	const what = "A level editor for puzzle platformers in which the player records copies of themselves."
	body := container.NewBorder(nil, nil, sized(96, 96, icon), nil, paragraph(what+"\n\n"+version.Text()))
	d.show(heading(assets.AppName), body, fyne.NewSize(dialogWidth, 0), d.button("Close", nil))
}
