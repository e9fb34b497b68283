package tiled

import (
	"cmp"
	"fmt"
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
	id := gid&idBits - set.FirstGID
	if set.Source != "" {
		var err error
		set, err = loadOnce(r.tilesets, textfile.Referenced(p.file, set.Source))
		if err != nil {
			return picture{}, fmt.Errorf("its tileset: %w", err)
		}
	}
	return set.picture(id, gid), nil
}

func loadOnce[T any](loaded map[string]*T, path string) (*T, error) {
	if loaded[path] == nil {
		content := new(T)
		if err := load(textfile.ReadReferenced, path, content); err != nil {
			return nil, err
		}
		loaded[path] = content
	}
	return loaded[path], nil
}

func (s *tileset) picture(id, flips uint32) picture {
	if s.byID == nil {
		s.byID = map[uint32]tile{}
		for _, t := range s.Tiles {
			s.byID[t.ID] = t
		}
	}
	t := s.byID[id]
	p := picture{set: s, tileType: cmp.Or(t.Type, t.Class), size: draft.Point{
		X: float64(cmp.Or(t.Width, t.ImageWidth, t.Image.Width, s.TileWidth, 1)),
		Y: float64(cmp.Or(t.Height, t.ImageHeight, t.Image.Height, s.TileHeight, 1)),
	}}
	p.Labels = []string{p.tileType, fmt.Sprintf("%s:%d", s.Name, id)}
	p.Properties, p.Mirrored = overlay(t.Properties, nil), flips&flippedHorizontally != 0
	for _, shape := range t.ObjectGroup.Objects {
		parts, unfit := shape.outline()
		if size := parts[0].Size(); size.X > 0 && size.Y > 0 {
			p.Shapes, p.Sloped = append(p.Shapes, parts...), p.Sloped || unfit != "" || bool(shape.Ellipse || shape.Capsule)
		}
	}
	if flips&flippedDiagonally != 0 {
		p.size.X, p.size.Y = p.size.Y, p.size.X
	}
	p.Shapes = transformed(p.Shapes, func(q draft.Point) draft.Point {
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
	p.Shapes = transformed(p.Shapes, func(q draft.Point) draft.Point { return stand(q).Add(cell.Times(bottomLeft)) })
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
