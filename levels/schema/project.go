package schema

import (
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
)

// ProjectJSON returns the schema of project files. Its prefabs' members may be of those kinds, or of any other.
func ProjectJSON(kinds sim.Catalog) ([]byte, error) {
	p := object(nil)
	p.Properties["version"] = described(bounded("integer", 1, project.FormatVersion), "The format's version.")
	p.Properties["name"] = text("The game's title.")
	p.Properties["look"] = described(value(levels.Look), levels.Look.Help)
	p.Properties["levels"] = &node{
		Type: "array", Items: text(""), UniqueItems: true, MaxItems: project.MaxLevels,
		Description: "The order of play. Unlisted levels follow by name.",
	}
	return withShared(p, "Retake project", kinds)
}

// definitions describes `kinds`.
func definitions(kinds sim.Catalog) *node {
	like := &node{Description: "The built-in kind that it plays as.", Enum: sim.BuiltIn.Names()}
	help, anyKind := text("What it is for."), &node{Type: "object", Properties: map[string]*node{"like": like}}
	all := &node{
		Type: "object", Description: "Kinds and prefabs of your own, and defaults for the built-in kinds.",
		Properties: map[string]*node{}, PatternProperties: map[string]*node{".": anyKind},
	}
	for _, kind := range sim.BuiltIn.All() {
		own := object(kind.Props[1:])
		own.Required, own.Description = nil, kind.Help
		own.Properties["like"], own.Properties["help"], own.Properties["fields"] = like, help, fields()
		all.Properties[kind.Name] = own
		isLike := &node{Required: []string{"like"}, Properties: map[string]*node{"like": {Const: kind.Name}}}
		asBuiltIn := &node{Ref: "#/properties/kinds/properties/" + kind.Name}
		anyKind.AllOf = append(anyKind.AllOf, &node{If: isLike, Then: asBuiltIn})
	}
	member := entity(kinds)
	member.Properties["kind"] = &node{AnyOf: []*node{member.Properties["kind"], {Type: "string"}}}
	prefab := object(nil)
	prefab.Properties["entities"] = &node{Type: "array", Items: member, MinItems: 1, Description: "A prefab's members."}
	prefab.Properties[sim.FlipWithin.Name] = described(value(sim.FlipWithin), sim.FlipWithin.Help)
	prefab.Properties["help"], anyKind.Properties["entities"] = help, &node{Description: "Makes it a prefab."}
	anyKind.AllOf = append(anyKind.AllOf, &node{If: &node{Required: []string{"entities"}}, Then: prefab})
	return all
}

func fields() *node {
	fieldType, field := &node{Description: "What the field holds.", Enum: sim.FieldTypes()}, object(nil)
	field.Required = []string{"type"}
	field.Properties = map[string]*node{
		"type":    fieldType,
		"of":      {Type: "array", Items: text(""), MinItems: 1, Description: "What a choice can be."},
		"list":    {Type: "boolean", Description: "Whether it holds any number of values."},
		"default": {Description: "The value of an entity that states none."},
		"help":    text("What it is for."),
	}
	return &node{
		Type: "object", Description: "Data for the game.",
		PatternProperties: map[string]*node{".": {AnyOf: []*node{field, fieldType}}},
	}
}

// overrides describes an instance's `set`. It leaves the members of nested prefabs open.
func overrides(prefab *sim.Kind) *node {
	set := object(nil)
	set.Description, set.PatternProperties = "Other values for members.", map[string]*node{"/": {Type: "object"}}
	for _, m := range prefab.Members() {
		member := object(m.Kind.Props)
		member.Required = nil
		if m.Kind.IsPrefab() {
			member.Properties["set"] = &node{Type: "object"}
		}
		set.Properties[m.ID] = member
	}
	return set
}
