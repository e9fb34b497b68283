package levels

import (
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/yamldoc"
	"retake/sim"
)

// A "#" starts a comment in YAML. It also starts a colour, names a material and is the commonest cell, so
// the checks here refuse what would otherwise be dropped without a word.

// Each of these begins at the colon after a key.
var (
	rowsWithoutBar   = regexp.MustCompile(`^:\s*\n +#\S*(\r?\n|$)`)
	unquotedColour   = regexp.MustCompile(`^: +#[[:xdigit:]]{6}\s*(\n|$)`)
	unquotedMaterial = regexp.MustCompile(`^:.*\n(( .*|\r)?\n)*? +#:`)
)

// afterKey returns one of a file's top keys if a pattern matches what follows it, and where the match ends.
func afterKey(d *yamldoc.Document, top yamldoc.Mapping, name string, pattern *regexp.Regexp) (key *yaml.Node, end int) {
	key, _ = yamldoc.Own(top.Node, name)
	if key == nil {
		return nil, 0
	}
	start := d.Span(key).End
	if match := pattern.FindIndex(d.Text[start:]); match != nil {
		return key, start + match[1]
	}
	return nil, 0
}

func checkHashesAreQuoted(d *yamldoc.Document, top yamldoc.Mapping) error {
	if key, _ := afterKey(d, top, backgroundProp.Name, unquotedColour); key != nil {
		return d.At(key).Errorf(`background must be a colour in quotes, as in "#27b99a"`)
	}
	if key, end := afterKey(d, top, "materials", unquotedMaterial); key != nil {
		return d.AtOffset(end - len("#:")).Errorf(`write this material as "#", in quotes; without them it is a comment`)
	}
	return nil
}

// checkNoRowIsLost finds a row that ends the block of a terrain by being indented less than the first.
func checkNoRowIsLost(d *yamldoc.Document, rows *yaml.Node, materials sim.Materials) error {
	if rows.Style&yaml.LiteralStyle == 0 {
		return nil
	}
	next := d.NextLine(d.Span(rows).End)
	line := strings.TrimRight(string(d.Text[next:d.LineEnd(next)]), " ")
	cells := strings.TrimLeft(line, " ")
	isRow := strings.HasPrefix(cells, "#") && strings.Trim(cells, knownCells(materials)+" ") == ""
	// At the margin and below other rows, it is likelier a rule that someone has drawn.
	if isRow && (cells != line || rows.Value == "") {
		return d.AtOffset(next + len(line) - len(cells)).Errorf(
			`YAML takes this row for a comment: indent all rows alike, and write "." for the empty cells that start one`)
	}
	return nil
}
