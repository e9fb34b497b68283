package yamldoc

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
)

// Span is a range of bytes in Document.Text.
type Span struct{ Start, End int }

// Span returns the bytes that spell a node. yaml.v3 tells only where it starts.
func (d *Document) Span(n *yaml.Node) Span {
	start := d.offsetOf(n.Line, n.Column)
	return Span{start, d.end(n, start)}
}

// IsFlow reports whether a collection is written in brackets.
func IsFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

// LineStart returns the start of the line that holds an offset.
func (d *Document) LineStart(offset int) int { return bytes.LastIndexByte(d.Text[:offset], '\n') + 1 }

// LineEnd returns where the line that holds an offset ends, before its line break.
func (d *Document) LineEnd(offset int) int {
	if i := bytes.IndexAny(d.Text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(d.Text)
}

// NextLine returns the start of the line after the one that holds an offset.
func (d *Document) NextLine(offset int) int { return d.after(offset, '\n') }

func (d *Document) after(offset int, c byte) int {
	if i := bytes.IndexByte(d.Text[offset:], c); i >= 0 {
		return offset + i + 1
	}
	return len(d.Text)
}

// runesPerMark bounds the walk to a column, since one line of JSON can hold a whole file.
const runesPerMark = 32

func (d *Document) offsetOf(line, column int) int {
	if d.lineStarts == nil {
		d.lineStarts = []int{0}
		runes := 0
		for offset, r := range string(d.Text) {
			if runes%runesPerMark == 0 {
				d.marks = append(d.marks, offset)
			}
			runes++
			if r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' { // yaml.v3 counts all of these.
				d.lineStarts = append(d.lineStarts, runes)
			}
		}
	}
	if line < 1 || line > len(d.lineStarts) {
		return len(d.Text)
	}
	runes := d.lineStarts[line-1] + max(column-1, 0)
	if runes/runesPerMark >= len(d.marks) {
		return len(d.Text)
	}
	offset := d.marks[runes/runesPerMark]
	for range runes % runesPerMark {
		_, size := utf8.DecodeRune(d.Text[offset:])
		offset += size
	}
	return offset
}

func (d *Document) end(n *yaml.Node, start int) int {
	if n.Kind == yaml.AliasNode {
		return min(len(d.Text), start+len("*")+len(n.Value))
	}
	if len(n.Content) > 0 {
		end := d.Span(n.Content[len(n.Content)-1]).End
		if IsFlow(n) {
			return d.afterClosingBracket(end)
		}
		return end
	}
	if n.Anchor != "" {
		start = d.after(start, '&') + len(n.Anchor)
	}
	switch {
	case n.Kind != yaml.ScalarNode:
		return d.afterClosingBracket(start)
	case n.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0:
		start += bytes.IndexAny(d.Text[start:], `"'`)
		end, _ := afterClosingQuote(d.Text, start+1, d.Text[start])
		return end
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		start = d.LineEnd(start)
	}
	// Folding changes only the space between words.
	for word := range strings.FieldsSeq(n.Value) {
		if i := bytes.Index(d.Text[start:], []byte(word)); i >= 0 {
			start += i + len(word)
		}
	}
	return start
}

func (d *Document) afterClosingBracket(offset int) int {
	for ; offset < len(d.Text); offset++ {
		switch d.Text[offset] {
		case '#':
			offset = d.LineEnd(offset)
		case ']', '}':
			return offset + 1
		}
	}
	return len(d.Text)
}

func afterClosingQuote[T string | []byte](text T, offset int, quote byte) (end int, closed bool) {
	for ; offset < len(text); offset++ {
		doubled := offset+1 < len(text) && text[offset+1] == quote
		switch c := text[offset]; {
		case quote == '"' && c == '\\', quote == '\'' && c == quote && doubled:
			offset++
		case c == quote:
			return offset + 1, true
		}
	}
	return len(text), false
}

// TextOrigin returns where a scalar's text begins, for errors in a file that is embedded as one.
func (d *Document) TextOrigin(n *yaml.Node) textfile.Position {
	if n.Style&yaml.LiteralStyle == 0 {
		return d.At(n)
	}
	text := d.Text[d.offsetOf(n.Line+1, 1):]
	// The first line with anything on it sets the indent.
	first := len(text) - len(bytes.TrimLeft(text, " \r\n"))
	return d.position(n.Line+1, first-bytes.LastIndexByte(text[:first], '\n'))
}
