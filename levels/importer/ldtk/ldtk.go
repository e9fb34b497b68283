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
	files   *draft.Files
	file    string
	project project
	budget  draft.Budget
}

// Read returns every level of every world.
func Read(files *draft.Files, path string, text []byte) ([]draft.Map, error) {
	r, at := &reader{files: files, file: path}, textfile.Position{File: path}
	if err := draft.DecodeJSON(path, text, &r.project); err != nil {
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

func (r *reader) load(path string, into *level) error {
	text, err := r.files.Text(textfile.ReadReferenced, path)
	if err != nil {
		return err
	}
	return draft.DecodeJSON(path, text, into)
}

func point(pair [2]float64) draft.Point { return draft.Point{X: pair[0], Y: pair[1]} }

func square(side int) draft.Point { return draft.Point{X: float64(side), Y: float64(side)} }

func (r *reader) level(l level) (draft.Map, error) {
	if l.LayerInstances == nil && l.ExternalRelPath != "" {
		if err := r.load(textfile.Referenced(r.file, l.ExternalRelPath), &l); err != nil {
			return draft.Map{}, err
		}
	}
	m := draft.Map{
		Name: l.Identifier, Key: cmp.Or(l.IID, l.Identifier), Colour: l.Colour, Cell: square(r.project.DefaultGridSize),
		Properties: properties(l.FieldInstances, draft.Point{}, draft.Point{}),
		Bounds:     draft.Rect{Max: draft.Point{X: float64(l.PxWid), Y: float64(l.PxHei)}},
	}
	if l.PxWid <= 0 || l.PxHei <= 0 {
		return m, errors.New("it has no size")
	}
	m.Rest = m.Bounds.Max.Over(square(2))
	if l.BgRelPath != "" {
		m.Layers = append(m.Layers, r.background(l))
	}
	hasIntGrid := slices.ContainsFunc(l.LayerInstances, func(l layer) bool { return l.Type == "IntGrid" })
	for _, instance := range slices.Backward(l.LayerInstances) {
		converted, err := r.layer(instance)
		if err != nil {
			return m, fmt.Errorf("layer %q: %w", instance.Identifier, err)
		}
		// Where a level has an IntGrid, painted tiles are only its looks, unless they are tagged.
		tagged := len(r.tileset(instance.TilesetUID).EnumTags) > 0
		converted.Decorative = instance.Type == "AutoLayer" || hasIntGrid && instance.Type == "Tiles"
		converted.Backdrop = converted.Backdrop || converted.Decorative && !tagged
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
		Backdrop: definition.ParallaxFactorX != 0 || definition.ParallaxFactorY != 0,
		Parallax: draft.Point{X: 1 - definition.ParallaxFactorX, Y: 1 - definition.ParallaxFactorY},
		Opacity:  *cmp.Or(l.Opacity, new(1.0)), Stamps: r.stamps(l),
		Grid: draft.Grid{Origin: draft.Point{X: l.OffsetX, Y: l.OffsetY}, Cell: square(l.GridSize)},
	}
	if l.GridSize <= 0 {
		return converted, errors.New("its grid has no size")
	}
	if l.Type == "Entities" {
		for _, e := range l.EntityInstances {
			o := e.object(converted.Grid)
			o.Tile = r.entityTile(e, o.Parts[0])
			converted.Objects = append(converted.Objects, o)
		}
		return converted, nil
	}
	if err := r.budget.Claim(l.Width, l.Height); err != nil {
		return converted, err
	}
	cells, tiles := l.IntGridCSV, map[uint32]*draft.Tile{}
	if l.Type != "IntGrid" {
		cells = l.paintedCells(r.tileset(l.TilesetUID))
	} else if len(cells) != l.Width*l.Height {
		const advice = "save the project with LDtk 1.0 or later"
		return converted, fmt.Errorf("its intGridCsv does not fit its %d x %d cells; %s", l.Width, l.Height, advice)
	}
	for _, value := range cells {
		switch {
		case value == 0 || tiles[value] != nil:
		case l.Type != "IntGrid":
			tiles[value] = r.tileset(l.TilesetUID).tile(value-1, l.Identifier)
		default:
			code := fmt.Sprintf("%s:%d", l.Identifier, value)
			tiles[value] = &draft.Tile{Labels: append(definition.namesOf(value), code), IsValue: true}
		}
	}
	converted.Grid.Chunks, converted.Grid.Tiles = []draft.Chunk{{Width: l.Width, Cells: cells}}, tiles
	return converted, nil
}

// paintedCells holds one more than the id of each cell's top tile, or of the top one that has tags.
func (l layer) paintedCells(set tileset) []uint32 {
	cells := make([]uint32, l.Width*l.Height)
	for _, t := range slices.Concat(l.GridTiles, l.AutoLayerTiles) {
		if x, y := t.Px[0]/l.GridSize, t.Px[1]/l.GridSize; 0 <= x && x < l.Width && 0 <= y && y < l.Height {
			if cell := &cells[y*l.Width+x]; *cell == 0 || len(set.tagsOf(t.ID)) > 0 || len(set.tagsOf(*cell-1)) == 0 {
				*cell = t.ID + 1
			}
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

var valueTypes = map[string]draft.ValueType{"Int": draft.Whole, "Float": draft.Number, "Bool": draft.Bool}

// properties measures points from the cell that their owner is in.
func properties(fields []field, ownCell, cellSize draft.Point) []draft.Property {
	converted := make([]draft.Property, len(fields))
	for i, f := range fields {
		p := &converted[i]
		p.Name = f.Identifier
		itemType := strings.TrimSuffix(strings.TrimPrefix(f.Type, "Array<"), ">")
		switch itemType {
		case "EntityRef":
			for _, l := range f.links() {
				p.References = append(p.References, l.EntityIID)
			}
		case "Point":
			for _, l := range f.links() {
				p.Offsets = append(p.Offsets, draft.Point{X: l.CX, Y: l.CY}.Sub(ownCell).Times(cellSize))
			}
		default:
			p.Type, p.Text = valueTypes[itemType], draft.JSONText(f.Value)
			var items []json.RawMessage
			if json.Unmarshal(f.Value, &items) == nil {
				for _, item := range items {
					p.Items = append(p.Items, draft.JSONText(item))
				}
				p.Text = strings.Join(p.Items, ", ")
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
