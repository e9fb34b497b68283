// Package ldtk reads the projects of the LDtk editor.
package ldtk

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"retake/levels/importer/draft"
	"retake/levels/textfile"
)

type reader struct {
	file    string
	project project
	budget  draft.Budget
}

// Read returns every level of every world.
func Read(path string) ([]draft.Map, error) {
	r, at := &reader{file: path}, textfile.Position{File: path}
	if err := load(textfile.Read, path, &r.project); err != nil {
		return nil, err
	}
	if r.project.JSONVersion == "" || r.project.DefaultGridSize <= 0 {
		return nil, at.Errorf("not an LDtk project: it states no version and grid size")
	}
	var maps []draft.Map
	for _, w := range append([]world{{Levels: r.project.Levels}}, r.project.Worlds...) {
		for _, l := range w.Levels {
			m, err := r.level(l)
			if err != nil {
				return nil, at.Errorf("level %q: %w", l.Identifier, err)
			}
			if len(r.project.Worlds) > 1 {
				m.World = w.Identifier
			}
			maps = append(maps, m)
		}
	}
	if len(maps) == 0 {
		return nil, at.Errorf("the project has no levels")
	}
	return maps, nil
}

func load[T any](read textfile.Reader, path string, into *T) error {
	text, err := draft.ReadText(read, path)
	if err != nil {
		return err
	}
	return draft.DecodeJSON(path, text, into)
}

func point(pair [2]float64) draft.Point { return draft.Point{X: pair[0], Y: pair[1]} }

func square(side int) draft.Point { return draft.Point{X: float64(side), Y: float64(side)} }

func (r *reader) level(l level) (draft.Map, error) {
	if l.LayerInstances == nil && l.ExternalRelPath != "" {
		if err := load(textfile.ReadReferenced, textfile.Referenced(r.file, l.ExternalRelPath), &l); err != nil {
			return draft.Map{}, err
		}
	}
	m := draft.Map{
		Name: l.Identifier, Cell: square(r.project.DefaultGridSize),
		Properties: properties(l.FieldInstances, draft.Point{}, draft.Point{}),
		Bounds:     draft.Rect{Max: draft.Point{X: float64(l.PxWid), Y: float64(l.PxHei)}},
	}
	if l.PxWid <= 0 || l.PxHei <= 0 {
		return m, errors.New("it has no size")
	}
	// The default is only what new layers start with.
	intGrid := slices.IndexFunc(l.LayerInstances, func(l layer) bool { return l.Type == "IntGrid" })
	if intGrid >= 0 {
		m.Cell = square(l.LayerInstances[intGrid].GridSize)
	}
	if l.BgRelPath != "" {
		m.Pictures = []string{l.BgRelPath}
	}
	for _, instance := range l.LayerInstances {
		converted, err := r.layer(instance)
		if err != nil {
			return m, fmt.Errorf("layer %q: %w", instance.Identifier, err)
		}
		// Where a level has an IntGrid, painted tiles are only its looks.
		converted.Backdrop = converted.Backdrop || intGrid >= 0 && instance.Type == "Tiles"
		m.Layers = append(m.Layers, converted)
	}
	return m, nil
}

