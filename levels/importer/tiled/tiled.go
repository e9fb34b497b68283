// Package tiled reads the maps of the Tiled editor, in XML or JSON.
package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"retake/levels/importer/draft"
	"retake/levels/textfile"
	"retake/levels/tiledmap"
)

const deepestGroup = 100

type reader struct {
	palette
	files     *draft.Files
	tilesets  map[string]*tileset
	templates map[string]*template
	// tiles is shared by the layers.
	tiles  map[uint32]*draft.Tile
	budget draft.Budget
	result draft.Map
}

// Read returns a map with its tilesets and templates applied.
func Read(files *draft.Files, path string, text []byte) (draft.Map, error) {
	var m mapFile
	if err := decode(path, text, &m); err != nil {
		return draft.Map{}, err
	}
	r := &reader{
		palette: palette{path, m.Tilesets}, files: files,
		tilesets: map[string]*tileset{}, templates: map[string]*template{}, tiles: map[uint32]*draft.Tile{},
		result: draft.Map{
			Name:       textfile.Stem(path),
			Path:       path,
			Cell:       draft.Point{X: float64(m.TileWidth), Y: float64(m.TileHeight)},
			Properties: overlay(m.Properties, nil),
			Rest:       draft.Point{X: m.ParallaxOriginX, Y: m.ParallaxOriginY},
		},
	}
	if !m.Infinite {
		r.result.Bounds.Max = r.result.Cell.Times(draft.Point{X: float64(m.Width), Y: float64(m.Height)})
	}
	if digits := len(m.BackgroundColor); digits >= len("#rrggbb") { // Its alpha, if any, comes first.
		r.result.Colour = "#" + m.BackgroundColor[digits-len("rrggbb"):]
	}
	err := m.check()
	if err == nil {
		err = r.layers(m.Layers, draft.Layer{Opacity: 1, Parallax: draft.Point{X: 1, Y: 1}}, 0)
	}
	if err != nil {
		return draft.Map{}, textfile.Position{File: path}.Errorf("%w", err)
	}
	return r.result, nil
}

func (m mapFile) check() error {
	switch {
	case m.Orientation == "":
		return errors.New("not a Tiled map: it states no orientation")
	case m.Orientation == "staggered":
		return errors.New("this map is isometric (staggered); only orthogonal maps can be imported")
	case m.Orientation != "orthogonal":
		return fmt.Errorf("this map is %.40s; only orthogonal maps can be imported", m.Orientation)
	case m.TileWidth <= 0 || m.TileHeight <= 0:
		return errors.New("the map's tiles have no size")
	case !m.Infinite && (m.Width <= 0 || m.Height <= 0):
		return errors.New("the map has no size")
	}
	return nil
}

// layers flattens groups: each layer starts from what its group is.
func (r *reader) layers(layers []layer, group draft.Layer, depth int) error {
	if depth > deepestGroup {
		return fmt.Errorf("groups are nested deeper than the limit of %d", deepestGroup)
	}
	for _, l := range layers {
		flat := draft.Layer{
			Name:       l.Name,
			Labels:     slices.Concat([]string{l.Class, l.Name}, group.Labels),
			Properties: overlay(l.Properties, group.Properties),
			Hidden:     group.Hidden || isHidden(l.Visible),
			Opacity:    group.Opacity * orOne(l.Opacity),
			Parallax:   group.Parallax.Times(draft.Point{X: orOne(l.ParallaxX), Y: orOne(l.ParallaxY)}),
			Grid: draft.Grid{
				Origin: group.Grid.Origin.Add(draft.Point{X: l.OffsetX, Y: l.OffsetY}), Cell: r.result.Cell, Tiles: r.tiles,
			},
		}
		flat.Backdrop = flat.Parallax != draft.Point{X: 1, Y: 1}
		if draft.TextOf(r.result.Properties, tiledmap.DefinitionsProperty) != "" &&
			draft.TextOf(flat.Properties, tiledmap.ArtProperty) == "true" {
			r.unread("the layers of sprites and pictures, and took that art from the map's properties")
			continue
		}
		if l.TintColor != "" {
			r.unread("the tint of layer %q", l.Name)
		}
		switch cmp.Or(l.XMLName.Local, l.Type) {
		case "group":
			if err := r.layers(l.Layers, flat, depth+1); err != nil {
				return err
			}
		case "imagelayer":
			r.result.Layers = append(r.result.Layers, r.imageLayer(flat, l))
		case "layer", "tilelayer", "objectgroup":
			if err := r.fill(&flat, l); err != nil {
				return fmt.Errorf("layer %q: %w", l.Name, err)
			}
			r.result.Layers = append(r.result.Layers, flat)
		}
	}
	return nil
}

func (r *reader) unread(format string, args ...any) {
	if what := fmt.Sprintf(format, args...); !slices.Contains(r.result.Unread, what) {
		r.result.Unread = append(r.result.Unread, what)
	}
}

func (r *reader) imageLayer(flat draft.Layer, l layer) draft.Layer {
	flat.Backdrop = true
	if source := l.image(); source.Image != "" {
		flat.Stamps = []draft.Stamp{draft.NewStamp(source.from(r.file), image.Rectangle{}).Moved(flat.Grid.Origin.Add)}
	}
	if l.RepeatX || l.RepeatY {
		r.unread("the repeats of the image in layer %q", l.Name)
	}
	return flat
}

func (r *reader) fill(flat *draft.Layer, l layer) error {
	for _, o := range l.Objects {
		placed, err := r.object(o, flat.Grid.Origin)
		if err != nil {
			return fmt.Errorf("object %d: %w", o.ID, err)
		}
		if l.DrawOrder != "index" {
			placed.Depth = o.Y
		}
		flat.Objects = append(flat.Objects, placed)
	}
	chunks, how := l.chunks()
	for _, c := range chunks {
		if err := r.budget.Claim(c.Width, c.Height); err != nil {
			return err
		}
		cells, err := c.cells(how)
		if err == nil {
			err = r.learnTiles(cells)
		}
		if err != nil {
			return err
		}
		flat.Grid.Chunks = append(flat.Grid.Chunks, draft.Chunk{X: c.X, Y: c.Y, Width: c.Width, Cells: cells})
	}
	return nil
}

const mostTiles = 100_000

func (r *reader) learnTiles(cells []uint32) error {
	for i, gid := range cells {
		if gid&idBits == 0 {
			cells[i] = 0
		} else if (i == 0 || gid != cells[i-1]) && r.tiles[gid] == nil {
			p, err := r.picture(r.palette, gid)
			if err != nil {
				return err
			}
			r.tiles[gid] = p.inCell(r.result.Cell)
			if len(r.tiles) > mostTiles {
				return errors.New("more than the limit of 100,000 different tiles")
			}
		}
	}
	return nil
}
