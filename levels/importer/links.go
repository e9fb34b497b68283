package importer

import (
	"slices"
	"strings"

	"retake/sim"
)

// link wires switches to what they drive, whichever of the two names the other.
func (c *converter) link() {
	byKey, byName := map[string][]*thing{}, map[string][]*thing{}
	for _, t := range c.things {
		byKey[t.Key] = append(byKey[t.Key], t)
		byName[fold(t.Name)] = append(byName[fold(t.Name)], t)
	}
	for _, t := range c.things {
		for _, p := range t.mentions {
			for _, key := range p.References {
				if other, inLevel := c.objects[key]; inLevel {
					c.connect(t, byKey[key], p.Name, called(other.Name, other.Type, key))
				} else {
					c.say("left out the link %q of %s: it leads out of this level", p.Name, t.title())
				}
			}
			for name := range strings.FieldsFuncSeq(p.Text, separatesNames) {
				name = fold(name)
				if len(byName[name]) > 0 && name != "" {
					c.connect(t, byName[name], p.Name, called(name))
				} else if name != "" {
					c.connect(t, byKey[name], p.Name, called(name))
				}
			}
		}
	}
}

func separatesNames(r rune) bool { return strings.ContainsRune(",;[]\"\n", r) }

// mostLinks bounds what a name that many objects share can multiply to.
const mostLinks = 1000

func (c *converter) connect(from *thing, others []*thing, property, otherName string) {
	if len(others) == 0 {
		c.say("left out the link %q of %s: %sis not among the imported objects", property, from.title(), otherName)
	} else if len(others) > mostLinks {
		c.say(
			"left out the link %q of %s: too many objects are called %s", property, from.title(),
			strings.TrimSpace(otherName),
		)
		return
	}
	for _, to := range others {
		control, driven := from, to
		if !control.entity.Kind.Has(sim.SignalOut) {
			control, driven = to, from
		}
		switch e := driven.entity; {
		case !control.entity.Kind.Has(sim.SignalOut) || !e.Kind.Has(sim.SignalIn):
			c.say(
				"left out the link %q of %s to %s: only a switch drives, and only what has `when`", property, from.title(),
				to.title(),
			)
		case len(e.Links()) == mostLinks:
			c.say("left out the links to %s past the first %d", driven.title(), mostLinks)
		case !slices.Contains(e.Links(), control.entity.ID):
			driven.entity = e.WithLinks(append(slices.Clip(e.Links()), control.entity.ID))
		}
	}
}
