package yamldoc

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
)

// Patch collects changes to a document's text. Every byte that no change names
// stays as it is. New text uses "\n", and gets the document's own line ends.
type Patch struct {
	doc     *Document
	splices []splice
}

type splice struct {
	Span
	text string
}

// NewPatch starts with no changes.
func (d *Document) NewPatch() *Patch { return &Patch{doc: d} }

// Replace puts text in place of a span.
func (p *Patch) Replace(s Span, text string) { p.splices = append(p.splices, splice{s, text}) }

// Insert adds text at an offset, after any that was inserted there before.
func (p *Patch) Insert(offset int, text string) { p.Replace(Span{offset, offset}, text) }

// InsertLines adds whole lines at the start of a line or at the end of the text.
func (p *Patch) InsertLines(offset int, lines string) {
	if offset > 0 && p.doc.Text[offset-1] != '\n' {
		lines = "\n" + strings.TrimSuffix(lines, "\n")
	}
	p.Insert(offset, lines)
}

// Own returns a key that a mapping spells itself, and its value, with no alias resolved.
func Own(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	for i := 0; i < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, name) {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}

// Set gives a mapping's key a value. That is spelled on one line or, outside brackets, on the lines after a "\n".
// A new key follows the key named after, or else goes first. The mapping must not be empty.
func (p *Patch) Set(mapping *yaml.Node, name, text, after string) {
	d, first := p.doc, mapping.Content[0]
	indent, gap := strings.Repeat(" ", first.Column-1), " "
	if strings.HasPrefix(text, "\n") {
		text, gap = strings.ReplaceAll(text, "\n", "\n"+indent), ""
	}
	if key, value := Own(mapping, name); key != nil {
		span := d.Span(value)
		if value.Line != key.Line || span.Start == span.End || gap == "" {
			span.Start, text = d.after(d.Span(key).End, ':'), gap+text
		}
		p.Replace(Span{span.Start, max(span.Start, span.End)}, text)
		return
	}
	pair := QuoteKey(name) + ":" + gap + text
	switch _, before := Own(mapping, after); {
	case before == nil && IsFlow(mapping):
		p.Insert(d.Span(first).Start, pair+", ")
	case before == nil:
		p.Insert(d.Span(first).Start, pair+"\n"+indent)
	case IsFlow(mapping):
		p.Insert(d.Span(before).End, ", "+pair)
	default:
		p.InsertLines(d.NextLine(d.Span(before).End), indent+pair+"\n")
	}
}

// Remove takes keys, with their values, out of a mapping. At least one other must stay.
func (p *Patch) Remove(mapping *yaml.Node, keys []*yaml.Node) {
	d, anyKept := p.doc, false
	for i := 0; i < len(mapping.Content); i += 2 {
		if !slices.Contains(keys, mapping.Content[i]) {
			anyKept = true
			continue
		}
		start, end := d.Span(mapping.Content[i]).Start, d.Span(mapping.Content[i+1]).End
		switch line := d.LineStart(start); {
		case !IsFlow(mapping) && len(bytes.TrimSpace(d.Text[line:start])) == 0:
			p.Replace(Span{line, d.NextLine(end)}, "")
		case anyKept:
			p.Replace(Span{d.Span(mapping.Content[i-1]).End, end}, "")
		case i+2 < len(mapping.Content):
			p.Replace(Span{start, d.Span(mapping.Content[i+2]).Start}, "")
		}
	}
}

// ItemLines returns the whole lines of an item in a list of dashes, and the dash with its indent.
func (d *Document) ItemLines(item *yaml.Node) (lines Span, dash string) {
	span := d.Span(item)
	start := d.dashLine(span.Start)
	return Span{start, d.NextLine(span.End)}, string(d.Text[start:d.after(start, '-')]) + " "
}

// dashLine returns the start of the line that has the dash of the item at an offset.
func (d *Document) dashLine(item int) int {
	start := d.LineStart(item)
	for start > 0 && !bytes.HasPrefix(bytes.TrimLeft(d.Text[start:item], " "), []byte("-")) {
		start = d.LineStart(start - 1)
	}
	return start
}

// Apply returns the changed text. Of changes that overlap, the first counts.
func (p *Patch) Apply() []byte { return p.ApplyTo(Span{0, len(p.doc.Text)}) }

// ApplyTo is Apply for a part of the text, outside of which changes do not count.
func (p *Patch) ApplyTo(part Span) []byte {
	slices.SortStableFunc(p.splices, func(a, b splice) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	source, lineEnd := p.doc.Text[:part.End], textfile.LineEnd(p.doc.Text)
	text, done := make([]byte, 0, part.End-part.Start), part.Start
	for _, s := range p.splices {
		if s.Start < done || s.End > part.End {
			continue
		}
		text = append(text, source[done:s.Start]...)
		text = append(text, strings.ReplaceAll(s.text, "\n", lineEnd)...)
		done = s.End
	}
	return append(text, source[done:]...)
}
