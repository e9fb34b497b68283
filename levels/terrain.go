package levels

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// maxTerrainRuns bounds the memory and time that a terrain takes to play.
const maxTerrainRuns = 250_000

var errTooManyRuns = errors.New("the terrain has more than the limit of 250,000 stretches of equal cells")

// readTerrain fills in the level's terrain. The level has its materials already.
func readTerrain(d *yamldoc.Document, top yamldoc.Mapping, level *sim.Level) (err error) {
	const howToWrite = `write "terrain: |", and then its rows, indented, on the lines below`
	n := top.Get("terrain")
	if n == nil {
		if key, _ := afterKey(d, top, "terrain", rowsWithoutBar); key != nil {
			return d.At(key).Errorf(howToWrite)
		}
		return nil
	}
	// Any other style would join the rows, or take those that start with # for comments.
	if n.Kind != yaml.ScalarNode || n.Style&(yaml.LiteralStyle|yaml.DoubleQuotedStyle) == 0 {
		return d.At(n).Errorf(howToWrite)
	}
	if err := checkNoRowIsLost(d, n, level.Materials); err != nil {
		return err
	}
	level.Terrain, err = ParseCells(n.Value, level.Materials)
	if fault, ok := errors.AsType[*cellFault](err); ok && n.Style&yaml.LiteralStyle != 0 {
		at := d.TextOrigin(n)
		at.Line, at.Column = at.Line+fault.line, at.Column+fault.column
		return at.Errorf("%w", fault.error)
	}
	if err != nil {
		return d.At(n).Errorf("%w", err)
	}
	return nil
}

// cellFault is an error at a place in a terrain's text, counted from 0.
type cellFault struct {
	line, column int
	error
}

func (f *cellFault) Error() string {
	return fmt.Sprintf("row %d from the top, cell %d: %v", f.line+1, f.column+1, f.error)
}

// terrainLines leaves out blank lines at the end, as YAML does.
func terrainLines(text string) []string {
	return strings.Split(strings.TrimRight(text, " \t\r\n"), "\n")
}

// ParseCells reads rows of cells from the top down. A space is an empty cell too.
func ParseCells(text string, materials sim.Materials) (sim.Terrain, error) {
	rows := terrainLines(text)
	if len(rows) > sim.MaxCells {
		return sim.Terrain{}, fmt.Errorf("the terrain has more than the limit of %d rows", sim.MaxCells)
	}
	known := knownCells(materials)
	for line, row := range rows {
		rows[line] = strings.ReplaceAll(strings.TrimRight(row, " \t\r"), " ", sim.NoCell.String())
		if rest := strings.TrimLeft(rows[line], known); rest != "" {
			unknown, _ := utf8.DecodeRuneInString(rest)
			return sim.Terrain{}, &cellFault{line, len(rows[line]) - len(rest), unknownCell(unknown, known)}
		}
		if len(rows[line]) > sim.MaxCells {
			return sim.Terrain{}, &cellFault{line, sim.MaxCells, fmt.Errorf("a row is at most %d cells", sim.MaxCells)}
		}
	}
	terrain := sim.TerrainOf(rows...)
	return terrain, validateCells(terrain, materials)
}

func knownCells(materials sim.Materials) string {
	known := sim.NoCell.String()
	for _, m := range materials.All() {
		known += m.Cell.String()
	}
	return known
}

// ErrNoMaterial is the cause where no material has a cell's character.
var ErrNoMaterial = errors.New("is no material")

func unknownCell(cell rune, known string) error {
	return fmt.Errorf("%q %w; use one of %s, or add it under \"materials\"", string(cell), ErrNoMaterial,
		strings.Join(strings.Split(known, ""), " "))
}

func validateCells(terrain sim.Terrain, materials sim.Materials) error {
	if !terrain.Bounds().In(sim.AllCells) {
		return fmt.Errorf("the terrain is larger than the limit of %d by %[1]d cells", sim.MaxCells)
	}
	known, runs := knownCells(materials), 0
	for run := range terrain.Runs(sim.AllCells) {
		if strings.IndexByte(known, byte(run.Cell)) < 0 {
			return unknownCell(rune(run.Cell), known)
		}
		runs++
	}
	if runs > maxTerrainRuns {
		return errTooManyRuns
	}
	return nil
}

// validateTerrain tells what is wrong with a level's materials or cells.
func validateTerrain(level *sim.Level) error {
	if err := validateMaterials(level); err != nil {
		return err
	}
	return validateCells(level.Terrain, level.Materials)
}

// rowText is never empty, since YAML drops blank lines at the end of a block.
func rowText(terrain sim.Terrain, y, width int) string {
	row := terrain.Row(y)
	return row + strings.Repeat(sim.NoCell.String(), max(0, max(width, 1)-len(row)))
}

// FormatCells writes the rows from the top down, each with its line break, and at least that wide.
func FormatCells(terrain sim.Terrain, width int) string {
	var text strings.Builder
	for y := terrain.Bounds().Dy() - 1; y >= 0; y-- {
		text.WriteString(rowText(terrain, y, width) + "\n")
	}
	return text.String()
}

func terrainBlock(terrain sim.Terrain) block {
	text := FormatCells(terrain, 0)
	return block{"terrain", " |", strings.Fields(text), func() string { return strconv.Quote(text) }}
}

// FormatTerrain writes cells as the lines that they take in a level file.
func FormatTerrain(terrain sim.Terrain) string { return terrainBlock(terrain).String() }

// IsTerrain reports whether a text starts as FormatTerrain's do.
func IsTerrain(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "terrain:") }

// ParseTerrain reads what FormatTerrain writes, with a level's materials.
func ParseTerrain(level *sim.Level, name string, text []byte) (sim.Terrain, error) {
	d, err := yamldoc.Parse(textfile.Position{File: name}, text)
	if err != nil {
		return sim.Terrain{}, err
	}
	top, err := d.Mapping(d.Root, "terrain")
	if err == nil {
		err = top.Only([]string{"terrain"}, "cells by themselves")
	}
	read := level.WithTerrain(sim.Terrain{})
	if err == nil {
		err = readTerrain(d, top, read)
	}
	return read.Terrain, err
}
