// Package levels reads, checks and writes level files, and holds the shipped levels.
package levels

import (
	"errors"
	"slices"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

const (
	// FormatVersion is the newest level format. A level is written in the first that can hold it.
	FormatVersion = 2
	// MaxFileBytes is the limit of a level file.
	MaxFileBytes = 16 * textfile.Megabyte
)

// File is a level together with the text that it was read from.
type File struct {
	Path  string
	Level *sim.Level
	// Data is the file's bytes as they were.
	Data []byte

	places map[*sim.Entity]textfile.Position
}

// Load reads a level file. Its errors are *textfile.Error.
func Load(path string) (*File, error) {
	data, err := textfile.Read(path, "a level file", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return Parse(textfile.Position{File: path}, data)
}

var entityLimit = yamldoc.Limit{Key: "kind", Most: MaxEntities, Err: errTooManyEntities}

// Parse reads a level from bytes that begin at origin.
func Parse(origin textfile.Position, data []byte) (*File, error) {
	return ParseWith(sim.BuiltIn, origin, data)
}

// ParseWith is Parse for a level that may use those kinds.
func ParseWith(kinds sim.Catalog, origin textfile.Position, data []byte) (*File, error) {
	d, err := yamldoc.Parse(origin, data, entityLimit)
	if err != nil {
		return nil, err
	}
	level, items, err := readLevel(kinds, d)
	if err != nil {
		return nil, err
	}
	if fault, ok := errors.AsType[*Fault](Validate(level)); ok {
		return nil, d.At(faultyNode(d, items[slices.Index(level.Entities, fault.Entity)], fault.Key)).Errorf("%w", fault)
	}
	file := &File{Path: origin.File, Level: level, Data: data, places: make(map[*sim.Entity]textfile.Position, len(items))}
	for i, item := range items {
		file.places[level.Entities[i]] = d.At(item)
	}
	return file, nil
}

// readLevel leaves ids and links unchecked. Items parallels the level's entities.
func readLevel(kinds sim.Catalog, d *yamldoc.Document) (level *sim.Level, items []*yaml.Node, err error) {
	top, err := d.Mapping(d.Root, "a level")
	if err == nil {
		level, err = readSettings(d, top)
	}
	if err == nil {
		items, err = entityNodes(d, top)
	}
	if err == nil {
		level.Kinds = kinds
		err = readTerrain(d, top, level)
	}
	if err == nil {
		level.Entities, err = readEntities(kinds, d, items)
	}
	return level, items, err
}

// PositionOf returns where an entity of the file's level is written; for nil, the file's start.
func (f *File) PositionOf(e *sim.Entity) textfile.Position {
	if place, ok := f.places[e]; ok {
		return place
	}
	return textfile.Position{File: f.Path, Line: 1, Column: 1}
}

func faultyNode(d *yamldoc.Document, entity *yaml.Node, key string) *yaml.Node {
	if m, err := d.Mapping(entity, "an entity"); err == nil && m.Get(key) != nil {
		return m.Get(key)
	}
	return entity
}

var levelKeys = []string{
	"version", "name", "hint", "size", "tuning", "look", "background", "materials", "terrain", "pictures", "entities",
}

func readSettings(d *yamldoc.Document, top yamldoc.Mapping) (*sim.Level, error) {
	// A newer file's keys are unknown here, so its version is the better complaint.
	if n := top.Get("version"); n != nil {
		if err := d.Version(n, FormatVersion); err != nil {
			return nil, err
		}
	}
	if err := top.Only(levelKeys, "a level"); err != nil {
		return nil, err
	}
	level := &sim.Level{Tuning: sim.DefaultTuning()}
	size, err := top.Require("size", "a level")
	if err != nil {
		return nil, err
	}
	value, err := readValue(d, size, sim.LevelSize)
	level.Size = value.Vec
	if n := top.Get("name"); n != nil && err == nil {
		level.Name, err = d.String(n, "name")
	}
	if n := top.Get("hint"); n != nil && err == nil {
		level.Hint, err = d.String(n, "hint")
	}
	if n := top.Get("tuning"); n != nil && err == nil {
		err = readTuning(d, n, &level.Tuning)
	}
	if err == nil {
		level.Scenery, err = readScenery(d, top)
	}
	return level, err
}

func readTuning(d *yamldoc.Document, n *yaml.Node, tuning *sim.Tuning) error {
	m, err := d.Mapping(n, "tuning")
	if err != nil {
		return err
	}
	var keys []string
	for _, p := range sim.TuningProps {
		keys = append(keys, p.Name)
	}
	if err := m.Only(keys, "tuning"); err != nil {
		return err
	}
	for i, p := range sim.TuningProps {
		if n := m.Get(p.Name); n != nil {
			value, err := readValue(d, n, p)
			if err != nil {
				return err
			}
			tuning[i] = value.Number
		}
	}
	return nil
}

// entityNodes leaves out empty rows.
func entityNodes(d *yamldoc.Document, top yamldoc.Mapping) ([]*yaml.Node, error) {
	n := top.Get("entities")
	if n == nil {
		return nil, nil
	}
	items, err := d.List(n, "entities")
	items = slices.DeleteFunc(items, yamldoc.IsNull)
	if len(items) > MaxEntities {
		return nil, d.At(items[MaxEntities]).Errorf("%w", errTooManyEntities)
	}
	return items, err
}

func readEntities(kinds sim.Catalog, d *yamldoc.Document, items []*yaml.Node) ([]*sim.Entity, error) {
	keysOf := map[*sim.Kind][]string{}
	var anyKindsKeys []string
	for _, kind := range kinds.All() {
		keysOf[kind] = kind.Keys()
		anyKindsKeys = append(anyKindsKeys, keysOf[kind]...)
	}
	entities := make([]*sim.Entity, len(items))
	for i, item := range items {
		m, err := d.Mapping(item, "an entity")
		if err != nil {
			return nil, err
		}
		if m.Get("kind") == nil { // A misspelt key is the likelier cause.
			if err := m.Only(anyKindsKeys, "an entity"); err != nil {
				return nil, err
			}
		}
		kind, err := readKind(kinds, d, m)
		if err != nil {
			return nil, err
		}
		if err := m.Only(keysOf[kind], "this "+kind.Name); err != nil {
			return nil, err
		}
		entities[i], err = readEntity(d, m, kind)
		if err != nil {
			return nil, err
		}
	}
	return entities, nil
}

func readKind(kinds sim.Catalog, d *yamldoc.Document, m yamldoc.Mapping) (*sim.Kind, error) {
	n, err := m.Require("kind", "an entity")
	if err != nil {
		return nil, err
	}
	if kind := kinds.Named(n.Value); kind != nil {
		return kind, nil
	}
	return nil, d.At(n).Errorf("unknown kind %q%s", n.Value, textfile.Suggest(n.Value, kinds.Names()))
}

func readEntity(d *yamldoc.Document, m yamldoc.Mapping, kind *sim.Kind) (*sim.Entity, error) {
	n, err := m.Require("id", "this "+kind.Name)
	if err != nil {
		return nil, err
	}
	id, err := d.String(n, "id")
	if err != nil {
		return nil, err
	}
	e := sim.NewEntity(id, kind, sim.Vec{})
	for _, p := range kind.Props {
		n := m.Get(p.Name)
		if n == nil && p.Required {
			return nil, d.At(m.Node).Errorf("%s %q needs %q", kind.Name, id, p.Name)
		} else if n == nil {
			continue
		}
		value, err := readValue(d, n, p)
		if err != nil {
			return nil, err
		}
		e = e.With(p, value)
	}
	return e, nil
}

// ParseEntities reads what FormatEntities writes, a single entity, or a whole
// level's entities. It leaves ids and links unchecked, for the caller to fit in.
func ParseEntities(kinds sim.Catalog, name string, text []byte) ([]*sim.Entity, error) {
	d, err := yamldoc.Parse(textfile.Position{File: name}, text)
	if err != nil {
		return nil, err
	}
	if d.Root.Kind == yaml.SequenceNode {
		return readEntities(kinds, d, slices.DeleteFunc(d.Root.Content, yamldoc.IsNull))
	}
	m, err := d.Mapping(d.Root, "an entity")
	if err != nil {
		return nil, err
	}
	items := []*yaml.Node{d.Root}
	if m.Get("entities") != nil {
		items, err = entityNodes(d, m)
		if err != nil {
			return nil, err
		}
	}
	return readEntities(kinds, d, items)
}
