package export

import (
	"bytes"
	"encoding/json"

	"retake/levels"
	"retake/sim"
)

// Level is a level for encoding/json, with every default spelt out. It reads back as a level file.
type Level struct {
	Version   int               `json:"version"`
	Name      string            `json:"name"`
	Hint      string            `json:"hint"`
	Size      Pair              `json:"size"`
	Tuning    object            `json:"tuning"`
	Kinds     json.RawMessage   `json:"kinds,omitempty"`
	Materials map[string]object `json:"materials,omitempty"`
	Terrain   string            `json:"terrain,omitempty"`
	Entities  []object          `json:"entities"`

	Note       string          `json:"note,omitempty"`
	Look       string          `json:"look,omitempty"`
	Background string          `json:"background,omitempty"`
	Pictures   json.RawMessage `json:"pictures,omitempty"`
}

// LevelOf keeps the order of the entities. The result needs no project, and its prefabs are expanded.
func LevelOf(authored *sim.Level) Level {
	level := authored.Expanded().Standalone()
	out := Level{Version: level.Format(), Name: level.Name, Hint: level.Hint, Size: pairOf(level.Size)}
	out.Note, out.Kinds = level.Note, levels.KindsJSON(level.OwnKinds)
	out.Materials, out.Terrain = terrainOf(level)
	out.Look, out.Background = level.Scenery.Look, level.Scenery.Background
	if pictures := level.Scenery.Pictures; len(pictures) > 0 {
		out.Pictures = levels.PicturesJSON(pictures)
	}
	out.Entities = make([]object, len(level.Entities))
	for i, p := range sim.TuningProps {
		out.Tuning = append(out.Tuning, member{p, sim.Value{Number: level.Tuning[i]}})
	}
	for i, e := range level.Entities {
		out.Entities[i] = object{{idProp, sim.Value{Text: e.ID}}, {kindProp, sim.Value{Text: e.Kind.Name}}}
		for _, p := range e.Kind.Props {
			if p.Format <= out.Version { // A reader of that version would refuse a later one's key.
				out.Entities[i] = append(out.Entities[i], member{p, e.Get(p)})
			}
		}
		if e.Note != "" {
			note := &sim.Prop{Name: levels.MarkKey(e.Kind, "note"), Type: sim.TextProp}
			out.Entities[i] = append(out.Entities[i], member{note, sim.Value{Text: e.Note}})
		}
	}
	return out
}

var idProp, kindProp = &sim.Prop{Name: "id", Type: sim.TextProp}, &sim.Prop{Name: "kind", Type: sim.TextProp}

// object keeps its members in the order of the kind's table, which a map would not.
type object []member

type member struct {
	prop  *sim.Prop
	value sim.Value
}

func (o object) MarshalJSON() ([]byte, error) {
	pairs := make([][]byte, len(o))
	for i, m := range o {
		pairs[i] = append([]byte(`"`+m.prop.Name+`":`), levels.ValueJSON(m.prop, m.value)...)
	}
	return []byte("{" + string(bytes.Join(pairs, []byte(","))) + "}"), nil
}
