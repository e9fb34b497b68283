// Package schema describes level and project files as a JSON Schema, for text editors.
package schema

import (
	"encoding/json"

	"retake/levels"
	"retake/sim"
)

// node is a schema of draft 7, which editors know best.
type node struct {
	Schema      string `json:"$schema,omitempty"`
	Ref         string `json:"$ref,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Type        string `json:"type,omitempty"`

	Const   string          `json:"const,omitempty"`
	Pattern string          `json:"pattern,omitempty"`
	Enum    []string        `json:"enum,omitempty"`
	Default json.RawMessage `json:"default,omitempty"`
	Minimum *float64        `json:"minimum,omitempty"`
	Maximum *float64        `json:"maximum,omitempty"`

	Items       *node `json:"items,omitempty"`
	MinItems    int   `json:"minItems,omitempty"`
	MaxItems    int   `json:"maxItems,omitempty"`
	UniqueItems bool  `json:"uniqueItems,omitempty"`

	Properties           map[string]*node `json:"properties,omitempty"`
	PatternProperties    map[string]*node `json:"patternProperties,omitempty"`
	Required             []string         `json:"required,omitempty"`
	AdditionalProperties *bool            `json:"additionalProperties,omitempty"`

	Definitions map[string]*node `json:"definitions,omitempty"`

	AllOf []*node `json:"allOf,omitempty"`
	AnyOf []*node `json:"anyOf,omitempty"`
	If    *node   `json:"if,omitempty"`
	Then  *node   `json:"then,omitempty"`
}

// JSON returns the schema of levels that use those kinds.
func JSON(kinds sim.Catalog) ([]byte, error) {
	level := object([]*sim.Prop{sim.LevelSize})
	level.Properties["version"] = described(bounded("integer", 1, levels.FormatVersion), "The format's version.")
	level.Properties["name"] = text("The level's title.")
	level.Properties["hint"] = text("A line of help for the player.")
	level.Properties["note"] = text("For the designer. No player sees it.")
	level.Properties["terrain"] = terrain()
	level.Properties["entities"] = &node{Type: "array", Items: entity(kinds), MaxItems: sim.MaxEntities}
	addScenery(level)
	return withShared(level, "Retake level", kinds)
}

// withShared finishes a schema with the keys that both levels and projects have.
func withShared(root *node, title string, kinds sim.Catalog) ([]byte, error) {
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", title
	root.Properties["tuning"] = described(object(sim.TuningProps[:]), "How characters move.")
	root.Properties["kinds"], root.Properties["materials"] = definitions(kinds), materials(kinds)
	root.Definitions = map[string]*node{"sprite": sprite()}
	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
}

func entity(kinds sim.Catalog) *node {
	id, kindName := text("Unique in the level."), &node{Description: "What the entity is.", Enum: kinds.Names()}
	e := &node{Type: "object", Required: []string{"id", "kind"}, Properties: map[string]*node{"id": id, "kind": kindName}}
	for _, kind := range kinds.All() {
		own := object(kind.Props)
		own.Properties["id"], own.Properties["kind"] = id, &node{Description: kind.Help}
		own.Properties[levels.MarkKey(kind, "locked")] = &node{Type: "boolean", Description: "Keeps the editor off it."}
		own.Properties[levels.MarkKey(kind, "hidden")] = &node{Type: "boolean", Description: "Hides it in the editor."}
		own.Properties[levels.MarkKey(kind, "note")] = text("For the designer.")
		if kind.IsPrefab() {
			own.Properties["set"] = overrides(kind)
		}
		isKind := &node{Required: []string{"kind"}, Properties: map[string]*node{"kind": {Const: kind.Name}}}
		e.AllOf = append(e.AllOf, &node{If: isKind, Then: own})
	}
	return e
}

func object(props []*sim.Prop) *node {
	n := &node{Type: "object", Properties: map[string]*node{}, AdditionalProperties: new(false)}
	for _, p := range props {
		n.Properties[p.Name] = described(value(p), p.Help)
		if p.Required {
			n.Required = append(n.Required, p.Name)
		} else {
			n.Properties[p.Name].Default = levels.ValueJSON(p, p.Default)
		}
	}
	return n
}

func value(p *sim.Prop) *node {
	number := bounded("number", p.Min.Float(), p.Max.Float())
	pair := &node{Type: "array", Items: number, MinItems: 2, MaxItems: 2}
	switch p.Type {
	case sim.NumberProp:
		return number
	case sim.IntegerProp:
		return bounded("integer", float64(p.Least), float64(p.Most))
	case sim.FlagProp:
		return &node{Type: "boolean"}
	case sim.ChoiceProp:
		return &node{Enum: p.Choices}
	case sim.TextProp, sim.RefProp:
		return text("")
	case sim.SpriteProp:
		return &node{AllOf: []*node{{Ref: spriteRef}}}
	case sim.DecimalProp:
		return &node{Type: "number"}
	case sim.ColourProp:
		return &node{Type: "string", Pattern: "^#?[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$"}
	case sim.PairProp:
		return &node{Type: "array", Items: &node{Type: "number"}, MinItems: 2, MaxItems: 2}
	case sim.ListProp:
		return &node{AnyOf: []*node{{Type: "array", Items: value(p.Item)}, value(p.Item)}}
	case sim.PathProp:
		return &node{Type: "array", Items: pair, MinItems: 1}
	case sim.LinksProp:
		return &node{AnyOf: []*node{{Type: "array", Items: text(""), UniqueItems: true}, text("")}}
	default:
		return pair
	}
}

func bounded(numberType string, least, most float64) *node {
	return &node{Type: numberType, Minimum: &least, Maximum: &most}
}

// text allows for a name such as 12, which YAML takes for a number.
func text(description string) *node {
	return &node{Description: description, AnyOf: []*node{{Type: "string"}, {Type: "number"}}}
}

func described(n *node, description string) *node {
	n.Description = description
	return n
}
