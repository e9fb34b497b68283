package importer

import (
	"maps"
	"slices"
	"strings"

	"retake/levels/importer/draft"
	"retake/sim"
)

// link wires switches to what they drive, whichever of the two names the other.
func (c *converter) link() {
	byKey, byName := map[string][]*thing{}, map[string][]*thing{}
	for _, t := range c.things {
		byKey[t.Key] = append(byKey[t.Key], t)
		byName[fold(t.Name)] = append(byName[fold(t.Name)], t)
	}
	for _, key := range slices.Sorted(maps.Keys(c.objects)) {
		if count := len(c.objects[key]); count > 1 && key != "" {
			c.say("%d objects have the id %s; a link to it is kept only within a layer", count, key)
		}
	}
	withKey := func(from *thing, p draft.Property, key string) {
		others := byKey[key]
		if len(c.objects[key]) > 1 {
			others = slices.DeleteFunc(slices.Clone(others), func(t *thing) bool { return t.layer != from.layer })
		}
		switch objects := c.objects[key]; {
		case len(objects) == 0:
			c.say("left out the link %q of %s: it leads out of this level", p.Name, from.title())
		case len(objects) > 1 && len(others) != 1:
			c.say("left out the link %q of %s: several objects have the id %s", p.Name, from.title(), key)
		default:
			c.connect(from, others, p, called(objects[0].Name, objects[0].Type, key))
		}
	}
	for _, t := range c.things {
		for _, p := range t.mentions {
			for _, key := range p.References {
				withKey(t, p, key)
			}
			for name := range strings.FieldsFuncSeq(p.Text, separatesNames) {
				name = fold(name)
				switch {
				case name == "":
				case len(byName[name]) == 0 && len(c.objects[name]) > 0:
					withKey(t, p, name)
				default:
					c.connect(t, byName[name], p, called(name))
				}
			}
		}
	}
}

func separatesNames(r rune) bool { return strings.ContainsRune(",;[]\"\n", r) }

// mostLinks bounds what a name that many objects share can multiply to.
const mostLinks = 1000

func (c *converter) connect(from *thing, others []*thing, p draft.Property, otherName string) {
	property := p.Name
	if len(others) == 0 {
		c.say("left out the link %q of %s: %sis not among the imported objects", property, from.title(), otherName)
	} else if len(others) > mostLinks {
		name := strings.TrimSpace(otherName)
		c.say("left out the link %q of %s: too many objects are called %s", property, from.title(), name)
		return
	}
	for _, to := range others {
		control, driven := from, to
		if !control.entity.Kind.Has(sim.SignalOut) {
			control, driven = to, from
		}
		destination := from.entity.Kind.PropOfType(sim.RefProp)
		switch e, wired := driven.entity, control.entity.Kind.Has(sim.SignalOut) && driven.entity.Kind.Has(sim.SignalIn); {
		case destination != nil && !from.stated[destination] && (!wired || c.ourName(p) == destination.Name):
			from.entity, from.stated[destination] = from.entity.With(destination, sim.Value{Text: to.entity.ID}), true
		case !wired:
			from.refs = append(from.refs, ref{property, to})
			c.say("kept the link %q of %s only as a field: only a switch drives, and only what has `when`",
				property, from.owner())
		case len(e.Links()) == mostLinks:
			c.say("left out the links to %s past the first %d", driven.title(), mostLinks)
		case !slices.Contains(e.Links(), control.entity.ID):
			driven.entity = e.WithLinks(append(slices.Clip(e.Links()), control.entity.ID))
		}
	}
}
