package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// excerpt is the lines around a place, within those that open and close what holds them. It parses as that
// part of the document does, and takes no longer for a large file than for a small one.
type excerpt []line

// line is neither blank nor a comment. Its text has no line end.
type line struct {
	start int
	text  string
}

const (
	linesAround    = 12
	longestExcerpt = 32 << 10
)

func (l line) content() string { return strings.TrimLeft(l.text, " \t") }

func (l line) indent() int { return len(l.text) - len(l.content()) }

func (l line) isItem() bool { return strings.HasPrefix(l.content()+" ", "- ") }

func (l line) closes() bool { return l.content()[0] == ']' || l.content()[0] == '}' }

func (l line) opens() bool { return strings.HasSuffix(l.text, "[") || strings.HasSuffix(l.text, "{") }

// closesAround reports whether a line closes what holds another, or what that opens.
func (l line) closesAround(other line) bool {
	return l.closes() && (l.indent() < other.indent() || l.indent() == other.indent() && other.opens())
}

// depth is less for the line that a line belongs to. A dash or a closing bracket can have that line's indent.
func (l line) depth() int {
	if l.isItem() || l.closes() {
		return 2*l.indent() + 1
	}
	return 2 * l.indent()
}

func (d *Document) lineAt(start int) (l line, ok bool) {
	text := bytes.TrimRight(d.Text[start:d.NextLine(start)], " \t\r\n")
	content := bytes.TrimLeft(text, " \t")
	return line{start, string(text)}, len(content) > 0 && content[0] != '#'
}

// linesBefore yields the nearest first.
func (d *Document) linesBefore(offset int) iter.Seq[line] {
	return func(yield func(line) bool) {
		for offset > 0 {
			offset = d.LineStart(offset - 1)
			if l, ok := d.lineAt(offset); ok && !yield(l) {
				return
			}
		}
	}
}

// excerptAround takes the start of a line. It returns nil where the lines are too long.
func (d *Document) excerptAround(centre int) excerpt {
	var e excerpt
	for l := range d.linesBefore(d.NextLine(centre)) {
		if len(e) <= linesAround || l.depth() < e[len(e)-1].depth() {
			e = append(e, l)
		} else if e[len(e)-1].depth() == 0 {
			break
		}
	}
	slices.Reverse(e)
	near := len(e) + linesAround
	for start := d.NextLine(centre); start < len(d.Text); start = d.NextLine(start) {
		l, ok := d.lineAt(start)
		if !ok {
			continue
		}
		if len(e) < near || l.closesAround(e[len(e)-1]) {
			e = append(e, l)
		}
	}
	if len(e.text()) > longestExcerpt {
		return nil
	}
	return e
}

func (e excerpt) text() string {
	var text strings.Builder
	for _, l := range e {
		text.WriteString(l.text + "\n")
	}
	return text.String()
}

func (e excerpt) parse() error {
	// The anchor of an alias may be outside it.
	text := strings.NewReplacer(" *", " x", "[*", "[x").Replace(e.text())
	decoder := yaml.NewDecoder(bytes.NewReader(new(surrogates).mask([]byte(text))))
	for {
		if err := decoder.Decode(new(yaml.Node)); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// with returns a copy that has other text on a line.
func (e excerpt) with(i int, text string) excerpt {
	changed := slices.Clone(e)
	changed[i].text = text
	return changed
}

// irregularity counts the different steps by which lines are indented. None is no better than one.
func (e excerpt) irregularity() int {
	steps := map[int]bool{}
	for i := 1; i < len(e); i++ {
		if step := e[i].indent() - e[i-1].indent(); step > 0 {
			steps[step] = true
		}
	}
	return max(len(steps), 1)
}
