// Package levels reads, checks and writes level files, and holds the shipped levels.
// A level in a folder is loaded through package project, which finds what it shares with others.
package levels

import (
	"cmp"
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
	// Unresolved says, with its line, why the first of the level's placeholders is one. It is nil without any.
	Unresolved error

	// places is by id.
	places map[string]textfile.Position
}

// Options say how a level is read. With none, it stands alone.
type Options struct {
	// Shared is the project's, or nil.
	Shared *sim.Shared
	// Placeholders keeps an entity whose kind is unknown, or does not take what it states. Otherwise that is an error.
	Placeholders bool
}

// Load reads a level file. Its errors are *textfile.Error.
func (o Options) Load(path string) (*File, error) {
	data, err := textfile.Read(path, "a level file", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return o.Parse(textfile.Position{File: path}, data)
}

var entityLimit = yamldoc.Limit{Key: "kind", Most: sim.MaxEntities, Err: errTooManyEntities}

// Parse reads a level that stands alone, from bytes that begin at origin.
func Parse(origin textfile.Position, data []byte) (*File, error) {
	return Options{}.Parse(origin, data)
}

// Parse reads a level from bytes that begin at origin.
func (o Options) Parse(origin textfile.Position, data []byte) (*File, error) {
	d, err := yamldoc.Parse(origin, data, entityLimit)
	if err != nil {
		return nil, err
	}
	r := newReader(d, o)
	level, items, err := r.level()
	if err == nil {
		err = r.placed(Validate(level), level.Entities, items)
	}
	if err != nil {
		return nil, err
	}
	file := &File{Path: origin.File, Level: level, Data: data, places: make(map[string]textfile.Position, len(items))}
	if unresolved := r.placed(Unresolved(level), level.Entities, items); unresolved != nil {
		file.Unresolved = cmp.Or(r.unresolved, unresolved)
	}
	if file.Unresolved != nil && !o.Placeholders {
		return nil, file.Unresolved
	}
	for i, item := range items {
		file.places[level.Entities[i].ID] = d.At(item)
	}
	return file, nil
}

// PositionOf returns where an entity of the file's level is written, or
// the instance that it is a member of. For nil, it is the file's start.
func (f *File) PositionOf(e *sim.Entity) textfile.Position {
	if e != nil {
		if place, ok := f.places[e.ID]; ok {
			return place
		}
		if authored, _ := f.Level.Locate(e.ID); authored != nil {
			return f.places[authored.ID]
		}
	}
	return textfile.Position{File: f.Path, Line: 1, Column: 1}
}

// reader reads one document.
type reader struct {
	doc *yamldoc.Document
	Options
	kinds *linker
	// unresolved is the error that the first placeholder stands for.
	unresolved error
}

func newReader(d *yamldoc.Document, o Options) *reader {
	return &reader{doc: d, Options: o, kinds: newLinker(o.Shared)}
}

// placed gives a *Fault the position of its key. Items parallels the entities.
func (r *reader) placed(err error, entities []*sim.Entity, items []*yaml.Node) error {
	fault, ok := errors.AsType[*Fault](err)
	if !ok {
		return err
	}
	i := slices.Index(entities, fault.Entity)
	if i < 0 {
		return r.doc.At(r.doc.Root).Errorf("%w", fault)
	}
	n := items[i]
	if m, err := r.doc.Mapping(n, "an entity"); err == nil && m.Get(fault.Key) != nil {
		n = m.Get(fault.Key)
	}
	return r.doc.At(n).Errorf("%w", fault)
}

var levelKeys = []string{
	"version", "name", "hint", "note", "size", "tuning", "look", "background", "kinds", "materials", "terrain",
	"pictures", "entities",
}

// level leaves ids and links unchecked. Items parallels the level's entities.
func (r *reader) level() (level *sim.Level, items []*yaml.Node, err error) {
	top, err := Top(r.doc, "a level", levelKeys, FormatVersion)
	if err != nil {
		return nil, nil, err
	}
	size, err := top.Require("size", "a level")
	if err != nil {
		return nil, nil, err
	}
	extent, err := readValue(r.doc, size, sim.LevelSize)
	if err == nil {
		level, err = r.definitions(top)
	}
	if err != nil {
		return nil, nil, err
	}
	level.Size = extent.Vec
	texts := []*string{&level.Name, &level.Hint, &level.Note}
	for i, key := range []string{"name", "hint", "note"} {
		if n := top.Get(key); n != nil && err == nil {
			*texts[i], err = r.doc.String(n, key)
		}
	}
	if err == nil {
		level.Scenery, err = readScenery(r.doc, top)
	}
	if err == nil {
		err = r.terrain(top, level)
	}
	if err == nil {
		items, err = r.entityNodes(top)
	}
	if err != nil {
		return nil, nil, err
	}
	entities, err := r.entities(items)
	return level.WithEntities(entities), items, err
}

// Top reads the keys of a level or a project, and refuses unknown ones and a newer version.
func Top(d *yamldoc.Document, what string, keys []string, newest int) (yamldoc.Mapping, error) {
	top, err := d.Mapping(d.Root, what)
	if err != nil {
		return top, err
	}
	// A newer file's keys are unknown here, so its version is the better complaint.
	if n := top.Get("version"); n != nil {
		if err := d.Version(n, newest); err != nil {
			return top, err
		}
	}
	return top, top.Only(keys, what)
}

// ReadDefinitions reads a project's `tuning`, `look`, `kinds` and `materials`, as a level that has nothing else.
func ReadDefinitions(d *yamldoc.Document, top yamldoc.Mapping) (*sim.Level, error) {
	level, err := newReader(d, Options{}).definitions(top)
	if err != nil {
		return nil, err
	}
	return level, readArtKeys(d, top, SceneryKeys(&level.Scenery))
}

func (r *reader) definitions(top yamldoc.Mapping) (level *sim.Level, err error) {
	if err := checkHashesAreQuoted(r.doc, top); err != nil {
		return nil, err
	}
	shared := r.Shared.OrBuiltIn()
	level = &sim.Level{Shared: r.Shared, Tuning: shared.Tuning, Kinds: shared.Kinds}
	if n := top.Get("tuning"); n != nil {
		level, err = r.tuning(n, level)
	}
	if n := top.Get("kinds"); n != nil && err == nil {
		level.OwnKinds, level.Kinds, err = r.ownKinds(n)
	}
	if err == nil {
		level.Materials, err = r.materials(top.Get("materials"), level.Kinds)
	}
	return level, err
}

func (r *reader) tuning(n *yaml.Node, level *sim.Level) (*sim.Level, error) {
	m, err := r.doc.Mapping(n, "tuning")
	if err != nil {
		return nil, err
	}
	if err := m.Only(namesOf(sim.TuningProps[:]), "tuning"); err != nil {
		return nil, err
	}
	for key, p := range sim.TuningProps {
		if n := m.Get(p.Name); n != nil {
			value, err := readValue(r.doc, n, p)
			if err != nil {
				return nil, err
			}
			level = level.WithTuning(key, value.Number)
		}
	}
	return level, nil
}

func namesOf(props []*sim.Prop) []string {
	names := make([]string, len(props))
	for i, p := range props {
		names[i] = p.Name
	}
	return names
}

// entityNodes leaves out empty rows.
func (r *reader) entityNodes(top yamldoc.Mapping) ([]*yaml.Node, error) {
	n := top.Get("entities")
	if n == nil {
		return nil, nil
	}
	items, err := r.doc.List(n, "entities")
	items = slices.DeleteFunc(items, yamldoc.IsNull)
	if len(items) > sim.MaxEntities {
		return nil, r.doc.At(items[sim.MaxEntities]).Errorf("%w", errTooManyEntities)
	}
	return items, err
}

// ParseEntities reads what FormatEntities writes, a single entity, or a whole
// level's entities. It leaves ids and links unchecked, for the caller to fit in.
func ParseEntities(kinds sim.Catalog, name string, text []byte) ([]*sim.Entity, error) {
	d, err := yamldoc.Parse(textfile.Position{File: name}, text)
	if err != nil {
		return nil, err
	}
	r := newReader(d, Options{Shared: &sim.Shared{Kinds: kinds}})
	if d.Root.Kind == yaml.SequenceNode {
		return r.entities(slices.DeleteFunc(d.Root.Content, yamldoc.IsNull))
	}
	m, err := d.Mapping(d.Root, "an entity")
	if err != nil {
		return nil, err
	}
	items := []*yaml.Node{d.Root}
	if m.Get("entities") != nil {
		items, err = r.entityNodes(m)
		if err != nil {
			return nil, err
		}
	}
	return r.entities(items)
}
