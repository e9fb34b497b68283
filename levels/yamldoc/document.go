// Package yamldoc reads YAML strictly, with a position in every error, and
// finds the bytes of each node so that a file can be changed in place.
package yamldoc

import (
	"bytes"
	"cmp"
	"errors"
	"io"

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
	// lineStarts counts in runes, as columns do. Marks has the offsets of evenly spaced runes.
	lineStarts, marks []int
}

// ErrEmpty is the cause where a file has nothing but comments.
var ErrEmpty = errors.New("the file is empty")

// Parse reads a file's bytes. Origin names the file; where the text is embedded
// in another file, its line and column are those of the text's first character.
func Parse(origin textfile.Position, data []byte, limits ...Limit) (*Document, error) {
	text, err := textfile.Decode(origin.File, data)
	if err != nil {
		return nil, err
	}
	d := &Document{Text: textfile.MendLineEnds(text), origin: origin, visitsLeft: 4*len(text) + 2_000_000}
	if err := cmp.Or(textfile.Conflict(origin, text), d.checkLimits(limits)); err != nil {
		return nil, err
	}
	var pairs surrogates
	reader := &lineReader{text: pairs.mask(text)}
	decoder := yaml.NewDecoder(reader)
	var first yaml.Node
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		return nil, d.position(1, 1).Errorf("%w", ErrEmpty)
	} else if err != nil {
		return nil, d.syntaxError(err, reader.offset)
	}
	d.Root = first.Content[0]
	pairs.unmask(d.Root)
	for {
		var next yaml.Node
		switch err := decoder.Decode(&next); {
		case errors.Is(err, io.EOF):
			return d, nil
		case err != nil:
			return nil, d.syntaxError(err, reader.offset)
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

// AtOffset returns where a byte of Text is.
func (d *Document) AtOffset(offset int) textfile.Position { return d.origin.AtOffset(d.Text, offset) }

// walk does not follow aliases.
func walk(n *yaml.Node, visit func(*yaml.Node)) {
	visit(n)
	for _, child := range n.Content {
		walk(child, visit)
	}
}

// FirstPlaces returns where each scalar is first written in a file. It is empty for one that is not YAML.
func FirstPlaces(path string, data []byte) map[string]textfile.Position {
	d, err := Parse(textfile.Position{File: path}, data)
	if err != nil {
		return nil
	}
	places := map[string]textfile.Position{}
	walk(d.Root, func(n *yaml.Node) {
		if _, seen := places[n.Value]; !seen && n.Kind == yaml.ScalarNode {
			places[n.Value] = d.At(n)
		}
	})
	return places
}

// lineReader gives a line at a time, and so knows how far a parser had come.
type lineReader struct {
	text   []byte
	offset int
}

func (r *lineReader) Read(into []byte) (int, error) {
	if r.offset == len(r.text) {
		return 0, io.EOF
	}
	next := r.text[r.offset:min(r.offset+len(into), len(r.text))]
	if end := bytes.IndexByte(next, '\n'); end >= 0 {
		next = next[:end+1]
	}
	r.offset += len(next)
	return copy(into, next), nil
}
