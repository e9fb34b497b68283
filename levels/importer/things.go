package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"retake/levels"
	"retake/levels/importer/draft"
	"retake/sim"
)

// thing is an object on its way to being an entity. A line has none.
type thing struct {
	draft.Object
	layer  string
	entity *sim.Entity
	// stated are the properties that the map gave.
	stated map[*sim.Prop]bool
	// mentions are the properties that name other objects.
	mentions []draft.Property
}

func quoted(text string) string { return strconv.Quote(text) }

func (t *thing) title() string { return t.entity.Kind.Name + " " + quoted(t.entity.ID) }

func newEntity(target Target, box sim.Box) *sim.Entity {
	e := sim.NewEntity("", target.Kind, box.Min)
	if size := box.Size(); target.Kind.PropOfType(sim.SizeProp) != nil && size.X > 0 && size.Y > 0 {
		e.Size = size
	} else { // It stands in the middle of the box's floor.
		e.At.X += (size.X - e.Size.X) / 2 / sim.Milli * sim.Milli
	}
	if target.OneWay {
		e = e.With(sim.OneWay, sim.Value{Flag: true})
	}
	return e
}

func (c *converter) addThing(s *survey, o draft.Object, target Target, r draft.Rect) {
	e := newEntity(target, c.box(r))
	if isTerrain(e.Kind) {
		box, ok := c.clip(s, e.Box())
		if !ok {
			return
		}
		e = newEntity(target, box)
	}
	if !e.Box().Overlaps(c.level.Bounds()) {
		c.leftOut(1, "object", "%sin layer %q: outside the map", called(o.Type, o.Name), s.Name)
		return
	}
	c.things = append(c.things, &thing{Object: o, layer: s.Name, entity: e, stated: map[*sim.Prop]bool{}})
}

// entities returns the things, then the terrain.
func (c *converter) entities() []*sim.Entity {
	lines := slices.DeleteFunc(slices.Clone(c.things), func(t *thing) bool { return t.entity != nil })
	c.things = slices.DeleteFunc(c.things, func(t *thing) bool { return t.entity == nil })
	c.things = slices.DeleteFunc(c.things, func(t *thing) bool {
		c.readProperties(t)
		err := levels.ValidateEntity(t.entity.WithID(t.entity.Kind.Name))
		if err != nil {
			c.leftOut(1, "object", "%sin layer %q: %v", called(t.Type, t.Name), t.layer, err)
		}
		return err != nil
	})
	c.assignCharacters()
	// Unnamed terrain merges like cells, and names of the map's own come before made-up ones.
	ids := names{}
	c.things = slices.DeleteFunc(c.things, func(t *thing) bool {
		if name := slug(t.Name); name != "" {
			t.entity = t.entity.WithID(ids.claim(name))
		} else if e := t.entity; isTerrain(e.Kind) && len(t.mentions) == 0 {
			c.terrain.add(Target{e.Kind, e.Get(sim.OneWay).Flag}, e.Box())
			return true
		}
		return false
	})
	for _, t := range c.things {
		if t.entity.ID == "" && t.entity.Kind.Has(sim.Playable) {
			t.entity = t.entity.WithID(ids.claim(sim.CharacterNames[sim.CharacterOf(t.entity)]))
		} else if t.entity.ID == "" {
			t.entity = t.entity.WithID(ids.claim(cmp.Or(strings.ToLower(slug(t.Type)), t.entity.Kind.Name)))
		}
	}
	c.link()
	for _, line := range lines {
		if !c.paths[line.Key] {
			c.leftOut(
				1, "object", "%sin layer %q: %s", called(line.Type, line.Name), line.layer,
				cmp.Or(line.Unfit, verdict{}.reason()),
			)
		}
	}
	var entities []*sim.Entity
	for _, t := range c.things {
		entities = append(entities, c.completed(t))
	}
	for i, target := range terrainTargets {
		boxes := merge(target, c.terrain.pieces[i])
		for _, box := range boxes[:min(len(boxes), levels.MaxEntities+1)] {
			entities = append(entities, newEntity(target, box).WithID(ids.claim(target.Kind.Name)))
		}
	}
	return entities
}

