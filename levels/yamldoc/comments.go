package yamldoc

import (
	"bytes"
	"iter"
	"strings"

	"gopkg.in/yaml.v3"
)

// marks yields a line's brackets that are outside quotes. It ends with the "#"
// of a comment, or a quote that stays open.
func marks(line string) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		valueMayStart := true
		for i := 0; i < len(line); i++ {
			switch c := line[i]; {
			case c == '#' && (i == 0 || line[i-1] <= ' '):
				yield(i, c)
				return
			case isQuote(c) && valueMayStart:
				end, closed := afterClosingQuote(line, i+1, c)
				if !closed {
					yield(i, c)
					return
				}
				i, valueMayStart = end-1, false
			case strings.IndexByte("[]{}", c) >= 0 && !yield(i, c):
				return
			case c > ' ':
				valueMayStart = strings.IndexByte("[{,:-", c) >= 0
			}
		}
	}
}

// Comment returns the comment that ends a line, from its "#" on, or nothing.
func Comment(line string) string {
	for i, c := range marks(line) {
		if c == '#' {
			return strings.TrimRight(line[i:], "\r\n")
		}
	}
	return ""
}

// Block is the whole lines of a key and its value, or of an item in a list of dashes.
type Block struct {
	// Above is the comments and blank lines that lead up to it.
	Above, Lines Span
	// Indent is that of its key or dash.
	Indent int
}

// Blocks divides the lines of a collection without brackets, which lie within a span, among its keys or items.
// What is left at the end of the span is comments and blank lines.
func (d *Document) Blocks(n *yaml.Node, within Span) []Block {
	var blocks []Block
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 1 {
			continue
		}
		start := d.offsetOf(child.Line, 1)
		if n.Kind == yaml.SequenceNode {
			start = d.dashLine(d.offsetOf(child.Line, child.Column))
		}
		blocks = append(blocks, Block{Lines: Span{start, within.End}, Indent: indentOf(d.Text[start:])})
	}
	above := within.Start
	for i := range blocks {
		b := &blocks[i]
		if i+1 < len(blocks) {
			b.Lines.End = blocks[i+1].Lines.Start
		}
		// A comment that is indented further than the key or dash is part of the block.
		for b.Lines.End > b.Lines.Start {
			last := d.LineStart(b.Lines.End - 1)
			line := d.Text[last:b.Lines.End]
			if content := bytes.TrimSpace(line); len(content) > 0 && (content[0] != '#' || indentOf(line) > b.Indent) {
				break
			}
			b.Lines.End = last
		}
		b.Above, above = Span{min(above, b.Lines.Start), b.Lines.Start}, b.Lines.End
	}
	return blocks
}

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " ")) }

// Slice returns the text of a span.
func (d *Document) Slice(s Span) string { return string(d.Text[s.Start:s.End]) }
