package replay

import (
	"bytes"
	"cmp"
	"strings"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
)

// source is what a save keeps of the text that a replay was read from. Its lines end in LF.
type source struct {
	// head is all but `levels` and `recorded`. Where patchable is false, only its comments are of use.
	head      string
	patchable bool
	// beforeCopies, beforeBlock and end are the lines around the values of those two keys.
	beforeCopies, beforeBlock, end string

	byteOrderMark, lineEnd string
}

var newSource = source{
	beforeCopies: "\n# The level as it was recorded on, and the positions. Retake writes these.\nlevels:\n",
	beforeBlock:  "recorded: |\n",
	lineEnd:      "\n",
}

// sourceOf takes apart the document that data was parsed into.
func sourceOf(d *yamldoc.Document, data []byte) *source {
	s := newSource
	s.byteOrderMark, s.lineEnd = textfile.KeptByteOrderMark(data), textfile.LineEnd(d.Text)
	whole := yamldoc.Span{End: len(d.Text)}
	if yamldoc.IsFlow(d.Root) || d.Root.Column > 1 {
		s.head = commentLines(d.Text, "")
		return &s
	}
	lines := func(span yamldoc.Span) string {
		text := strings.ReplaceAll(d.Slice(span), "\r\n", "\n")
		if text != "" && !strings.HasSuffix(text, "\n") {
			return text + "\n"
		}
		return text
	}
	blocks := d.Blocks(d.Root, whole)
	var head strings.Builder
	head.WriteString(lines(blocks[0].Above))
	blocks[0].Above = yamldoc.Span{}
	for i, b := range blocks {
		value := d.NextLine(b.Lines.Start)
		remark := d.Slice(yamldoc.Span{Start: b.Lines.Start, End: value})
		if comment := yamldoc.Comment(remark); comment != "" {
			before := remark[:strings.LastIndex(remark, comment)]
			remark = before[len(strings.TrimRight(before, " \t")):] + comment
		} else {
			remark = ""
		}
		switch strings.ToLower(d.Root.Content[2*i].Value) {
		case "levels":
			s.beforeCopies = lines(b.Above) + "levels:" + remark + "\n" + commentLines(d.Text[value:b.Lines.End], "  ")
		case "recorded":
			s.beforeBlock = lines(b.Above) + "recorded: |" + remark + "\n"
			s.end = commentLines(d.Text[value:b.Lines.End], "")
		default:
			head.WriteString(lines(b.Above) + lines(b.Lines))
		}
	}
	s.end += lines(yamldoc.Span{Start: blocks[len(blocks)-1].Lines.End, End: whole.End})
	s.head, s.patchable = head.String(), true
	return &s
}

// commentLines gives each comment in some YAML, or in a script within it, a line of its own.
func commentLines(text []byte, indent string) string {
	var comments strings.Builder
	for line := range bytes.Lines(text) {
		mark := bytes.IndexByte(line, '#')
		if mark < 0 {
			continue
		}
		comment := yamldoc.Comment(string(line))
		if first := bytes.TrimSpace(line)[0]; '0' <= first && first <= '9' { // A script needs no space before its "#".
			comment = string(bytes.TrimRight(line[mark:], "\r\n"))
		}
		if comment != "" {
			comments.WriteString(indent + comment + "\n")
		}
	}
	return comments.String()
}

// WithTextOf returns the replay, to be saved as a change to another's text, whose comments it so keeps.
func (f *File) WithTextOf(other *File) *File {
	file := *f
	if other != nil {
		file.source = other.source
	}
	return &file
}

// Outline is the text that Encode gives, without the level copies and the packed block.
func (f *File) Outline() ([]byte, error) {
	s := cmp.Or(f.source, &newSource)
	head, err := s.headFor(f.head(), 0)
	return s.join(head, nil, nil), err
}

// WithOutline returns the replay, to be saved as a change to an outline, whose comments it so keeps.
func (f *File) WithOutline(outline []byte) (*File, error) {
	d, err := yamldoc.Parse(textfile.Position{File: f.Path}, outline)
	if err != nil {
		return nil, err
	}
	return f.WithTextOf(&File{source: sourceOf(d, outline)}), nil
}
