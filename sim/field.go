package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// fieldTypes are the types of a field, as files name them, each with its default.
var fieldTypes = []Prop{
	{Name: "text", Type: TextProp},
	{Name: "number", Type: DecimalProp, Default: Value{Text: "0"}},
	{Name: "whole", Type: IntegerProp, Least: math.MinInt32, Most: math.MaxInt32},
	{Name: "bool", Type: FlagProp},
	{Name: "choice", Type: ChoiceProp},
	{Name: "colour", Type: ColourProp, Default: Value{Text: "#ffffff"}},
	{Name: "pair", Type: PairProp, Default: Value{Items: []Value{{Text: "0"}, {Text: "0"}}}},
	{Name: "ref", Type: RefProp},
}

// FieldTypes lists the names that FieldType.Name takes.
func FieldTypes() (names []string) {
	for _, p := range fieldTypes {
		names = append(names, p.Name)
	}
	return names
}

// FieldType is what a field holds.
type FieldType struct {
	// Name is one of FieldTypes.
	Name string
	// Choices is for a choice.
	Choices []string
	List    bool
}

// Field returns a field of the type, for a Definition. Its Default and Help may be changed.
func (t FieldType) Field(name string) (Prop, error) {
	i := slices.Index(FieldTypes(), t.Name)
	if i < 0 {
		return Prop{}, fmt.Errorf("%q is no type of field; expected one of: %s", t.Name, strings.Join(FieldTypes(), ", "))
	}
	field := fieldTypes[i]
	field.Name, field.DataOnly = name, true
	if (field.Type == ChoiceProp) != (len(t.Choices) > 0) {
		return Prop{}, errors.New("a choice, and only a choice, lists what can be chosen, as in `of: [owl, fox]`")
	}
	seen := map[string]bool{}
	for _, choice := range t.Choices {
		if seen[foldName(choice)] {
			return Prop{}, fmt.Errorf("the choice %q is given twice", choice)
		}
		seen[foldName(choice)] = true
	}
	if field.Type == ChoiceProp {
		field.Choices, field.Default.Choice = t.Choices, t.Choices[0]
	}
	if t.List {
		return Prop{Name: name, Type: ListProp, Item: &field, DataOnly: true}, nil
	}
	return field, nil
}

// FieldType tells what a field was made from. Its Name is empty for a type that no field can have.
func (p *Prop) FieldType() FieldType {
	if p.Type == ListProp {
		t := p.Item.FieldType()
		t.List = true
		return t
	}
	if i := slices.IndexFunc(fieldTypes, func(t Prop) bool { return t.Type == p.Type }); i >= 0 {
		return FieldType{Name: fieldTypes[i].Name, Choices: p.Choices}
	}
	return FieldType{}
}

// Fields lists the properties that the kind adds to its base.
func (k *Kind) Fields() []*Prop { return k.Props[min(len(k.Base().Props), len(k.Props)):] }
