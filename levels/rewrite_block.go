package levels

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/yamldoc"
	"retake/sim"
)

// block is a top-level key whose value takes lines of its own, or one line where the file is in brackets.
type block struct {
	key, header string
	lines       []string
	inline      func() string
}

func (b block) String() string {
	if len(b.lines) == 0 {
		return ""
	}
	return b.key + ":" + b.header + "\n  " + strings.Join(b.lines, "\n  ") + "\n\n"
}

// block writes a key's value afresh. A new key goes before the entities, and an empty one goes away.
func (r Rewriter) block(b block) {
	d := r.doc
	key, value := yamldoc.Own(d.Root, b.key)
	switch {
	case yamldoc.IsFlow(d.Root):
		r.patch.Set(d.Root, b.key, b.inline(), "size")
	case key != nil:
		lines := yamldoc.Span{Start: d.LineStart(d.Span(key).Start), End: d.NextLine(d.Span(value).End)}
		if len(b.lines) == 0 && d.LineEnd(lines.End) == lines.End {
			lines.End = d.NextLine(lines.End)
		}
		r.patch.Replace(lines, strings.TrimSuffix(b.String(), "\n"))
	default:
		r.patch.InsertLines(r.beforeEntities(), b.String())
	}
}

// beforeEntities is the start of the `entities` key and of the comments on top of it, or else the file's end.
func (r Rewriter) beforeEntities() int {
	d := r.doc
	key, _ := yamldoc.Own(d.Root, "entities")
	if key == nil {
		return len(d.Text)
	}
	start := d.LineStart(d.Span(key).Start)
	for start > 0 && d.Text[d.LineStart(start-1)] == '#' {
		start = d.LineStart(start - 1)
	}
	return start
}

// Materials changes only the entries that differ, unless one has gone or the table is on one line.
func (r Rewriter) Materials(before, after sim.Materials) {
	was, is := materialEntries(before), materialEntries(after)
	if slices.Equal(was, is) {
		return
	}
	_, table := yamldoc.Own(r.doc.Root, "materials")
	sameCell := func(a, b sim.Material) bool { return a.Cell == b.Cell }
	kept := len(after) >= len(before) && slices.EqualFunc(before, after[:len(before)], sameCell)
	if !kept || len(before) == 0 || table == nil || len(table.Content) != 2*len(before) || yamldoc.IsFlow(table) {
		r.block(materialsBlock(after))
		return
	}
	var entry yamldoc.Span
	for i := range before {
		entry = yamldoc.Span{Start: r.doc.Span(table.Content[2*i]).Start, End: r.doc.Span(table.Content[2*i+1]).End}
		if was[i] != is[i] {
			r.patch.Replace(entry, is[i])
		}
	}
	for _, added := range is[len(was):] {
		r.patch.InsertLines(r.doc.NextLine(entry.End), strings.Repeat(" ", table.Content[0].Column-1)+added+"\n")
	}
}

func (r Rewriter) terrain(before, after *sim.Level) {
	_, rows := yamldoc.Own(r.doc.Root, "terrain")
	switch {
	case before.Terrain.Equal(after.Terrain):
	case rows != nil && rows.Style&yaml.LiteralStyle != 0 && !before.Terrain.Empty() && !after.Terrain.Empty():
		r.rows(rows, before.Terrain, after.Terrain)
	default:
		r.block(terrainBlock(after.Terrain))
	}
}

// rows changes only the lines whose cells differ, and keeps each as wide as it was.
func (r Rewriter) rows(n *yaml.Node, before, after sim.Terrain) {
	d, lines := r.doc, terrainLines(n.Value)
	indent := strings.Repeat(" ", d.TextOrigin(n).Column-1)
	start := d.NextLine(d.Span(n).Start)
	for y := after.Bounds().Dy() - 1; y >= len(lines); y-- {
		r.patch.Insert(start, indent+rowText(after, y, len(lines[0]))+"\n")
	}
	for i, line := range lines {
		if y := len(lines) - 1 - i; before.Row(y) != after.Row(y) {
			r.patch.Replace(yamldoc.Span{Start: start, End: d.LineEnd(start)}, indent+rowText(after, y, len(line)))
		}
		start = d.NextLine(start)
	}
}

// pictures rewrites only the lines between those that stay at the list's start and end.
func (r Rewriter) pictures(before, after []sim.Picture) {
	key, list := yamldoc.Own(r.doc.Root, "pictures")
	switch {
	case slices.Equal(before, after):
	case key == nil || len(after) == 0:
		r.block(picturesBlock(after))
	case len(before) == 0 || yamldoc.IsFlow(list) || list.Kind != yaml.SequenceNode:
		r.patch.Set(r.doc.Root, "pictures", formatList(after, formatPicture), "size")
	default:
		items := list.Content
		last, dash := r.doc.ItemLines(items[len(items)-1])
		end := last.End
		for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
			before, after, items = before[1:], after[1:], items[1:]
		}
		for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
			kept, _ := r.doc.ItemLines(items[len(before)-1])
			before, after, end = before[:len(before)-1], after[:len(after)-1], kept.Start
		}
		for i, item := range items[:len(before)] {
			if lines, _ := r.doc.ItemLines(item); i >= len(after) {
				r.patch.Replace(lines, "")
			} else if before[i] != after[i] {
				r.patch.Replace(r.doc.Span(item), formatPicture(after[i]))
			}
		}
		for _, added := range after[min(len(before), len(after)):] {
			r.patch.InsertLines(end, dash+formatPicture(added)+"\n")
		}
	}
}
