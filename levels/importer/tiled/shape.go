package tiled

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strings"

	"retake/levels/importer/draft"
)

// corners are measured from their object.
type corners []draft.Point

func (c *corners) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		var p draft.Point
		if _, err := fmt.Sscanf(pair, "%g,%g", &p.X, &p.Y); err != nil {
			return fmt.Errorf("%.20q is not a point", pair)
		}
		*c = append(*c, p)
	}
	return nil
}

func orZero[T any](stated *T) (value T) {
	if stated != nil {
		value = *stated
	}
	return value
}

func orOne(stated *float64) float64 { return *cmp.Or(stated, new(1.0)) }

func isHidden(visible *bool) bool { return visible != nil && !*visible }

func (o object) size() draft.Point { return draft.Point{X: orZero(o.Width), Y: orZero(o.Height)} }

// place turns a point clockwise about the object's origin, and moves it there.
func (o object) place(p draft.Point) draft.Point {
	sin, cos := math.Sincos(orZero(o.Rotation) * math.Pi / 180)
	if o.upright() {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return draft.Point{X: o.X + p.X*cos - p.Y*sin, Y: o.Y + p.X*sin + p.Y*cos}
}

func (o object) upright() bool { return math.Abs(math.Remainder(orZero(o.Rotation), 90)) < 0.01 }

func transformed(boxes []draft.Rect, move func(draft.Point) draft.Point) []draft.Rect {
	moved := make([]draft.Rect, len(boxes))
	for i, box := range boxes {
		crosswise := draft.Rect{Min: draft.Point{X: box.Min.X, Y: box.Max.Y}, Max: draft.Point{X: box.Max.X, Y: box.Min.Y}}
		moved[i] = draft.Around(move(box.Min), move(box.Max), move(crosswise.Min), move(crosswise.Max))
	}
	return moved
}

// outline returns the boxes that cover a shape. Where they only enclose it, unfit says why.
func (o object) outline() (parts []draft.Rect, unfit string) {
	parts = []draft.Rect{draft.Around(draft.Point{}, o.size())}
	switch {
	case len(o.Polyline) > 0:
		parts = segments(o.Polyline)
		if len(parts) == 0 {
			parts, unfit = []draft.Rect{draft.Around(o.Polyline...)}, "it has slopes"
		}
	case len(o.Polygon) > 0:
		parts = slabs(o.Polygon)
		if len(parts) == 0 {
			parts, unfit = []draft.Rect{draft.Around(o.Polygon...)}, "it has slopes"
		}
	case o.Text != nil:
		unfit = "it is text"
	case !o.upright() && o.size() != draft.Point{}:
		unfit = "it is not turned by a right angle"
	}
	if len(o.Polygon)+len(o.Polyline) > 0 && !o.upright() {
		unfit = "it has slopes"
	}
	return transformed(parts, o.place), unfit
}

// segments gives a box with no thickness for each stretch of a line. One with a slope gives none.
func segments(line corners) (boxes []draft.Rect) {
	for i, p := range line[1:] {
		if p.X != line[i].X && p.Y != line[i].Y {
			return nil
		}
		boxes = append(boxes, draft.Around(line[i], p))
	}
	return boxes
}

// mostCorners keeps slabs, which is quadratic, cheap.
const mostCorners = 1000

// slabs cuts a polygon into boxes at the height of each corner. One with a slope gives none.
func slabs(polygon corners) []draft.Rect {
	if len(polygon) > mostCorners {
		return nil
	}
	var heights []float64
	var uprights []draft.Rect
	for i, p := range polygon {
		switch next := polygon[(i+1)%len(polygon)]; {
		case p.X == next.X:
			uprights = append(uprights, draft.Around(p, next))
		case p.Y != next.Y:
			return nil
		}
		heights = append(heights, p.Y)
	}
	slices.Sort(heights)
	heights = slices.Compact(heights)
	var boxes []draft.Rect
	for i, bottom := range heights[1:] {
		var crossings []float64
		for _, edge := range uprights {
			if edge.Min.Y < bottom && bottom <= edge.Max.Y {
				crossings = append(crossings, edge.Min.X)
			}
		}
		slices.Sort(crossings)
		for pair := range slices.Chunk(crossings, 2) {
			boxes = append(boxes,
				draft.Around(draft.Point{X: pair[0], Y: heights[i]}, draft.Point{X: pair[len(pair)-1], Y: bottom}))
		}
	}
	return boxes
}
