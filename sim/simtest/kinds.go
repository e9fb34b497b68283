package simtest

import "retake/sim"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Kinds returns a catalog such as a project has. It adds a "slab", which is a wider button that stays on for
// a second, and a "sign", which is a crate with a field of every type. Each call makes new kinds.
func Kinds() sim.Catalog {
	slab := must(sim.Button.Derive("slab", map[string]sim.Value{
		"size": {Vec: sim.Vec{X: 3 * sim.Unit, Y: sim.Unit / 4}}, "hold": {Number: sim.Unit},
	}))
	field := func(name string, t sim.FieldType) sim.Prop {
		p := must(t.Field(name))
		p.Help = "The sign's " + name + "."
		return p
	}
	line := field("line", sim.FieldType{Name: "text"})
	line.Default.Text = "Hello"
	sign := must(sim.Crate.Derive("sign", nil, line,
		field("pointsAt", sim.FieldType{Name: "ref"}),
		field("nudge", sim.FieldType{Name: "pair"}),
		field("speaker", sim.FieldType{Name: "choice", Choices: []string{"Owl", "fox, red"}}),
		field("chance", sim.FieldType{Name: "number"}),
		field("price", sim.FieldType{Name: "whole"}),
		field("locked", sim.FieldType{Name: "bool"}),
		field("tint", sim.FieldType{Name: "colour"}),
		field("tags", sim.FieldType{Name: "text", List: true}),
		field("route", sim.FieldType{Name: "pair", List: true}),
	))
	return sim.BuiltIn.With(slab, sign)
}
