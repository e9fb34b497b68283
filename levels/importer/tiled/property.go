package tiled

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"retake/levels/importer/draft"
)

type property struct {
	Name      string          `xml:"name,attr"`
	Type      string          `xml:"type,attr"`
	JSONValue json.RawMessage `xml:"-" json:"value"`
	XMLValue  string          `xml:"value,attr" json:"-"`
	// Lines is a value of several lines.
	Lines   string     `xml:",chardata" json:"-"`
	Members properties `xml:"properties>property" json:"-"`
	Items   properties `xml:"item" json:"-"`
}

type properties []property

// UnmarshalJSON also reads an object of bare values: the members of a class, and all properties before Tiled 1.2.
func (p *properties) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]property)(p))
	}
	var values map[string]json.RawMessage
	err := json.Unmarshal(data, &values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		*p = append(*p, property{Name: name, Type: typeOf(values[name]), JSONValue: values[name]})
	}
	return err
}

func typeOf(value json.RawMessage) string {
	switch first := value[0]; {
	case first == '{':
		return "class"
	case first == 't' || first == 'f':
		return "bool"
	case first == '-' || '0' <= first && first <= '9':
		return "float"
	}
	return "string"
}

var valueTypes = map[string]draft.ValueType{"int": draft.Whole, "float": draft.Number, "bool": draft.Bool}

// flattened gives one property, or one for each member of a class.
func (p property) flattened() []draft.Property {
	flat := draft.Property{Name: p.Name, Type: valueTypes[p.Type]}
	switch p.Type {
	case "class":
		return p.members()
	case "list":
		for _, item := range overlay(p.inside(p.Items), nil) {
			flat.References = append(flat.References, item.References...)
			if item.Text != "" {
				flat.Items = append(flat.Items, item.Text)
			}
		}
		flat.Text = strings.Join(flat.Items, ", ")
	case "object":
		if id := cmp.Or(p.XMLValue, draft.JSONText(p.JSONValue), "0"); id != "0" {
			flat.References = []string{id}
		}
	default:
		flat.Text = cmp.Or(p.XMLValue, p.Lines, draft.JSONText(p.JSONValue))
	}
	return []draft.Property{flat}
}

// inside returns the members or items that XML gave, or else those of the JSON value.
func (p property) inside(fromXML properties) (inner properties) {
	if json.Unmarshal(p.JSONValue, &inner) != nil {
		return fromXML
	}
	return inner
}

// members takes a class of only x and y for a pair.
func (p property) members() []draft.Property {
	members, pair := overlay(p.inside(p.Members), nil), map[string]string{"x": "0", "y": "0"}
	for i, member := range members {
		pair[strings.ToLower(member.Name)] = member.Text
		members[i].Name = p.Name + "." + member.Name
	}
	if len(members) > 0 && len(pair) == 2 {
		return []draft.Property{{Name: p.Name, Type: draft.Pair, Text: pair["x"] + ", " + pair["y"]}}
	}
	return members
}

// overlay returns own properties, then the inherited ones that those do not replace.
func overlay(own properties, inherited []draft.Property) (all []draft.Property) {
	stated := map[string]bool{}
	for _, p := range own {
		for _, flat := range p.flattened() {
			all, stated[flat.Name] = append(all, flat), true
		}
	}
	for _, p := range inherited {
		if !stated[p.Name] {
			all = append(all, p)
		}
	}
	return all
}
