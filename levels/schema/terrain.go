package schema

import (
	"retake/levels"
	"retake/sim"
)

func terrain() *node {
	return &node{Type: "string", Description: "Rows of cells from the top down to y = 0. " +
		"`.` is empty, `#` solid, `=` one-way, `^` deadly and `H` climbable."}
}

func materials(kinds sim.Catalog) *node {
	material := object(nil)
	material.Properties["like"] = &node{Description: "What the cells play as.", Enum: levels.MaterialKinds(kinds)}
	material.Properties["tiles"] = text("A PNG tile sheet.")
	material.Properties["layout"] = &node{
		Description: levels.TileLayout.Help, AnyOf: []*node{value(levels.TileLayout), bounded("integer", 1, 47)},
	}
	for _, name := range levels.MaterialKinds(kinds) {
		for _, p := range levels.MaterialProps(kinds.Named(name)) {
			material.Properties[p.Name] = described(value(p), p.Help)
		}
	}
	return &node{
		Type: "object", Description: "What the terrain's characters stand for.",
		PatternProperties: map[string]*node{`^[!-\-/-~]$`: material}, AdditionalProperties: new(false),
	}
}
