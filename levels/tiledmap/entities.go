package tiledmap

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"

	"retake/assets/canvas"
	"retake/levels"
	"retake/sim"
)

// entityLayer has a rectangle for each entity, in the level's order, with every default spelt out.
func (x *exporter) entityLayer(level *sim.Level) *layer {
	l := newObjectLayer("entities")
	for _, e := range level.Entities {
		o := rectangle(x.objectIDs[e.ID], x.view.Rect(e.Box()))
		o.Name, o.Type, o.Properties = e.ID, e.Kind.Name, properties{text(LikeProperty, e.Kind.Base().Name)}
		for _, p := range e.Kind.Props {
			unusedArt := p.IsArt() && !e.States(p) && e.Get(p).Equal(sim.Value{})
			if p != sim.At && p.Type != sim.SizeProp && !unusedArt {
				o.Properties = append(o.Properties, x.propertiesOf(p, e.Get(p))...)
			}
		}
		if e.Note != "" {
			o.Properties = append(o.Properties, text(NoteProperty, e.Note))
		}
		l.Objects = append(l.Objects, o)
	}
	return l
}

func rectangle(id int, r canvas.Rect) object {
	return object{
		ID: id, X: number(r.Min[0]), Y: number(r.Min[1]), Width: number(r.Width()), Height: number(r.Height()),
		Visible: true,
	}
}

func text(name, value string) property {
	quoted, _ := json.Marshal(value) // Marshal cannot fail on text.
	return property{name, "string", value, quoted}
}

// bare is for a value that XML and JSON spell alike.
func bare(name, tiledType, value string) property {
	return property{name, tiledType, value, []byte(value)}
}

func (x *exporter) link(name, id string) property {
	return bare(name, "object", strconv.Itoa(x.objectIDs[id]))
}

var bareTypes = map[sim.PropType]string{
	sim.NumberProp: "float", sim.DecimalProp: "float", sim.IntegerProp: "int", sim.FlagProp: "bool",
}

// propertiesOf returns one property or, for a list of ids, one for each: Tiled has no lists.
// Any other list is JSON in a text.
func (x *exporter) propertiesOf(p *sim.Prop, v sim.Value) (all properties) {
	switch {
	case bareTypes[p.Type] != "":
		return properties{bare(p.Name, bareTypes[p.Type], levels.FormatValue(p, v))}
	case p.Type == sim.RefProp:
		return properties{x.link(p.Name, v.Text)}
	case p.HoldsIDs():
		for i, id := range p.IDsIn(v) {
			all = append(all, x.link(fmt.Sprintf("%s.%d", p.Name, i+1), id))
		}
		return all
	case p.Type == sim.ColourProp:
		const rgb = len("#rrggbb")
		colour := text(p.Name, "#"+(v.Text + "ff")[rgb:][:2]+v.Text[1:rgb]) // Tiled has the alpha first.
		colour.Type = "color"
		return properties{colour}
	case p.Type == sim.TextProp, p.Type == sim.ChoiceProp:
		return properties{text(p.Name, levels.FieldText(p, v))}
	}
	return properties{text(p.Name, string(levels.ValueJSON(p, v)))}
}

var notInXML = regexp.MustCompile(`[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]`)

func (x *exporter) noteTextLostInXML() {
	check := func(owner string, all properties) {
		for _, p := range all {
			if notInXML.MatchString(p.Text) {
				x.note("replaced the control characters in %q of %s, which XML cannot hold; .tmj keeps them", p.Name, owner)
			}
		}
	}
	check("the level", x.file.Properties)
	for _, l := range x.file.Layers {
		for _, o := range l.Objects {
			check(strconv.Quote(o.Name), o.Properties)
		}
	}
}
