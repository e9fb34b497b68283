package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// MappingFileName is the file beside a map that MappingBeside reads.
const MappingFileName = "retake-import.yaml"

// Mapping overrides the defaults. Its zero value overrides nothing, and its names match in any letter case.
type Mapping struct {
	// Unit is the pixels in one unit, or 0 for one cell of the map.
	Unit float64
	// Types is by the type or name of an object, a tile or an IntGrid value.
	Types Targets
	// Layers is by the name or class of a layer or a group.
	Layers Targets
	// Properties renames the map's properties to those of a kind.
	Properties map[string]string
}

// Target is what something becomes. With no kind it is left out.
type Target struct {
	Kind   *sim.Kind
	OneWay bool
}

// Targets is keyed in lower case.
type Targets map[string]Target

var (
	ignore = Target{}
	solid  = Target{Kind: sim.Platform}
	oneWay = Target{Kind: sim.Platform, OneWay: true}
)

// Set maps a name to a kind's name, "one_way" or "ignore".
func (t *Targets) Set(name, target string) error {
	known := Targets{"ignore": ignore, sim.OneWay.Name: oneWay}
	words := []string{"ignore", sim.OneWay.Name}
	for _, kind := range sim.BuiltIn.All() {
		known[kind.Name], words = Target{Kind: kind}, append(words, kind.Name)
	}
	if target = fold(target); !slices.Contains(words, target) {
		return fmt.Errorf("unknown kind %q%s", target, textfile.Suggest(target, words))
	}
	if *t == nil {
		*t = Targets{}
	}
	(*t)[fold(name)] = known[target]
	return nil
}

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// MappingBeside reads the mapping file in a map's folder. Without one, the defaults hold.
func MappingBeside(mapPath string) (Mapping, error) {
	mapping, err := loadMapping(textfile.ReadReferenced, filepath.Join(filepath.Dir(mapPath), MappingFileName))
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
		if mapping.Unit, err = d.Number(n, "unit"); err == nil && mapping.Unit <= 0 {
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
