package replay

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/yamldoc"
)

// list is the takes, alternatives or bookmarks in a head's text, and the values that are to replace them.
type list[T any] struct {
	doc *yamldoc.Document
	key string
	// block is nil where the text lacks the key, which then goes at insertAt.
	block    *yamldoc.Block
	insertAt int
	// items is empty unless the list is written with dashes.
	items []*item[T]

	want []T
	// origins holds the item that each of those continues, or nil.
	origins []*item[T]
}

type item[T any] struct {
	yamldoc.Block
	node      *yaml.Node
	value     T
	continued bool
}

// findList takes the values that the text holds, in its order.
func findList[T any](d *yamldoc.Document, key string, was, want []T) *list[T] {
	l := &list[T]{doc: d, key: key, insertAt: len(d.Text), want: want, origins: make([]*item[T], len(want))}
	keyNode, value := yamldoc.Own(d.Root, key)
	if keyNode == nil {
		return l
	}
	l.block = &d.Blocks(d.Root, yamldoc.Span{End: len(d.Text)})[slices.Index(d.Root.Content, keyNode)/2]
	if value.Kind == yaml.SequenceNode && !yamldoc.IsFlow(value) {
		for i, block := range d.Blocks(value, l.valueLines()) {
			l.items = append(l.items, &item[T]{Block: block, node: value.Content[i], value: was[i]})
		}
	}
	return l
}

func (l *list[T]) valueLines() yamldoc.Span {
	return yamldoc.Span{Start: l.doc.NextLine(l.block.Lines.Start), End: l.block.Lines.End}
}

// start is where a list that comes before this one can be put.
func (l *list[T]) start() int {
	if l.block == nil || l.block.Above.Start == 0 {
		return l.insertAt
	}
	return l.block.Above.Start
}

// pairItems finds the origins of the wanted values by each likeness in turn, the surest first.
func pairItems[T any](lists []*list[T], likenesses ...func(key string, value T) string) {
	for _, likeness := range likenesses {
		unpaired := map[string][]*item[T]{}
		for _, l := range lists {
			for _, old := range l.items {
				if !old.continued {
					like := likeness(l.key, old.value)
					unpaired[like] = append(unpaired[like], old)
				}
			}
		}
		for _, l := range lists {
			for i, value := range l.want {
				if l.origins[i] != nil {
					continue
				}
				if like := likeness(l.key, value); len(unpaired[like]) > 0 {
					l.origins[i], unpaired[like] = unpaired[like][0], unpaired[like][1:]
					l.origins[i].continued = true
				}
			}
		}
	}
}

// rewrite puts the wanted values in place of the list. The comments of an item that has gone stay where it was.
func (l *list[T]) rewrite(patch *yamldoc.Patch, format func(T) string, change func(*item[T], T) string) {
	d, indent := l.doc, itemIndent
	if l.block == nil && len(l.want) == 0 {
		return
	}
	if len(l.items) > 0 {
		indent = strings.Repeat(" ", l.items[0].Indent)
	}
	staying := map[*item[T]]bool{}
	for _, old := range l.origins {
		staying[old] = true
	}
	orphans, orphansAbove := "", map[*item[T]]string{}
	for _, old := range l.items {
		switch {
		case staying[old]:
			orphansAbove[old], orphans = orphans, ""
		case !old.continued:
			orphans += commentLines(d.Text[old.Above.Start:old.Lines.End], "")
		}
	}
	var unindentedText strings.Builder
	for i, old := range l.origins {
		if old == nil {
			unindentedText.WriteString(format(l.want[i]))
		} else {
			unindentedText.WriteString(orphansAbove[old] + unindented(old.Indent, d.Slice(old.Above)) + change(old, l.want[i]))
		}
	}
	text := indented(indent, unindentedText.String()+orphans)
	if l.block == nil {
		patch.Insert(l.insertAt, "\n"+l.key+":\n"+text)
		return
	}
	if len(l.items) > 0 {
		keyLine := yamldoc.Span{Start: l.block.Lines.Start, End: l.valueLines().Start}
		rest := yamldoc.Span{Start: l.items[len(l.items)-1].Lines.End, End: l.block.Lines.End}
		text = d.Slice(keyLine) + text + d.Slice(rest)
	} else {
		text = l.key + ":\n" + commentLines([]byte(d.Slice(l.block.Lines)), indent) + text
	}
	if text == l.key+":\n" && strings.TrimSpace(d.Slice(l.block.Above)) == "" {
		patch.Replace(yamldoc.Span{Start: l.block.Above.Start, End: l.block.Lines.End}, "")
	} else {
		patch.Replace(l.block.Lines, text)
	}
}
