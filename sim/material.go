package sim

import (
	"image"
	"slices"
)

// TerrainID stands for the terrain where an entity's id would, as in blame.
const TerrainID = "terrain"

// Paintable is the traits of the kinds that a material can be like.
const Paintable = StaticSolid | Hazard | Climbable

// Material says what the cells of one character are.
type Material struct {
	Cell Cell
	// Like is the kind that the cells play as. See Kind.CanBeMaterial.
	Like *Kind
	// OneWay and Facing are the properties of those names, where the kind has them.
	OneWay bool
	Facing Direction
	// Tiles is the path of a tile sheet, as the file has it, or empty. The rules never read it.
	Tiles string
	// Layout is how many tiles the sheet has, or 0 to go by its shape.
	Layout int32
	// Restyling is the file's entry where that has no `like`, and so follows the material that it restyles.
	// Whoever changes the other fields empties it.
	Restyling string
}

// The cells that every level knows.
const (
	SolidCell  Cell = '#'
	OneWayCell Cell = '='
	hazardCell Cell = '^'
	ladderCell Cell = 'H'
)

var builtInMaterials = Materials{
	{Cell: SolidCell, Like: Platform},
	{Cell: OneWayCell, Like: Platform, OneWay: true},
	{Cell: hazardCell, Like: Spikes},
	{Cell: ladderCell, Like: Ladder},
}

// CanBeMaterial reports whether cells can play as the kind: it has no state, and can have any size.
func (k *Kind) CanBeMaterial() bool { return k.Has(Paintable) && !k.Has(Moving) }

// CanBeMaterial reports whether a material can have the character: it is visible ASCII, and not NoCell.
func (c Cell) CanBeMaterial() bool { return c > ' ' && c <= '~' && c != NoCell }

// MaterialOf returns the material whose cells play and look as an entity does, with no character yet.
func MaterialOf(e *Entity) Material {
	return Material{Like: e.Kind, OneWay: e.Get(OneWay).Flag, Facing: e.Facing()}
}

// String reads "= one-way platform".
func (m Material) String() string {
	if m.OneWay {
		return m.Cell.String() + " one-way " + m.Like.Name
	}
	return m.Cell.String() + " " + m.Like.Name
}

// Entity returns the entity that an area of the material's cells plays as.
func (m Material) Entity(area image.Rectangle) *Entity {
	box := CellBox(area)
	e := &Entity{ID: TerrainID, Kind: m.Like, At: box.Min, Size: box.Size()}
	if m.OneWay != e.Get(OneWay).Flag {
		e = e.With(OneWay, Value{Flag: m.OneWay})
	}
	if m.Facing != e.Facing() {
		e = e.WithFacing(m.Facing)
	}
	return e
}

// Under returns the material with one of those kinds that plays as its own: its namesake, or else the built-in one.
func (m Material) Under(kinds Catalog) Material {
	base := m.Like.Base()
	m.Like = kinds.Named(m.Like.Name)
	if m.Like == nil || m.Like.Base() != base {
		m.Like = kinds.Named(base.Name)
	}
	return m
}

// Materials is those that a level adds or restyles. Of two with one character, the later counts.
type Materials []Material

// All lists the built-in materials, as restyled, and then the added ones.
func (ms Materials) All() []Material {
	all := slices.Clone(builtInMaterials)
	for _, m := range ms {
		all = all.with(m)
	}
	return all
}

// with changes the list in place.
func (ms Materials) with(m Material) Materials {
	i := slices.IndexFunc(ms, func(o Material) bool { return o.Cell == m.Cell })
	if i < 0 {
		return append(ms, m)
	}
	ms[i] = m
	return ms
}

// Of returns the material that has a character.
func (ms Materials) Of(cell Cell) (m Material, found bool) {
	for _, list := range [...][]Material{ms, builtInMaterials} {
		for _, m := range slices.Backward(list) {
			if m.Cell == cell {
				return m, true
			}
		}
	}
	return Material{}, false
}

// WithMaterial returns a copy that states a material in full, in place of any that has its character.
func (l *Level) WithMaterial(m Material) *Level {
	changed := *l
	m.Restyling = ""
	inherited := min(len(l.Shared.OrBuiltIn().Materials), len(l.Materials)) // Those stay the project's.
	changed.Materials = slices.Concat(l.Materials[:inherited], slices.Clone(l.Materials[inherited:]).with(m))
	return &changed
}

// WithTerrain returns a copy that holds that terrain.
func (l *Level) WithTerrain(t Terrain) *Level {
	changed := *l
	changed.Terrain = t
	return &changed
}
