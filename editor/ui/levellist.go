package ui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/editor/folder"
)

// levelList shows the levels of the open level's project or folder.
type levelList struct {
	window  *window
	content fyne.CanvasObject
	list    *widget.List
	heading *widget.Label
	// tools are for a project, and offer is for a plain folder.
	tools   *fyne.Container
	offer   fyne.CanvasObject
	buttons actionButtons

	rows     []*folder.Row
	folder   *folder.Folder
	revision int
	current  *editor.Tab
}

type levelRow struct {
	thumbnail     *canvas.Image
	name, verdict *widget.Label
}

var verdictImportance = map[folder.Verdict]widget.Importance{
	folder.Won: widget.SuccessImportance, folder.Desynced: widget.DangerImportance,
	folder.NotWon: widget.WarningImportance, folder.Unreadable: widget.DangerImportance,
	folder.GoalLost: widget.DangerImportance, folder.KindMissing: widget.DangerImportance,
}

func newLevelList(w *window) *levelList {
	l := &levelList{window: w, heading: heading("")}
	l.list = rowList[levelRow]{
		length: func() int { return len(l.rows) },
		create: func() (levelRow, fyne.CanvasObject) {
			row := levelRow{&canvas.Image{FillMode: canvas.ImageFillContain}, oneLine(""), oneLine("")}
			row.thumbnail.SetMinSize(fyne.NewSize(float32(folder.ThumbnailSize.X)/2, float32(folder.ThumbnailSize.Y)/2))
			text := container.New(layout.NewCustomPaddedVBoxLayout(-10), row.name, row.verdict)
			return row, container.NewBorder(nil, nil, inset(2, row.thumbnail), nil, text)
		},
		update:  l.showRow,
		tapped:  func(i int) { w.handle(func() { w.workspace.OpenRow(l.rows[i]) }) },
		movable: func() bool { return l.tools.Visible() },
		moved:   func(i, by int) { w.handle(func() { w.workspace.ShiftLevel(l.rows[i].Path, by) }) },
	}.build()
	l.tools = container.NewGridWithRows(1)
	for _, tool := range []struct {
		id   string
		icon fyne.Resource
	}{
		{"add-level", theme.ContentAddIcon()}, {"rename-level", theme.DocumentCreateIcon()},
		{"duplicate-level", theme.ContentCopyIcon()}, {"level-earlier", theme.MoveUpIcon()},
		{"level-later", theme.MoveDownIcon()}, {"delete-level", theme.DeleteIcon()},
	} {
		l.tools.Add(l.buttons.add(w, tool.id, "", tool.icon).button)
	}
	l.offer = newHelpButton(w, "Make this a project", nil, func() { w.workspace.NewProject(l.folder.Root) },
		"A project orders the levels of this folder, and gives them one tuning, kinds and prefabs.")
	top := container.New(layout.NewCustomPaddedVBoxLayout(0), l.heading, l.tools, l.offer)
	l.content = container.NewBorder(top, l.buttons.add(w, "repair-all", "Repair all", nil).button, nil, nil, l.list)
	return l
}

func (l *levelList) showRow(i int, parts levelRow) (marked bool) {
	row := l.rows[i]
	if shown, _ := parts.thumbnail.Image.(*image.RGBA); shown != row.Thumbnail {
		parts.thumbnail.Image = nil
		if row.Thumbnail != nil {
			parts.thumbnail.Image = row.Thumbnail
		}
		parts.thumbnail.Refresh()
	}
	name := row.Name
	if row.Doc != nil && row.Doc.Edited() {
		name += " *"
	}
	verdict, text, stale := row.Overall()
	if stale && verdict != folder.Checking {
		text += "…"
	}
	setLabel(parts.name, name, widget.MediumImportance)
	setLabel(parts.verdict, text, verdictImportance[verdict])
	return row == l.folder.RowOf(l.window.tab().Doc)
}

func (l *levelList) sync() {
	w := l.window
	w.workspace.CheckLevels()
	f := w.workspace.Levels()
	l.buttons.sync()
	setLabel(l.heading, f.Summary(), widget.MediumImportance)
	setVisible(l.tools, f.Root != "" && f.Project != nil)
	setVisible(l.offer, f.Root != "" && f.Project == nil)
	if f != l.folder || f.Revision != l.revision || w.tab() != l.current {
		l.rows, l.folder, l.revision, l.current = f.Rows, f, f.Revision, w.tab()
		l.list.Refresh()
	}
}
