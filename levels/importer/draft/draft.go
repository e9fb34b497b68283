// Package draft describes another editor's map in neutral terms, before any of
// it is given a kind. Lengths are pixels, and y is down.
package draft

import "math"

// Map is what becomes one level.
type Map struct {
	Name string
	// Key tells it from the other maps of its file, even once it is renamed.
	Key string
	// Path is its file, where that holds no other map.
	Path string
	// World is set where a project has several.
	World string
	// Cell is the size of the map's grid.
	Cell Point
	// Bounds is empty where the map is infinite.
	Bounds     Rect
	Properties []Property
	// Layers starts at the back.
	Layers []Layer
	// Colour is what shows behind them, as #rrggbb, or empty.
	Colour string
	// Rest is the middle of the view at which layers with parallax are where the map has them.
	Rest Point
	// Unread lists what the map holds and a draft cannot.
	Unread []string
}

// Layer holds a grid, objects or images.
type Layer struct {
	Name string
	// Labels are its class and name, then those of the groups around it.
	Labels     []string
	Properties []Property
	Hidden     bool
	// Backdrop is set where the layer cannot be part of the play, as with parallax.
	Backdrop bool
	// Decorative is set where its name is no guide: only what its tiles say of themselves counts.
	Decorative bool
	Grid       Grid
	Objects    []Object
	// Stamps are what it shows besides the looks of its tiles.
	Stamps  []Stamp
	Opacity float64
	// Parallax is 1 where it moves with the map, and 0 where it stays in view.
	Parallax Point
}

// Grid is cells that each hold a key of Tiles, or 0.
type Grid struct {
	Origin, Cell Point
	Chunks       []Chunk
	Tiles        map[uint32]*Tile
}

// Chunk is a block of cells, row by row. X and Y count cells.
type Chunk struct {
	X, Y, Width int
	Cells       []uint32
}

// Tile is what a cell holds.
type Tile struct {
	// Labels are its type, its group and its code, as far as it has them.
	Labels     []string
	Properties []Property
	// Shapes, Box and Look are measured from the cell's top-left corner.
	Shapes []Shape
	// Box is empty unless the tile is larger than its cell.
	Box  Rect
	Look *Stamp
	// Sloped is set where Shapes only enclose the real ones.
	Sloped   bool
	Mirrored bool
	// IsValue is set for a number in a grid of meanings, whose code is worth showing.
	IsValue bool
}

// Shape is a tile's collision box. That of a line has no thickness.
type Shape struct {
	Rect
	Type       string
	Properties []Property
}

// Object is a thing that was placed freely.
type Object struct {
	// Key is what references call it.
	Key        string
	Type, Name string
	Hidden     bool
	// Text is what a text object says.
	Text string
	// Depth orders the drawing of a layer's objects. The least is at the back.
	Depth float64
	// Parts are the boxes that cover it. A point has one that is empty, and those of a line have no thickness.
	Parts []Rect
	// Unfit says why no boxes can cover it.
	Unfit string
	// Line is the corners of a polyline or polygon, which can serve as a path.
	Line []Point
	// Tile is set where the object is drawn as one. Its shapes and look are placed in the map.
	Tile       *Tile
	Properties []Property
}

// Property is a custom value. It is text unless it has references or offsets.
type Property struct {
	// Name has a dot between a class and its member.
	Name, Text string
	Type       ValueType
	// Items is set for a list, and Text then joins them.
	Items []string
	// References are keys of objects.
	References []string
	// Offsets are places, measured from the object.
	Offsets []Point
}

// TextOf is empty where no property has the name.
func TextOf(properties []Property, name string) string {
	for _, p := range properties {
		if p.Name == name {
			return p.Text
		}
	}
	return ""
}

// ValueType says what a property's text spells.
type ValueType uint8

// The types of value.
const (
	Text ValueType = iota
	Number
	Whole
	Bool
	Pair
)

// Point is a place or a size.
type Point struct{ X, Y float64 }

// Add returns p+o.
func (p Point) Add(o Point) Point { return Point{p.X + o.X, p.Y + o.Y} }

// Sub returns p-o.
func (p Point) Sub(o Point) Point { return Point{p.X - o.X, p.Y - o.Y} }

// Times multiplies each coordinate by o's.
func (p Point) Times(o Point) Point { return Point{p.X * o.X, p.Y * o.Y} }

// Over divides each coordinate by o's.
func (p Point) Over(o Point) Point { return Point{p.X / o.X, p.Y / o.Y} }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Around returns the smallest rectangle that holds the points.
func Around(points ...Point) Rect {
	r := Rect{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
	for _, p := range points {
		r = r.Union(Rect{p, p})
	}
	return r
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	return Rect{Point{min(r.Min.X, o.Min.X), min(r.Min.Y, o.Min.Y)}, Point{max(r.Max.X, o.Max.X), max(r.Max.Y, o.Max.Y)}}
}

// Offset returns the rectangle moved by p.
func (r Rect) Offset(p Point) Rect { return Rect{r.Min.Add(p), r.Max.Add(p)} }

// Size returns width and height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Run is cells side by side that hold the same tile.
type Run struct {
	Tile *Tile
	// At is the first cell's top-left corner.
	At    Point
	Count int
}

// Runs visits every cell that is not empty.
func (g Grid) Runs(yield func(Run) bool) {
	for _, chunk := range g.Chunks {
		for start := 0; start < len(chunk.Cells); {
			row, column := start/chunk.Width, start%chunk.Width
			key, count := chunk.Cells[start], 1
			for column+count < chunk.Width && chunk.Cells[start+count] == key {
				count++
			}
			start += count
			cell := Point{float64(chunk.X + column), float64(chunk.Y + row)}
			if key != 0 && !yield(Run{g.Tiles[key], g.Origin.Add(cell.Times(g.Cell)), count}) {
				return
			}
		}
	}
}
