package tiled

import (
	"cmp"
	"fmt"
	"strconv"

	"retake/levels/importer/draft"
	"retake/levels/textfile"
)

// inherit fills in what an object leaves to its template. It returns the
// template's properties, and the tilesets that the object's tile is among.
func (r *reader) inherit(o *object) ([]draft.Property, palette, error) {
	if o.Template == "" {
		return nil, r.palette, nil
	}
	path, tiles := textfile.Referenced(r.file, o.Template), r.palette
	t, err := loadOnce(r.files, r.templates, path)
	if err != nil {
		return nil, tiles, fmt.Errorf("its template: %w", err)
	}
	base := t.Object
	if base == nil {
		return nil, tiles, fmt.Errorf("its template %s holds no object", path)
	}
	if o.GID == 0 && t.Tileset != nil {
		o.GID, tiles = base.GID, palette{path, []tileset{*t.Tileset}}
	}
	o.Name, o.Type = cmp.Or(o.Name, base.Name), cmp.Or(o.Type, o.Class, base.Type, base.Class)
	o.Width, o.Height = cmp.Or(o.Width, base.Width), cmp.Or(o.Height, base.Height)
	o.Rotation, o.Visible = cmp.Or(o.Rotation, base.Rotation), cmp.Or(o.Visible, base.Visible)
	o.Text = cmp.Or(o.Text, base.Text)
	if len(o.Polygon)+len(o.Polyline) == 0 {
		o.Polygon, o.Polyline = base.Polygon, base.Polyline
	}
	return overlay(base.Properties, nil), tiles, nil
}

func (r *reader) object(o object, offset draft.Point) (draft.Object, error) {
	inherited, tiles, err := r.inherit(&o)
	if err != nil {
		return draft.Object{}, err
	}
	o.X, o.Y = o.X+offset.X, o.Y+offset.Y
	placed := draft.Object{
		Key: strconv.Itoa(o.ID), Name: orZero(o.Name), Type: cmp.Or(o.Type, o.Class), Text: orZero(o.Text).Text,
		Hidden: isHidden(o.Visible), Properties: overlay(o.Properties, inherited),
	}
	if o.ID == 0 { // Before Tiled 0.11 objects had none.
		placed.Key = ""
	}
	placed.Parts, placed.Unfit = o.outline()
	for _, corner := range append(o.Polyline, o.Polygon...) {
		placed.Line = append(placed.Line, o.place(corner))
	}
	if o.GID&idBits != 0 {
		p, err := r.picture(tiles, o.GID)
		if err != nil {
			return placed, err
		}
		stretch := p.stretched(draft.Point{X: cmp.Or(o.size().X, p.size.X), Y: cmp.Or(o.size().Y, p.size.Y)}, p.set.anchor())
		place := func(q draft.Point) draft.Point { return o.place(stretch(q)) }
		p.move(place)
		placed.Parts, placed.Tile = transformed([]draft.Rect{{Max: p.size}}, place), &p.Tile
		placed.Type = cmp.Or(placed.Type, p.tileType)
	}
	return placed, nil
}
