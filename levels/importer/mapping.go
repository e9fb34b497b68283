package importer

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// Mapping overrides the defaults. Its zero value overrides nothing, and its names match in any letter case.
type Mapping struct {
	// Unit is the pixels in one unit, or 0 for one cell of the map.
	Unit float64 `json:"unit,omitempty"`
	// Types is by the type or name of an object, a tile or an IntGrid value.
	Types Targets `json:"types,omitempty"`
	// Layers is by the name or class of a layer or a group.
	Layers Targets `json:"layers,omitempty"`
	// Properties renames the map's properties to those of a kind.
	Properties map[string]string `json:"properties,omitempty"`
}

// overridden returns a copy in which another mapping's choices count.
func (m Mapping) overridden(by Mapping) Mapping {
	return Mapping{
		Unit: cmp.Or(by.Unit, m.Unit), Types: joined(m.Types, by.Types), Layers: joined(m.Layers, by.Layers),
		Properties: joined(m.Properties, by.Properties),
	}
}

func joined[M ~map[string]V, V any](first, second M) M {
	both := M{}
	maps.Copy(both, first)
	maps.Copy(both, second)
	return both
}

// Target is what something becomes. With no kind it is left out, or only drawn.
type Target struct {
	Kind   *sim.Kind
	OneWay bool
	Drawn  bool
}

// Targets is keyed in lower case.
type Targets map[string]Target

var (
	// kinds are those that a map's contents can become.
	kinds   = sim.BuiltIn
	ignore  = Target{}
	scenery = Target{Drawn: true}
	// inert is what an object that is none of ours plays as: the kind with no traits.
	inert  = Target{Kind: kinds.All()[slices.IndexFunc(kinds.All(), hasNoTraits)]}
	ladder = firstWith(sim.Climbable)
	hazard = firstWith(sim.Hazard)
	solid  = firstWith(sim.StaticSolid)
	oneWay = Target{Kind: solid.Kind, OneWay: true}
)

func hasNoTraits(kind *sim.Kind) bool { return !kind.Has(^sim.Traits(0)) }

func firstWith(trait sim.Traits) Target { return Target{Kind: kinds.First(trait)} }

func (t Target) has(trait sim.Traits) bool { return t.Kind != nil && t.Kind.Has(trait) }

// isGround is true of solid and of oneWay.
func (t Target) isGround() bool { return t.Kind == solid.Kind }

const ignoreWord, sceneryWord = "ignore", "scenery"

// Words lists what a mapping can choose.
func Words() []string {
	return append([]string{ignoreWord, sceneryWord, sim.OneWay.Name}, kinds.Names()...)
}

func targetNamed(word string) (target Target, known bool) {
	switch word {
	case ignoreWord:
		return ignore, true
	case sceneryWord:
		return scenery, true
	case sim.OneWay.Name:
		return oneWay, true
	}
	kind := kinds.Named(word)
	return Target{Kind: kind}, kind != nil
}

// String is one of Words.
func (t Target) String() string {
	switch {
	case t.OneWay:
		return sim.OneWay.Name
	case t.Drawn:
		return sceneryWord
	case t.Kind == nil:
		return ignoreWord
	}
	return t.Kind.Name
}

// MarshalText gives its word.
func (t Target) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText takes one of Words.
func (t *Target) UnmarshalText(text []byte) error {
	word := fold(string(text))
	target, known := targetNamed(word)
	if !known {
		return fmt.Errorf("unknown kind %q%s", word, textfile.Suggest(word, Words()))
	}
	*t = target
	return nil
}

// Set maps a name to one of Words.
func (t *Targets) Set(name, word string) error {
	var target Target
	if err := target.UnmarshalText([]byte(word)); err != nil {
		return err
	}
	if *t == nil {
		*t = Targets{}
	}
	(*t)[fold(name)] = target
	return nil
}

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func mappingPath(mapPath string) string {
	return filepath.Join(filepath.Dir(mapPath), levels.MappingFileName)
}

// MappingBeside reads the mapping file in a map's folder. Without one, the defaults hold.
func MappingBeside(mapPath string) (Mapping, error) {
	mapping, err := loadMapping(textfile.ReadReferenced, mappingPath(mapPath))
	if errors.Is(err, fs.ErrNotExist) {
		return Mapping{}, nil
	}
	return mapping, err
}

// LoadMapping reads a mapping file.
func LoadMapping(path string) (Mapping, error) { return loadMapping(textfile.Read, path) }

func loadMapping(read textfile.Reader, path string) (Mapping, error) {
	mapping := Mapping{Properties: map[string]string{}}
	data, err := read(path, "a mapping file", textfile.Megabyte)
	if err != nil {
		return mapping, err
	}
	d, err := yamldoc.Parse(textfile.Position{File: path}, data)
	if err != nil {
		return mapping, err
	}
	top, err := d.Mapping(d.Root, "a mapping file")
	if err == nil {
		err = top.Only([]string{"unit", "types", "layers", "properties"}, "a mapping file")
	}
	if n := top.Get("unit"); n != nil && err == nil {
		mapping.Unit, err = d.Number(n, "unit")
		if err == nil && mapping.Unit <= 0 {
			err = d.At(n).Errorf("unit must be more than 0 pixels")
		}
	}
	section := func(key string, set func(name, value string) error) {
		if n := top.Get(key); n != nil && err == nil {
			err = d.EachPair(n, key, set)
		}
	}
	section("types", mapping.Types.Set)
	section("layers", mapping.Layers.Set)
	section("properties", func(name, ours string) error {
		mapping.Properties[fold(name)] = ours
		return nil
	})
	return mapping, err
}