func (c *converter) readProperties(t *thing) {
	kind, owner := t.entity.Kind, "objects "+called(t.Type, t.Name)+"in layer "+quoted(t.layer)
	for _, p := range propertiesOf(t.Object) {
		var ours *sim.Prop
		if i := c.propFor(p, kind.Props); i >= 0 && kind.Props[i] != sim.At && kind.Props[i].Type != sim.SizeProp &&
			!kind.Props[i].IsArt() {
			ours = kind.Props[i]
		}
		offsets := c.offsetsIn(p, kind)
		if len(offsets) > 0 {
			ours = travelProp(kind)
		}
		switch {
		case t.stated[ours]:
		case ours != nil && len(offsets) > 0:
			if ours.Type == sim.PathProp {
				c.set(t, p, ours, levels.FormatValue(ours, sim.Value{Path: offsets}), owner)
			} else {
				c.set(t, p, ours, offsets[len(offsets)-1].String(), owner)
			}
		case len(p.References) > 0, p.Text != "" && slices.Contains(linkProperties, c.ourName(p)):
			t.mentions = append(t.mentions, p)
		case ours != nil && p.Text != "":
			c.set(t, p, ours, p.Text, owner)
		case flagged(p).source == nothing:
			c.unusedProperty(p, owner)
		}
	}
}

func (c *converter) set(t *thing, p draft.Property, ours *sim.Prop, text, owner string) {
	value, err := levels.ParseValue(ours, text)
	if err != nil {
		c.say("left out the property %q of %s: %v", p.Name, owner, err)
		return
	}
	t.entity, t.stated[ours] = t.entity.With(ours, value), true
}

// travelProp is the property that says where a kind goes, or nil for one that has none.
func travelProp(kind *sim.Kind) *sim.Prop {
	return cmp.Or(kind.PropOfType(sim.PathProp), kind.PropOfType(sim.OffsetProp))
}

// offsetsIn returns a property's points or, for a kind that travels, the corners of the line that it refers to.
func (c *converter) offsetsIn(p draft.Property, kind *sim.Kind) []sim.Vec {
	points := p.Offsets
	if len(p.References) == 1 && travelProp(kind) != nil {
		if line := c.objects[p.References[0]].Line; len(line) > 1 {
			c.paths[p.References[0]] = true
			for _, corner := range line[1:] {
				points = append(points, corner.Sub(line[0]))
			}
		}
	}
	offsets := make([]sim.Vec, len(points))
	for i, point := range points {
		offsets[i] = c.offset(point)
	}
	return offsets
}

var characterNumber = regexp.MustCompile(`(?:^|\D)([1-4])$`)

// statedCharacter counts from 0, and is negative for a spawn that states none.
func (t *thing) statedCharacter() int {
	if t.stated[sim.Character] {
		return sim.CharacterOf(t.entity)
	}
	for _, label := range []string{t.Name, t.Type} {
		if match := characterNumber.FindStringSubmatch(label); match != nil {
			return int(match[1][0] - '1')
		}
	}
	return slices.Index(sim.CharacterNames[:], fold(t.Name))
}

// assignCharacters serves the spawns that state a character first, and drops those for which none is left.
func (c *converter) assignCharacters() {
	var cast [sim.MaxCharacters]*thing
	for _, t := range c.things {
		if t.entity.Kind.Has(sim.Playable) {
			if wanted := t.statedCharacter(); wanted >= 0 && cast[wanted] == nil {
				cast[wanted] = t
			}
		}
	}
	c.things = slices.DeleteFunc(c.things, func(t *thing) bool {
		if !t.entity.Kind.Has(sim.Playable) {
			return false
		}
		character := slices.Index(cast[:], t)
		if character < 0 {
			character = slices.Index(cast[:], nil)
		}
		if character < 0 {
			c.leftOut(1, "spawn", "in layer %q: a level has four characters at most", t.layer)
			return true
		}
		cast[character], t.entity = t, t.entity.With(sim.Character, sim.Value{Int: int32(character + 1)})
		return false
	})
}

// completed fills in what the map did not state and the kind's default does not suit.
func (c *converter) completed(t *thing) *sim.Entity {
	e := t.entity
	for _, p := range e.Kind.Props {
		switch {
		case t.stated[p]:
		case p.Mirrored && t.Tile != nil && t.Tile.Mirrored:
			e = e.With(p, sim.Value{Choice: p.Choices[1]})
		case p.Type == sim.OffsetProp: // A door sinks by its own height.
			e = e.With(p, sim.Value{Vec: sim.Vec{Y: -e.Size.Y}})
		case p.Type == sim.PathProp:
			c.say("gave %s the %s %s, since it has none", t.title(), p.Name, levels.FormatValue(p, p.Default))
		}
	}
	return e
}