func (r *reader) layer(l layer) (draft.Layer, error) {
	var definition layerDefinition
	definesIt := func(d layerDefinition) bool { return d.UID == l.LayerDefUID }
	if i := slices.IndexFunc(r.project.Defs.Layers, definesIt); i >= 0 {
		definition = r.project.Defs.Layers[i]
	}
	converted := draft.Layer{
		Name: l.Identifier, Labels: []string{l.Identifier}, Hidden: l.Visible != nil && !*l.Visible,
		Backdrop: l.Type == "AutoLayer" || definition.ParallaxFactorX != 0 || definition.ParallaxFactorY != 0,
		Grid:     draft.Grid{Origin: draft.Point{X: l.OffsetX, Y: l.OffsetY}, Cell: square(l.GridSize)},
	}
	if l.GridSize <= 0 {
		return converted, errors.New("its grid has no size")
	}
	if l.Type == "Entities" {
		for _, e := range l.EntityInstances {
			converted.Objects = append(converted.Objects, e.object(converted.Grid))
		}
		return converted, nil
	}
	if err := r.budget.Claim(l.Width, l.Height); err != nil {
		return converted, err
	}
	cells, tiles := l.IntGridCSV, map[uint32]*draft.Tile{}
	if l.Type != "IntGrid" {
		cells = l.paintedCells()
	} else if len(cells) != l.Width*l.Height {
		return converted, fmt.Errorf(
			"its intGridCsv does not fit its %d x %d cells; save the project with LDtk 1.0 or later", l.Width, l.Height,
		)
	}
	for _, value := range cells {
		if value != 0 && tiles[value] == nil {
			tiles[value] = &draft.Tile{Labels: append(definition.namesOf(value), fmt.Sprintf("%s:%d", l.Identifier, value))}
		}
	}
	converted.Grid.Chunks, converted.Grid.Tiles = []draft.Chunk{{Width: l.Width, Cells: cells}}, tiles
	return converted, nil
}

// paintedCells has a 1 wherever a tile is drawn.
func (l layer) paintedCells() []uint32 {
	cells := make([]uint32, l.Width*l.Height)
	for _, t := range slices.Concat(l.GridTiles, l.AutoLayerTiles) {
		if x, y := t.Px[0]/l.GridSize, t.Px[1]/l.GridSize; 0 <= x && x < l.Width && 0 <= y && y < l.Height {
			cells[y*l.Width+x] = 1
		}
	}
	return cells
}

// namesOf returns an IntGrid value's name and its group's.
func (d layerDefinition) namesOf(value uint32) (names []string) {
	for _, v := range d.IntGridValues {
		if v.Value != value {
			continue
		}
		names = append(names, v.Identifier)
		for _, group := range d.IntGridValuesGroups {
			if group.UID == v.GroupUID {
				names = append(names, group.Identifier)
			}
		}
	}
	return names
}

func (e entity) object(grid draft.Grid) draft.Object {
	size := draft.Point{X: e.Width, Y: e.Height}
	corner := point(e.Px).Add(grid.Origin).Sub(size.Times(point(e.Pivot)))
	o := draft.Object{Key: e.IID, Type: e.Identifier, Parts: []draft.Rect{draft.Around(corner, corner.Add(size))}}
	// LDtk gives entities no names, so projects add a field for one.
	for _, p := range properties(e.FieldInstances, point(e.Grid), grid.Cell) {
		if name := strings.ToLower(p.Name); name == "id" || name == "name" {
			o.Name = cmp.Or(o.Name, p.Text)
		} else {
			o.Properties = append(o.Properties, p)
		}
	}
	return o
}

// properties measures points from the cell that their owner is in.
func properties(fields []field, ownCell, cellSize draft.Point) []draft.Property {
	converted := make([]draft.Property, len(fields))
	for i, f := range fields {
		p := &converted[i]
		p.Name = f.Identifier
		switch strings.TrimSuffix(strings.TrimPrefix(f.Type, "Array<"), ">") {
		case "EntityRef":
			for _, l := range f.links() {
				p.References = append(p.References, l.EntityIID)
			}
		case "Point":
			for _, l := range f.links() {
				p.Offsets = append(p.Offsets, draft.Point{X: l.CX, Y: l.CY}.Sub(ownCell).Times(cellSize))
			}
		default:
			if text := draft.JSONText(f.Value); text != "[]" {
				p.Text = text
			}
		}
	}
	return converted
}

// links reads one link or a list of them, and skips those that are unset.
func (f field) links() []*link {
	list := f.Value
	if !strings.HasPrefix(f.Type, "Array<") {
		list = slices.Concat([]byte("["), list, []byte("]"))
	}
	var links []*link
	if json.Unmarshal(list, &links) != nil {
		return nil
	}
	return slices.DeleteFunc(links, func(l *link) bool { return l == nil })
}
