package ldtk

import (
	"cmp"
	"image"
	"slices"

	"retake/levels/importer/draft"
	"retake/levels/textfile"
)

// tileset is empty for an unknown id.
func (r *reader) tileset(uid int) tileset {
	if i := slices.IndexFunc(r.project.Defs.Tilesets, func(t tileset) bool { return t.UID == uid }); i >= 0 {
		return r.project.Defs.Tilesets[i]
	}
	return tileset{}
}

func (t tileset) tagsOf(id uint32) (tags []string) {
	for _, tag := range t.EnumTags {
		if slices.Contains(tag.TileIDs, id) {
			tags = append(tags, tag.EnumValueID)
		}
	}
	return tags
}

// tile has each tag as a label and as a flag. Every painted tile has the code of its layer's value 1.
func (t tileset) tile(id uint32, layer string) *draft.Tile {
	described := &draft.Tile{Labels: append(t.tagsOf(id), layer+":1")}
	for _, tag := range t.tagsOf(id) {
		described.Properties = append(described.Properties, draft.Property{Name: tag, Text: "true", Type: draft.Bool})
	}
	for _, custom := range t.CustomData {
		if custom.TileID == id {
			described.Properties = append(described.Properties, draft.Property{Name: "data", Text: custom.Data})
		}
	}
	return described
}

// image has no path for the icons that are built into LDtk.
func (r *reader) image(stated string) draft.Image {
	if stated == "" {
		return draft.Image{}
	}
	return draft.Image{Path: textfile.Referenced(r.file, stated)}
}

func (r *reader) stamps(l layer) (stamps []draft.Stamp) {
	set := r.tileset(l.TilesetUID)
	file, side := r.image(set.RelPath), set.TileGridSize
	for _, t := range slices.Concat(l.AutoLayerTiles, l.GridTiles) {
		stamp := draft.NewStamp(file, image.Rect(t.Src[0], t.Src[1], t.Src[0]+side, t.Src[1]+side))
		stamp.Opacity = *cmp.Or(t.Alpha, new(1.0))
		stamps = append(stamps, stamp.Moved(func(p draft.Point) draft.Point {
			if t.Flips&1 != 0 {
				p.X = float64(side) - p.X
			}
			if t.Flips&2 != 0 {
				p.Y = float64(side) - p.Y
			}
			return p.Add(draft.Point{X: float64(t.Px[0]) + l.OffsetX, Y: float64(t.Px[1]) + l.OffsetY})
		}))
	}
	return stamps
}

// entityTile stretches an entity's tile over its box.
func (r *reader) entityTile(e entity, box draft.Rect) *draft.Tile {
	t := e.Tile
	if t == nil || t.W <= 0 || t.H <= 0 {
		return nil
	}
	scale := box.Size().Over(draft.Point{X: float64(t.W), Y: float64(t.H)})
	look := draft.NewStamp(r.image(r.tileset(t.TilesetUID).RelPath), image.Rect(t.X, t.Y, t.X+t.W, t.Y+t.H))
	look = look.Moved(func(p draft.Point) draft.Point { return p.Times(scale).Add(box.Min) })
	return &draft.Tile{Labels: []string{""}, Look: &look}
}

func (r *reader) background(l level) draft.Layer {
	stamp := draft.NewStamp(r.image(l.BgRelPath), image.Rectangle{})
	if place := l.BgPlace; place != nil {
		crop := place.CropRect
		stamp.Part = image.Rect(int(crop[0]), int(crop[1]), int(crop[0]+crop[2]), int(crop[1]+crop[3]))
		stamp = stamp.Moved(func(p draft.Point) draft.Point {
			return p.Times(point(place.Scale)).Add(point(place.TopLeftPx))
		})
	}
	const name = "Background image"
	return draft.Layer{
		Name: name, Labels: []string{name}, Backdrop: true, Opacity: 1, Parallax: square(1), Stamps: []draft.Stamp{stamp},
	}
}
