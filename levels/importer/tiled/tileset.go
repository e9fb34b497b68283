package tiled

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"retake/levels/importer/draft"
	"retake/levels/textfile"
)

// The high bits of a global tile id.
const (
	flippedHorizontally = 1 << 31
	flippedVertically   = 1 << 30
	flippedDiagonally   = 1 << 29
	idBits              = 1<<28 - 1
)

// palette is the tilesets that one file's global ids refer to.
type palette struct {
	file     string
	tilesets []tileset
}

// picture is a tile as a global id shows it: flipped, with its shapes from the top-left corner.
type picture struct {
	draft.Tile
	tileType string
	size     draft.Point
	set      *tileset
}

// picture opens an external tileset when it is first used.
func (r *reader) picture(p palette, gid uint32) (picture, error) {
	var set *tileset
	for i := range p.tilesets {
		if first := p.tilesets[i].FirstGID; first <= gid&idBits && (set == nil || first > set.FirstGID) {
			set = &p.tilesets[i]
		}
	}
	if set == nil {
		return picture{}, fmt.Errorf("tile %d is in no tileset", gid&idBits)
	}
	id, file := gid&idBits-set.FirstGID, p.file
	if set.Source != "" {
		var err error
		file = textfile.Referenced(p.file, set.Source)
		set, err = loadOnce(r.files, r.tilesets, file)
		if err != nil {
			return picture{}, fmt.Errorf("its tileset: %w", err)
		}
	}
	shown := set.picture(file, id, gid)
	if set.byID[id].Animation {
		r.unread("the animations of the tileset %q", set.Name)
	}
	return shown, nil
}

func loadOnce[T any](files *draft.Files, loaded map[string]*T, path string) (*T, error) {
	if loaded[path] == nil {
		content := new(T)
		text, err := files.Text(textfile.ReadReferenced, path)
		if err == nil {
			err = decode(path, text, content)
		}
		if err != nil {
			return nil, err
		}
		loaded[path] = content
	}
	return loaded[path], nil
}

func (s *tileset) picture(file string, id, flips uint32) picture {
	if s.byID == nil {
		s.byID = map[uint32]tile{}
		for _, t := range s.Tiles {
			s.byID[t.ID] = t
		}
	}
	t := s.byID[id]
	p := picture{set: s, tileType: cmp.Or(t.Type, t.Class), size: draft.Point{
		X: float64(cmp.Or(t.Width, t.image().ImageWidth, s.TileWidth, 1)),
		Y: float64(cmp.Or(t.Height, t.image().ImageHeight, s.TileHeight, 1)),
	}}
	p.Labels = []string{p.tileType, fmt.Sprintf("%s:%d", s.Name, id)}
	p.Properties, p.Mirrored = overlay(t.Properties, overlay(s.TileProperties[id], nil)), flips&flippedHorizontally != 0
	p.Look = s.look(file, id, image.Pt(int(p.size.X), int(p.size.Y)))
	for _, shape := range t.ObjectGroup.Objects {
		parts, unfit := shape.outline()
		for _, part := range parts {
			if part.Size() != (draft.Point{}) {
				label, properties := cmp.Or(shape.Type, shape.Class, orZero(shape.Name)), overlay(shape.Properties, nil)
				p.Shapes = append(p.Shapes, draft.Shape{Rect: part, Type: label, Properties: properties})
				p.Sloped = p.Sloped || unfit != "" || bool(shape.Ellipse || shape.Capsule)
			}
		}
	}
	if flips&flippedDiagonally != 0 {
		p.size.X, p.size.Y = p.size.Y, p.size.X
	}
	p.move(func(q draft.Point) draft.Point {
		if flips&flippedDiagonally != 0 {
			q.X, q.Y = q.Y, q.X
		}
		if flips&flippedHorizontally != 0 {
			q.X = p.size.X - q.X
		}
		if flips&flippedVertically != 0 {
			q.Y = p.size.Y - q.Y
		}
		return q
	})
	return p
}

// look is nil for a tile with no image.
func (s *tileset) look(file string, id uint32, size image.Point) *draft.Stamp {
	t := s.byID[id]
	source, corner := t.image(), image.Pt(t.X, t.Y)
	if source.Image == "" {
		source = s.image()
		step := size.Add(image.Pt(s.Spacing, s.Spacing))
		columns := max(1, cmp.Or(s.Columns, (source.ImageWidth-s.Margin+s.Spacing)/max(1, step.X)))
		corner = image.Pt(s.Margin+int(id)%columns*step.X, s.Margin+int(id)/columns*step.Y)
	}
	if source.Image == "" {
		return nil
	}
	return new(draft.NewStamp(source.from(file), image.Rectangle{Min: corner, Max: corner.Add(size)}))
}

func (p *picture) move(to func(draft.Point) draft.Point) {
	for i := range p.Shapes {
		p.Shapes[i].Rect = transformed([]draft.Rect{p.Shapes[i].Rect}, to)[0]
	}
	if p.Look != nil {
		*p.Look = p.Look.Moved(to)
	}
}

// stretched returns the move from the picture's own pixels to a box of that size,
// whose anchor, from 0 to 1 each way, is at the origin.
func (p picture) stretched(size, anchor draft.Point) func(draft.Point) draft.Point {
	return func(q draft.Point) draft.Point {
		return q.Add(draft.Point(p.set.TileOffset)).Times(size.Over(p.size)).Sub(size.Times(anchor))
	}
}

var bottomLeft = draft.Point{Y: 1}

// inCell stands the picture on a cell's bottom-left corner.
func (p picture) inCell(cell draft.Point) *draft.Tile {
	size := p.size
	if p.set.TileRenderSize == "grid" {
		size = cell
	}
	stand := p.stretched(size, bottomLeft)
	place := func(q draft.Point) draft.Point { return stand(q).Add(cell.Times(bottomLeft)) }
	p.move(place)
	// A few pixels more are only an overhang, such as grass.
	if size.X >= 1.5*cell.X || size.Y >= 1.5*cell.Y {
		p.Box = draft.Around(place(draft.Point{}), place(p.size))
	}
	return &p.Tile
}

// anchor is where a tile object's origin is.
func (s *tileset) anchor() draft.Point {
	alignment := s.ObjectAlignment
	if alignment == "" || alignment == "unspecified" {
		return bottomLeft
	}
	along := func(low, high string) float64 {
		switch {
		case strings.Contains(alignment, low):
			return 0
		case strings.Contains(alignment, high):
			return 1
		}
		return 0.5
	}
	return draft.Point{X: along("left", "right"), Y: along("top", "bottom")}
}
