package simtest

import (
	"errors"

	"retake/sim"
)

// Kinds returns a catalog such as a project has. It adds a "slab", which is a wider button that stays on for
// a second, and a "sign", which is a crate with fields. Each call makes new kinds.
func Kinds() sim.Catalog {
	slab, slabErr := sim.Button.Derive("slab", map[string]sim.Value{
		"size": {Vec: sim.Vec{X: 3 * sim.Unit, Y: sim.Unit / 4}}, "hold": {Number: sim.Unit},
	})
	sign, signErr := sim.Crate.Derive("sign", nil,
		sim.Prop{Name: "line", Type: sim.TextProp, Help: "What it says.", Default: sim.Value{Text: "Hello"}},
		sim.Prop{Name: "pointsAt", Type: sim.RefProp, Help: "What it is about."},
		sim.Prop{Name: "nudge", Type: sim.OffsetProp, Help: "Where the text is.", Min: -sim.MaxExtent, Max: sim.MaxExtent},
		sim.Prop{
			Name: "speaker", Type: sim.ChoiceProp, Help: "Who says it.",
			Choices: []string{"Owl", "fox, red"}, Default: sim.Value{Choice: "Owl"},
		},
	)
	if err := errors.Join(slabErr, signErr); err != nil {
		panic(err)
	}
	return sim.BuiltIn.With(slab, sign)
}
