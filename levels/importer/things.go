package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"retake/levels"
	"retake/levels/importer/draft"
	"retake/sim"
)

// thing is an object on its way to being an entity.
type thing struct {
	draft.Object
	layer   *survey
	verdict verdict
	// box is where the map has it, whatever size its kind takes.
	box    sim.Box
	entity *sim.Entity
	// stated are the properties that the map gave.
	stated map[*sim.Prop]bool
	// mentions are the properties that name other objects.
	mentions []draft.Property
	// extras are the properties that the kind has no use for, and refs the links that drive nothing.
	extras []draft.Property
	refs   []ref
}

type ref struct {
	property string
	to       *thing
}

func (t *thing) label() string { return cmp.Or(t.Type, t.Name) }

func (t *thing) owner() string {
	return "objects " + called(t.label()) + "in layer " + quoted(t.layer.Name)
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

func (c *converter) addThing(s *survey, o draft.Object, v verdict, r draft.Rect) {
	box := c.box(r)
	e := newEntity(v.Target, box)
	if isTerrain(e.Kind) {
		inside, ok := c.clip(s, e.Box())
		if !ok {
			return
		}
		e = newEntity(v.Target, inside)
	}
	if v.Target == inert && e.At.Y == c.level.Size.Y { // It would stand on top of the level.
		e.At.Y -= e.Size.Y
	}
	if !e.Box().Overlaps(c.level.Bounds()) {
		c.leftOut(1, "object", "%sin layer %q: outside the map", called(o.Type, o.Name), s.Name)
		return
	}
	c.things = append(c.things, &thing{Object: o, layer: s, verdict: v, box: box, entity: e})
}

// entities gives the level its things, and then its terrain.
func (c *converter) entities() {
	c.things = slices.DeleteFunc(c.things, func(t *thing) bool {
		c.readProperties(t)
		err := levels.ValidateEntity(t.entity.WithID(t.entity.Kind.Name))
		if err != nil {
			c.leftOut(1, "object", "%sin layer %q: %v", called(t.label()), t.layer.Name, err)
		}
		return err != nil
	})
	c.things = slices.DeleteFunc(c.things, func(t *thing) bool { return c.paths[t.Key] })
	c.assignCharacters()
	c.assignIDs()
	c.link()
	for _, t := range c.things {
		c.settleKind(t)
		t.entity = c.completed(t)
	}
	c.defineKinds()
	for _, t := range c.things {
		c.level.Entities = append(c.level.Entities, t.entity)
	}
	c.terrain.addTo(c.level, c.ids)
}

// assignIDs merges unnamed terrain. Names of the map's own come before made-up ones.
func (c *converter) assignIDs() {
	c.things = slices.DeleteFunc(c.things, func(t *thing) bool {
		if name := slug(t.Name); name != "" {
			t.entity = t.entity.WithID(c.ids.of(t.Key, name))
		} else if e := t.entity; isTerrain(e.Kind) && len(t.mentions) == 0 && e.Facing() == sim.Up {
			c.terrain.add(ground{Target{Kind: e.Kind, OneWay: e.Get(sim.OneWay).Flag}, t.layer.covered}, e.Box())
			for _, p := range t.extras {
				c.unusedProperty(p, t.owner())
			}
			return true
		}
		return false
	})
	for _, t := range c.things {
		if t.entity.ID == "" && t.entity.Kind.Has(sim.Playable) {
			t.entity = t.entity.WithID(c.ids.of(t.Key, sim.CharacterNames[sim.CharacterOf(t.entity)]))
		} else if t.entity.ID == "" {
			t.entity = t.entity.WithID(c.ids.of(t.Key, cmp.Or(strings.ToLower(slug(t.Type)), t.entity.Kind.Name)))
		}
	}
}

// settleKind takes back the guess that a door is a gate where nothing opens it, and lists the guesses that stand.
func (c *converter) settleKind(t *thing) {
	e, v := t.entity, t.verdict
	switch {
	case isTerrain(e.Kind):
		return
	case e.Kind.Has(sim.Dormant) && len(e.Links()) == 0 && v.source != user && fold(t.Type) != e.Kind.Name:
		rest := fmt.Sprintf("%sin layer %q as %s, not as %s, since no switch is linked",
			called(t.label()), t.layer.Name, inert, v)
		c.add(remark{"took", "object", rest}, 1)
		t.entity, v.Target = newEntity(inert, t.box).WithID(e.ID), inert
		c.readProperties(t)
	default:
		c.guessed(1, "object", t.label(), t.layer.Name, v)
	}
	c.tally(t.layer.Name, t.label(), 1, v.Target)
}

func (c *converter) readProperties(t *thing) {
	kind := t.entity.Kind
	t.stated, t.extras, t.mentions = map[*sim.Prop]bool{}, nil, nil
	if i := slices.IndexFunc(kind.Props, func(p *sim.Prop) bool { return p.Type == sim.TextProp }); i >= 0 {
		t.entity = t.entity.With(kind.Props[i], sim.Value{Text: t.Text})
	}
	for _, p := range propertiesOf(t.Object) {
		var ours *sim.Prop
		if i := c.propFor(p, kind.Props); i >= 0 && isStatable(kind.Props[i]) {
			ours = kind.Props[i]
		}
		offsets := c.offsetsIn(p, kind)
		if len(offsets) > 0 {
			ours = travelProp(kind)
		}
		namesObjects := slices.Contains(linkProperties, c.ourName(p)) || ours != nil && ours.HoldsIDs()
		switch {
		case t.stated[ours]:
		case ours != nil && len(offsets) > 0 && ours.Type == sim.PathProp:
			c.set(t, p, ours, levels.FormatValue(ours, sim.Value{Path: offsets}))
		case ours != nil && len(offsets) > 0:
			c.set(t, p, ours, offsets[len(offsets)-1].String())
		case len(p.References) > 0, p.Text != "" && namesObjects && kind.Has(sim.SignalIn|sim.SignalOut):
			t.mentions = append(t.mentions, p)
		case ours != nil && p.Text != "":
			c.set(t, p, ours, p.Text)
		case (p.Text != "" || len(offsets) > 0) && (flagged(p).source == nothing || kind == inert.Kind):
			t.extras = append(t.extras, p)
		}
	}
}

// isStatable is false of what the map shows by an object's place and looks.
func isStatable(p *sim.Prop) bool { return p != sim.At && p.Type != sim.SizeProp && !p.IsArt() }

func (c *converter) set(t *thing, p draft.Property, ours *sim.Prop, text string) {
	value, err := levels.ParseValue(ours, text)
	if err != nil {
		c.say("left out the property %q of %s: %v", p.Name, t.owner(), err)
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
		if named := c.objects[p.References[0]]; len(named) == 1 && len(named[0].Line) > 1 {
			line := named[0].Line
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
			c.leftOut(1, "spawn", "in layer %q: a level has four characters at most", t.layer.Name)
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
