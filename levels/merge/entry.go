package merge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
)

// place is what holds an entry.
type place int

const (
	wholeFile place = iota
	blockMapping
	blockList
	flowMapping
	flowList
)

func (p place) isItem() bool { return p == blockList || p == flowList }

// brackets make a document of an entry's text.
func (p place) brackets() (opening, closing string) {
	return [...]string{flowMapping: "{", flowList: "["}[p], [...]string{flowMapping: "}", flowList: "]"}[p]
}

// source is an entry's text, without the indent of its key or dash.
type source struct {
	text  string
	place place
}

// shape is how a value merges.
type shape int

const (
	// nothing is a value that is absent or left out.
	nothing shape = iota
	// whole is a scalar, or a list such as a pair or a path, whose items are known only by their position.
	whole
	mapping
	list
)

// entry is a source taken apart. Its text is head, body and tail, of which the body is the value.
type entry struct {
	head, body, tail string
	node             *yaml.Node
	shape            shape

	children []child
	// flow is set for brackets, which are in the head and the tail.
	flow bool
	// indent is that of the children or the rows of text.
	indent int
	// dashed is set for an item whose dash is on the line of its first key.
	dashed bool
}

var alias = regexp.MustCompile(`\*(\w)`)

// parse returns nil for a text that cannot be read by itself.
func (m *merger) parse(s source) *entry {
	if _, known := m.parsed[s]; !known {
		m.parsed[s] = m.parseAnew(s)
	}
	return m.parsed[s]
}

func (m *merger) parseAnew(s source) *entry {
	if s.text == "" {
		return &entry{}
	}
	opening, closing := s.place.brackets()
	text := opening + s.text + closing
	d, err := yamldoc.Parse(textfile.Position{}, []byte(text))
	if err != nil { // An alias's anchor may be in another entry, so it is read as a word of the same length.
		d, err = yamldoc.Parse(textfile.Position{}, []byte(alias.ReplaceAllString(text, "_$1")))
	}
	if err != nil || s.place != wholeFile && len(d.Root.Content) == 0 {
		return nil
	}
	e := &entry{node: d.Root}
	if s.place != wholeFile {
		e.node = d.Root.Content[len(d.Root.Content)-1]
	}
	e.shape = m.shapeOf(e.node)
	body := d.Span(e.node)
	switch {
	case e.shape == nothing:
		body = yamldoc.Span{Start: len(text) - len(closing), End: len(text) - len(closing)}
	case e.isLiteral():
		body = yamldoc.Span{Start: d.NextLine(body.Start), End: d.NextLine(body.End)}
		e.indent = indentOf(text[body.Start:body.End]) - indentOf(e.node.Value)
	case e.shape == whole:
	case yamldoc.IsFlow(e.node):
		body = m.splitFlow(e, d, text)
	case s.place == blockList && e.shape == mapping:
		item := m.parseAnew(source{" " + s.text[1:], wholeFile})
		if item != nil {
			item.dashed = true
		}
		return item
	default:
		body = m.splitBlock(e, d, text, s.place)
	}
	e.head, e.tail = text[len(opening):body.Start], text[body.End:len(text)-len(closing)]
	e.body = text[body.Start:body.End]
	return e
}

func (m *merger) shapeOf(n *yaml.Node) shape {
	anonymous := func(item *yaml.Node) bool { return item.Tag != "!!str" && !yamldoc.IsNull(item) && m.idOf(item) == nil }
	switch {
	case yamldoc.IsNull(n) && n.Value == "":
		return nothing
	case n.Kind == yaml.MappingNode:
		return mapping
	case n.Kind == yaml.SequenceNode && !slices.ContainsFunc(n.Content, anonymous):
		return list
	}
	return whole
}

func (m *merger) idOf(item *yaml.Node) *yaml.Node {
	if item.Kind != yaml.MappingNode {
		return nil
	}
	for _, key := range m.rules.IDKeys {
		if _, id := yamldoc.Own(item, key); id != nil {
			return id
		}
	}
	return nil
}

func (e *entry) isText() bool { return e.shape == whole && e.node.Kind == yaml.ScalarNode }

func (e *entry) isLiteral() bool { return e.isText() && e.node.Style&yaml.LiteralStyle != 0 }

// isInline reports whether the body can stand after another version's head.
func (e *entry) isInline() bool {
	return e.shape == whole && !e.isLiteral() && !strings.Contains(e.head+e.body, "\n")
}

// rows returns the lines of a text.
func (e *entry) rows() []string {
	if e.shape == nothing || strings.Trim(e.node.Value, "\n") == "" {
		return nil
	}
	return strings.Split(strings.TrimRight(e.node.Value, "\n"), "\n")
}

// spellRows returns a body in the entry's own style.
func (e *entry) spellRows(rows []string) string {
	text := strings.Join(rows, "\n") + "\n"
	if !e.isLiteral() {
		return strconv.Quote(text)
	}
	return indented(text, max(e.indent, 1))
}

// meaning is equal for values that differ only in their spelling.
func meaning(n *yaml.Node) string {
	if n == nil {
		return ""
	}
	if number, err := strconv.ParseFloat(n.Value, 64); err == nil && n.Tag != "!!str" {
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	parts := []string{strconv.Quote(n.Value)}
	for _, item := range n.Content {
		parts = append(parts, meaning(item))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

// indentOf is that of the first line with text.
func indentOf(text string) int {
	text = strings.TrimLeft(text, "\n")
	return len(text) - len(strings.TrimLeft(text, " "))
}

// indented moves lines to the right, or for a negative number to the left.
func indented(lines string, by int) string {
	var text strings.Builder
	for line := range strings.Lines(lines) {
		if line != "\n" {
			line = strings.Repeat(" ", max(by, 0)) + line[min(max(-by, 0), indentOf(line)):]
		}
		text.WriteString(line)
	}
	return text.String()
}
