package levels

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// materials returns the project's, and then those of a table, which may be nil.
func (r *reader) materials(n *yaml.Node, kinds sim.Catalog) (sim.Materials, error) {
	all := r.Shared.OrBuiltIn().Materials
	own, err := readMaterials(r.doc, n, kinds, all)
	if err == nil || !r.Placeholders || n.Kind != yaml.MappingNode {
		return slices.Concat(all, own), err
	}
	inherited, anyPlaceholder := all, false
	for pair := range slices.Chunk(n.Content, 2) {
		one, cause := readMaterials(r.doc, &yaml.Node{Kind: yaml.MappingNode, Content: pair}, kinds, inherited)
		if cause != nil {
			cell, nameErr := ParseCell(pair[0].Value)
			text, spellErr := r.doc.Spell(pair[1])
			if nameErr != nil || spellErr != nil {
				return nil, cause
			}
			one = sim.Materials{placeholderMaterial(cell, cause, []sim.Spelt{{Key: cell.String(), Text: text}})}
			r.unresolved, anyPlaceholder = cmp.Or(r.unresolved, cause), true
		}
		all = slices.Concat(all, one)
	}
	if !anyPlaceholder {
		return nil, err
	}
	return all, nil
}

func placeholderMaterial(cell sim.Cell, cause error, entry []sim.Spelt) sim.Material {
	missing := sim.Missing{Reason: textfile.Cause(cause).Error(), Keys: entry}
	return sim.Material{Cell: cell, Like: sim.Placeholder("material", missing)}
}

func (r *reader) terrain(top yamldoc.Mapping, level *sim.Level) error {
	err := readTerrain(r.doc, top, level)
	if n := top.Get("terrain"); err != nil && r.Placeholders && n != nil {
		r.unresolved, level.Materials = cmp.Or(r.unresolved, err), withPlaceholderCells(level.Materials, n.Value)
		return readTerrain(r.doc, top, level)
	}
	return err
}

// withPlaceholderCells adds a placeholder for each character of some rows that no material has.
func withPlaceholderCells(materials sim.Materials, rows string) sim.Materials {
	known := knownCells(materials)
	var seen [256]bool
	for _, c := range []byte(rows) {
		if !seen[c] && sim.Cell(c).CanBeMaterial() && strings.IndexByte(known, c) < 0 {
			materials = append(slices.Clip(materials), placeholderMaterial(sim.Cell(c), unknownCell(rune(c), known), nil))
		}
		seen[c] = true
	}
	return materials
}

// reboundMaterials reads a level's own materials again, now that it has other kinds or another project.
func (w Rewording) reboundMaterials(own sim.Materials, level *sim.Level) sim.Materials {
	materials := level.Shared.OrBuiltIn().Materials
	for _, m := range own {
		if w.isOf(m.Like) && w.NewName != "" {
			renamed := *m.Like
			renamed.Name, m.Like = w.NewName, &renamed
		}
		// It is our own spelling, and what cannot be read becomes a placeholder.
		d, _ := yamldoc.Parse(textfile.Position{}, []byte(materialEntries(sim.Materials{m})[0]))
		read, _ := newReader(d, Options{level.Shared, true}).materials(d.Root, level.Kinds)
		materials = append(slices.Clip(materials), read[len(read)-1])
	}
	return withPlaceholderCells(materials, FormatCells(level.Terrain, 0))
}
