package sim

import "slices"

// PropType says which field of a Value a property uses, and what it means.
type PropType uint8

// The property types.
const (
	NumberProp  PropType = iota // Number
	IntegerProp                 // Int
	FlagProp                    // Flag
	ChoiceProp                  // Choice, one of Prop.Choices
	PointProp                   // Vec: the entity's corner
	SizeProp                    // Vec: the entity's size
	OffsetProp                  // Vec, relative to the entity
	PathProp                    // Path, offsets relative to the entity
	LinksProp                   // Links, the ids of switches
	RangeProp                   // Vec: the least in X and the most in Y
	TextProp                    // Text
	RefProp                     // Text: the id of any entity, or empty
	SpriteProp                  // Sprite, or nil for the built-in art
	DecimalProp                 // Text: a number of any size and precision, as JSON spells it
	ColourProp                  // Text: "#rrggbb" or "#rrggbbaa"
	PairProp                    // Items: two decimals
	ListProp                    // Items, each as Prop.Item says
)

// Measure is the unit of a property's numbers, as it is shown beside them.
type Measure string

// The measures that several properties share.
const (
	InUnits        Measure = "units"
	InSeconds      Measure = "seconds"
	InUnitsASecond Measure = "units/s"
	InDegrees      Measure = "degrees"
)

// Prop describes one property. Files, validation and the inspector follow from it.
type Prop struct {
	Name string
	Type PropType
	Help string
	// Label is for people, where Name would not be plain. Measure is what its numbers count.
	Label   string
	Measure Measure
	// IsImage marks text that is the path of an image.
	IsImage bool
	// Min and Max bound a number, or each coordinate. Integers use Least and Most.
	Min, Max    Fixed
	Least, Most int32
	Choices     []string
	Item        *Prop
	// Default is also the starting value of a required property in the editor.
	Default  Value
	Required bool
	// Mirrored marks a choice of two that swaps when the entity is flipped left to right.
	Mirrored bool
	// Wait marks the seconds that an entity can be idle before it acts by itself.
	Wait bool
	// DataOnly marks what only the game reads. It never changes how a level plays.
	DataOnly bool
	// Format is the level format that introduced the property, or 0 where it came with its kind.
	Format int

	// base is set on a variant, such as the copy to which a derived kind has given another default.
	base *Prop
}

// CanName reports whether a link or reference may lead to the entity. An instance is named by its members.
func (p *Prop) CanName(target *Entity) bool {
	return target != nil && !target.Kind.IsPrefab() &&
		(p.Type != LinksProp || target.Kind.Has(SignalOut) || target.Kind.Missing != nil)
}

// HoldsIDs reports whether the property is a link, a reference or a list of them.
func (p *Prop) HoldsIDs() bool {
	return p.Type == LinksProp || p.Type == RefProp || p.Type == ListProp && p.Item.HoldsIDs()
}

// IDsIn lists the entities that a value names.
func (p *Prop) IDsIn(v Value) (ids []string) {
	switch {
	case p.Type == LinksProp:
		return v.Links
	case p.Type == RefProp && v.Text != "":
		return []string{v.Text}
	case p.Type == ListProp:
		for _, item := range v.Items {
			ids = append(ids, p.Item.IDsIn(item)...)
		}
	}
	return ids
}

// Retargeted replaces each id in a value with target's result. It drops those that become "" or a repeated link.
func (p *Prop) Retargeted(v Value, target func(id string) string) (changed Value) {
	ids := p.IDsIn(v)
	if len(ids) == 0 {
		return v
	}
	seen := map[string]bool{}
	for _, id := range ids {
		switch next := target(id); {
		case next == "" || seen[next]:
		case p.Type == LinksProp:
			changed.Links, seen[next] = append(changed.Links, next), true
		case p.Type == RefProp:
			changed.Text = next
		default:
			changed.Items = append(changed.Items, Value{Text: next})
		}
	}
	return changed
}

// Takes reports whether the values of another property are of this one's type. Their range is not looked at.
func (p *Prop) Takes(o *Prop) bool {
	return p.Type == o.Type && (p.Type != ListProp || p.Item.Takes(o.Item))
}

func (p *Prop) equal(o *Prop) bool {
	return p == o || p != nil && o != nil && p.Name == o.Name && p.Type == o.Type && p.Help == o.Help &&
		p.Required == o.Required && p.base == o.base && p.Default.Equal(o.Default) &&
		slices.Equal(p.Choices, o.Choices) && p.Item.equal(o.Item)
}

// Value holds one property's value, in the field that its PropType names.
type Value struct {
	Number Fixed
	Int    int32
	Flag   bool
	Choice string
	Text   string
	Vec    Vec
	Path   []Vec
	Links  []string
	Sprite *Sprite
	Items  []Value
}

// Equal compares by content.
func (v Value) Equal(o Value) bool {
	return v.Number == o.Number && v.Int == o.Int && v.Flag == o.Flag && v.Choice == o.Choice &&
		v.Text == o.Text && v.Vec == o.Vec && slices.Equal(v.Path, o.Path) && slices.Equal(v.Links, o.Links) &&
		v.Sprite.Equal(o.Sprite) && slices.EqualFunc(v.Items, o.Items, Value.Equal)
}

// Limits that keep every sum and difference of coordinates inside a Fixed.
const (
	MaxExtent = 4096 * Unit
	maxSpeed  = 10_000 * Unit
	maxTime   = 3600 * Unit
)

// At is the one property that every kind has.
var At = &Prop{
	Name: "at", Type: PointProp, Min: -MaxExtent, Max: MaxExtent, Required: true,
	Label: "Position", Measure: InUnits, Help: "The bottom-left corner.",
}

func sizeProp(width, height Fixed) *Prop {
	return &Prop{
		Name: "size", Type: SizeProp, Min: Milli, Max: MaxExtent, Measure: InUnits,
		Default: Value{Vec: Vec{X: width, Y: height}}, Help: "Width and height.",
	}
}

func speedProp(unitsPerSecond Fixed) *Prop {
	return &Prop{
		Name: "speed", Type: NumberProp, Min: Milli, Max: maxSpeed, Measure: InUnitsASecond,
		Default: Value{Number: unitsPerSecond}, Help: "Units a second.",
	}
}

func required(p *Prop) *Prop {
	p.Required = true
	return p
}

// variant returns a changed copy of a property, which Entity.Get still finds by the original.
func variant(p *Prop, change func(*Prop)) *Prop {
	changed := *p
	changed.base = p.original()
	change(&changed)
	return &changed
}

// original is the property that p is a variant of, or else p.
func (p *Prop) original() *Prop {
	if p.base != nil {
		return p.base
	}
	return p
}
