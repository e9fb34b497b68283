package levels

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

var errMaterialName = errors.New(`a material is named by one ASCII letter, digit or sign other than "."`)

// ParseCell reads the name of a material.
func ParseCell(name string) (sim.Cell, error) {
	if len(name) != 1 || !sim.Cell(name[0]).CanBeMaterial() {
		return sim.NoCell, errMaterialName
	}
	return sim.Cell(name[0]), nil
}

// MaterialProps lists the properties that a material can state beside `like` and `tiles`.
func MaterialProps(like *sim.Kind) []*sim.Prop {
	return slices.DeleteFunc(slices.Clone(like.Props[:len(like.Base().Props)]), func(p *sim.Prop) bool {
		return p.Type == sim.PointProp || p.Type == sim.SizeProp || p.IsArt()
	})
}

// MaterialKinds lists the names of the kinds that a material can be like.
func MaterialKinds(kinds sim.Catalog) (names []string) {
	for _, kind := range kinds.All() {
		if kind.CanBeMaterial() {
			names = append(names, kind.Name)
		}
	}
	return names
}

// readMaterials reads a `materials` table, which may be nil. An entry with no `like` restyles one of the known.
func readMaterials(d *yamldoc.Document, n *yaml.Node, kinds sim.Catalog, known sim.Materials) (sim.Materials, error) {
	if n == nil {
		return nil, nil
	}
	if n.Kind != yaml.MappingNode {
		return nil, d.At(n).Errorf(`materials must be characters and what they are, such as "~": {like: %s}`,
			MaterialKinds(kinds)[0])
	}
	var materials sim.Materials
	lines := map[sim.Cell]int{}
	for pair := range slices.Chunk(n.Content, 2) { // A Mapping would take "h" for "H".
		key := pair[0]
		cell, err := ParseCell(key.Value)
		if err != nil {
			return nil, d.At(key).Errorf("%w", err)
		}
		if first, twice := lines[cell]; twice {
			return nil, d.At(key).Errorf("material %q is given twice, first on line %d", key.Value, first)
		}
		lines[cell] = d.At(key).Line
		inherited, _ := known.Of(cell)
		inherited.Cell = cell
		material, err := readMaterial(d, pair[1], kinds, inherited)
		if err != nil {
			return nil, err
		}
		materials = append(materials, material)
	}
	return materials, nil
}

func readMaterial(d *yamldoc.Document, n *yaml.Node, kinds sim.Catalog, inherited sim.Material) (sim.Material, error) {
	what := fmt.Sprintf("material %q", inherited.Cell)
	m, err := d.Mapping(n, what)
	if err != nil {
		return inherited, err
	}
	if m.Get("like") != nil { // It is then complete, and means the same under any project.
		builtIn, _ := sim.Materials(nil).Of(inherited.Cell)
		builtIn.Cell = inherited.Cell
		inherited = builtIn
	}
	e, err := materialBase(d, m, kinds, inherited)
	if err != nil {
		return inherited, err
	}
	keys := []string{"like", "tiles", TileLayout.Name}
	for _, p := range MaterialProps(e.Kind) {
		keys = append(keys, p.Name)
		if n := m.Get(p.Name); n != nil {
			value, err := readValue(d, n, p)
			if err != nil {
				return inherited, err
			}
			e = e.With(p, value)
		}
	}
	material := sim.MaterialOf(e)
	material.Cell, material.Tiles, material.Layout = inherited.Cell, inherited.Tiles, inherited.Layout
	err = m.Only(keys, what)
	if n := m.Get("tiles"); n != nil && err == nil {
		material.Layout = 0
		material.Tiles, err = d.String(n, "tiles")
	}
	if n := m.Get(TileLayout.Name); n != nil && err == nil {
		err = LayoutKey(&material.Layout).read(d, n)
	}
	if m.Get("like") == nil && err == nil {
		material.Restyling, err = d.Spell(n)
	}
	return material, err
}

// materialBase returns an entity with the properties that a material has until it states others.
func materialBase(d *yamldoc.Document, m yamldoc.Mapping, kinds sim.Catalog, known sim.Material) (*sim.Entity, error) {
	names, like := MaterialKinds(kinds), m.Get("like")
	choices := strings.Join(names, ", ")
	if like == nil && known.Like == nil {
		return nil, d.At(m.Node).Errorf(`material %q needs "like": one of %s`, known.Cell, choices)
	}
	if like == nil {
		return known.Entity(image.Rectangle{}), nil
	}
	switch kind := kinds.Named(like.Value); {
	case kind == nil:
		return nil, d.At(like).Errorf("unknown kind %q%s", like.Value, textfile.Suggest(like.Value, names))
	case !kind.CanBeMaterial():
		return nil, d.At(like).Errorf("cells cannot be like a %s, only like one of %s", kind.Name, choices)
	case known.Like != nil && known.Like.Name == kind.Name: // So "=" stays one-way where it only gets tiles.
		known.Like = kind
		return known.Entity(image.Rectangle{}), nil
	default:
		return sim.NewEntity("", kind, sim.Vec{}), nil
	}
}

// formatMaterial states a property wherever the built-in material or the kind would give it another value.
func formatMaterial(m sim.Material) string {
	if m.Like.Missing != nil {
		return m.Like.Missing.Keys[0].Text
	}
	if m.Restyling != "" {
		return m.Restyling
	}
	settings := []Setting{{Key: "like", Text: yamldoc.Quote(m.Like.Name)}}
	e, builtIn := m.Entity(image.Rectangle{}), sim.NewEntity("", m.Like, sim.Vec{})
	if known, found := sim.Materials(nil).Of(m.Cell); found {
		builtIn = known.Entity(image.Rectangle{})
	}
	for _, p := range MaterialProps(m.Like) {
		if v := e.Get(p); !v.Equal(p.Default) || !v.Equal(builtIn.Get(p)) {
			settings = append(settings, propSetting(p, v))
		}
	}
	settings = withText(settings, "tiles", m.Tiles, yamldoc.Quote)
	settings = append(settings, artSettings([]ArtKey{LayoutKey(&m.Layout)})...)
	return inBraces(settings)
}

func materialEntries(materials sim.Materials) []string {
	entries := make([]string, len(materials))
	for i, m := range materials {
		entries[i] = strconv.Quote(m.Cell.String()) + ": " + formatMaterial(m)
	}
	return entries
}

func validateMaterials(level *sim.Level) error {
	for _, m := range level.Materials {
		switch {
		case !m.Cell.CanBeMaterial():
			return errMaterialName
		case m.Like != nil && m.Like.Missing != nil:
		case m.Like == nil || !m.Like.CanBeMaterial() || level.Kinds.Named(m.Like.Name) == nil:
			return fmt.Errorf("material %q is like no kind that cells can be", m.Cell)
		}
	}
	return nil
}

func materialsBlock(materials sim.Materials) block {
	entries := materialEntries(materials)
	return block{"materials", "", entries, func() string { return "{" + strings.Join(entries, ", ") + "}" }}
}

// FormatMaterials writes the `materials` that a level or a project states, if any.
func FormatMaterials(level *sim.Level) string { return materialsBlock(level.OwnMaterials()).String() }
