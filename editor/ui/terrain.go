package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"retake/assets/art"
	"retake/assets/images"
	"retake/editor"
	"retake/editor/tools"
	"retake/sim"
)

// terrainPicker puts the cell tools, the brush's size and the level's materials on top of a page.
type terrainPicker struct {
	page
	window  *window
	content fyne.CanvasObject

	tools, swatches actionButtons
	size            *helpButton
	materials       []sim.Material
	// colours and images are those that the swatches were drawn with.
	colours *art.Theme
	images  *images.Set
	grid    *fyne.Container
	scroll  *container.Scroll
}

var cellToolIcons = [...]string{
	tools.Brush:       "M19 2l3 3-9.5 10-3.5-3.5zM7.5 13l3.5 3.5C11 20 7 22 2 21c3-2 1-7 5.5-8z",
	tools.Eraser:      "M15 3l7 7-6 6-7-7zM8 10l7 7-2 2h8v2H7l-5-5z",
	tools.Line:        "M3 17h4v4H3zM7.5 12.5h4v4h-4zM12 8h4v4h-4zM16.5 3.5h4v4h-4z",
	tools.Rectangle:   "M3 5h18v14H3z",
	tools.Fill:        "M7 2l11 10-8 8-8-8 6.5-6L5.5 3.5zM20 14c4 6 1.5 7 0 7s-4-1 0-7z",
	tools.Pick:        "M18 2l4 4-4 4 1 1-1.5 1.5-6-6L13 5l1 1zM12 9l3 3-8 8-4 1 1-4z",
	tools.SelectCells: "M3 3h7v2H5v5H3zM14 3h7v7h-2V5h-5zM3 14h2v5h5v2H3zM19 14h2v7h-7v-2h5z",
}

const pickerColumns, mostSwatchRows = 4, 2

func newTerrainPicker(w *window, under page) *terrainPicker {
	p := &terrainPicker{page: under, window: w, grid: container.NewGridWithColumns(pickerColumns)}
	toolGrid := container.NewGridWithColumns(pickerColumns)
	for tool, path := range cellToolIcons {
		id := editor.CellToolID(tools.CellTool(tool))
		toolGrid.Add(p.tools.add(w, id, "", outlineIcon(id, path)).button)
	}
	p.size = newHelpButton(w, "", nil, p.chooseSize, "Brush size").withKeysOf("smaller-brush", "larger-brush")
	toolGrid.Add(p.size)
	p.scroll = container.NewVScroll(p.grid)
	top := container.New(layout.NewCustomPaddedVBoxLayout(3), toolGrid, p.scroll, widget.NewSeparator())
	p.content = container.NewBorder(inset(3, top), nil, nil, nil, under.object())
	return p
}

func (p *terrainPicker) chooseSize() {
	var ids []string
	for _, size := range tools.BrushSizes {
		ids = append(ids, editor.BrushSizeID(size))
	}
	p.size.showMenu(ids)
}

func (p *terrainPicker) object() fyne.CanvasObject { return p.content }

func (p *terrainPicker) sync() {
	w := p.window
	materials := w.tab().Level().Materials.All()
	if !slices.Equal(materials, p.materials) || p.colours != w.workspace.Theme() || p.images != w.tab().Images() {
		p.show(materials)
	}
	p.tools.sync()
	p.swatches.sync()
	size := strconv.Itoa(tools.BrushSizes[w.workspace.BrushSize])
	p.size.setStyle(buttonStyle{text: size, importance: widget.LowImportance})
	p.page.sync()
}

func (p *terrainPicker) show(materials []sim.Material) {
	w := p.window
	p.materials, p.swatches, p.grid.Objects = materials, nil, nil
	p.colours, p.images = w.workspace.Theme(), w.tab().Images()
	for _, m := range materials {
		icon := w.icons.of(art.MaterialIcon(m, iconPixels, p.colours, p.images))
		b := p.swatches.add(w, editor.MaterialID(m.Cell), m.Cell.String(), icon)
		b.restyle = func(style *buttonStyle) {
			tool, isCellTool := w.workspace.Tool.(tools.CellTool)
			if style.importance == widget.HighImportance && (!isCellTool || !tool.Paints()) {
				style.importance = widget.MediumImportance
			}
		}
		b.sync()
		p.grid.Objects = append(p.grid.Objects, b.button)
	}
	rows := (len(materials) + pickerColumns - 1) / pickerColumns
	size := p.grid.MinSize()
	size.Height *= min(1, (mostSwatchRows+0.5)/float32(rows)) // Half a row shows that there are more.
	p.scroll.SetMinSize(size)
	p.content.Refresh()
}
