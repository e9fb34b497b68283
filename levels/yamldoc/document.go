// Package yamldoc reads YAML strictly, with a position in every error, and
// finds the bytes of each node so that a file can be changed in place.
package yamldoc

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
)

// Document is one parsed YAML document.
type Document struct {
	Root *yaml.Node
	// Text is the file as UTF-8, without a byte order mark, and with an LF in every line end.
	Text []byte

	origin textfile.Position
	// visitsLeft stops aliases from multiplying the work of a small file.
	visitsLeft int
	lineStarts []int
}

// Parse reads a file's bytes. Origin names the file; where the text is embedded
// in another file, its line and column are those of the text's first character.
func Parse(origin textfile.Position, data []byte, limits ...Limit) (*Document, error) {
	text, err := textfile.Decode(origin.File, data)
	if err != nil {
		return nil, err
	}
	d := &Document{Text: textfile.MendLineEnds(text), origin: origin, visitsLeft: 4*len(text) + 2_000_000}
	if err := cmp.Or(textfile.Conflict(origin, text), d.screen(limits)); err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var first yaml.Node
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		return nil, d.position(1, 1).Errorf("the file is empty")
	} else if err != nil {
		return nil, d.syntaxError(err)
	}
	d.Root = first.Content[0]
	for {
		var next yaml.Node
		switch err := decoder.Decode(&next); {
		case errors.Is(err, io.EOF):
			return d, nil
		case err != nil:
			return nil, d.syntaxError(err)
		case !IsNull(next.Content[0]):
			return nil, d.At(&next).Errorf("a second YAML document starts here; a file holds one")
		}
	}
}

func (d *Document) position(line, column int) textfile.Position {
	return textfile.Position{
		File:   d.origin.File,
		Line:   line + max(d.origin.Line-1, 0),
		Column: column + max(d.origin.Column-1, 0),
	}
}

// At returns where a node starts.
func (d *Document) At(n *yaml.Node) textfile.Position { return d.position(n.Line, n.Column) }

var (
	noBreakSpace  = regexp.MustCompile(`(?m)(?:^ *-?|:)(\x{a0})`)
	numberedError = regexp.MustCompile(`^line (\d+): (.*)`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

// parserErrors are those that yaml.v3 reports with lines counted from 0.
var parserErrors = []string{
	"did not find expected ',' or ']'", "did not find expected ',' or '}'", "did not find expected key",
	"did not find expected '-' indicator", "did not find expected node content", "did not find expected <document start>",
}

// syntaxError finds the place and cause that yaml.v3 leaves out.
func (d *Document) syntaxError(err error) error {
	for offset := 0; offset < len(d.Text); {
		r, size := utf8.DecodeRune(d.Text[offset:])
		if r == utf8.RuneError && size == 1 || r == 0 {
			return d.atOffset(offset).Errorf("not UTF-8 text; save the file as UTF-8")
		}
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return d.atOffset(offset).Errorf("the control character %U is not allowed in YAML", r)
		}
		offset += size
	}
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if match := unknownAnchor.FindStringSubmatch(message); match != nil {
		return d.atOffset(max(0, bytes.Index(d.Text, []byte("*"+match[1])))).Errorf("%s", message)
	}
	if match := numberedError.FindStringSubmatch(message); match != nil {
		line, _ = strconv.Atoi(match[1])
		if message = match[2]; slices.Contains(parserErrors, message) {
			line++
		}
	}
	lastLine := bytes.Count(bytes.TrimRight(d.Text, "\r\n"), []byte("\n")) + 1
	if line = min(line, lastLine); line == lastLine && !bytes.HasSuffix(d.Text, []byte("\n")) {
		message += "; the file may be cut short"
	}
	// A key that a no-break space follows runs on, and fails on the next line.
	from, start := d.offsetOf(max(line-1, 1), 1), d.offsetOf(line, 1)
	if found := noBreakSpace.FindSubmatchIndex(d.Text[from:d.LineEnd(start)]); found != nil {
		return d.atOffset(from + found[2]).Errorf("not valid YAML: this is a no-break space; type a plain one")
	}
	switch content := bytes.TrimLeft(d.Text[start:], " "); {
	case bytes.HasPrefix(content, []byte("\t")):
		message = "a tab indents this line; YAML needs spaces"
	case bytes.HasPrefix(content, []byte("```")):
		message = "this is a Markdown fence; delete the line"
	}
	return d.position(line, 1).Errorf("not valid YAML: %s", message)
}

func (d *Document) atOffset(offset int) textfile.Position { return d.origin.AtOffset(d.Text, offset) }
