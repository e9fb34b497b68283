package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/editor/folder"
)

// levelList shows the levels of the open level's folder.
type levelList struct {
	window   *window
	list     *widget.List
	levels   []folder.Level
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
	folder.GoalLost: widget.DangerImportance,
}

func newLevelList(w *window) *levelList {
	l := &levelList{window: w}
	l.list = rowList[levelRow]{
		length: func() int { return len(l.levels) },
		create: func() (levelRow, fyne.CanvasObject) {
			row := levelRow{&canvas.Image{FillMode: canvas.ImageFillContain}, oneLine(""), oneLine("")}
			row.thumbnail.SetMinSize(fyne.NewSize(float32(folder.ThumbnailSize.X)/2, float32(folder.ThumbnailSize.Y)/2))
			text := container.New(layout.NewCustomPaddedVBoxLayout(-10), row.name, row.verdict)
			return row, container.NewBorder(nil, nil, inset(2, row.thumbnail), nil, text)
		},
		update: func(i int, row levelRow) bool {
			level := l.levels[i]
			row.thumbnail.Image = nil
			if level.Thumbnail != nil {
				row.thumbnail.Image = level.Thumbnail
			}
			row.thumbnail.Refresh()
			setLabel(row.name, level.Name, widget.MediumImportance)
			setLabel(row.verdict, string(level.Verdict), verdictImportance[level.Verdict])
			return level.IsIn(w.tab().Doc)
		},
		tapped: func(i int) { w.handle(func() { w.workspace.OpenFolderLevel(l.levels[i]) }) },
	}.build()
	return l
}

func (l *levelList) title() string { return "Levels" }

func (l *levelList) object() fyne.CanvasObject { return l.list }

func (l *levelList) sync() {
	if levels, revision := l.window.workspace.FolderLevels(); revision != l.revision || l.window.tab() != l.current {
		l.levels, l.revision, l.current = levels, revision, l.window.tab()
		l.list.Refresh()
	}
}
