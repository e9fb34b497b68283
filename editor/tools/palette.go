package tools

import (
	"slices"

	"retake/sim"
)

// Group is a heading of the palette, with its kinds.
type Group struct {
	Name  string
	Kinds []*sim.Kind
}

// Palette lists the kinds whose name, group or help holds every word of a query.
func Palette(kinds sim.Catalog, query string) []Group {
	const yours, prefabs, others = 0, 1, 7
	groups := []Group{
		{Name: "Your kinds"}, {Name: "Prefabs"}, {Name: "Start and goal"}, {Name: "Ground"}, {Name: "Switches"},
		{Name: "Hazards"}, {Name: "Moving"}, {Name: "Other"},
	}
	traits := []sim.Traits{
		0, 0, sim.Playable | sim.Winning, sim.StaticSolid | sim.Climbable | sim.Launcher, sim.SignalOut,
		sim.Hazard, sim.Moving | sim.Teleporting,
	}
	matches := Matcher(query)
	for _, kind := range kinds.All() {
		place := slices.IndexFunc(traits, kind.Has)
		switch {
		case kind.IsPrefab():
			place = prefabs
		case kind.Name != kind.Base().Name:
			place = yours
		case place < 0:
			place = others
		}
		if g := &groups[place]; matches(kind.Name + " " + g.Name + " " + kind.Help) {
			g.Kinds = append(g.Kinds, kind)
		}
	}
	return slices.DeleteFunc(groups, func(g Group) bool { return g.Kinds == nil })
}
