package merge

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/yamldoc"
)

const idKey = "id"

// child is a key of a mapping with its value, or an item of a list.
type child struct {
	// key is the same in each version.
	key string
	// above is the comments and the space that lead up to it, without any comma.
	above, text string
	// id is the value in node that tells an item from the others, or nil.
	node, id *yaml.Node
}

func (c child) meaningWithoutID() string {
	rest := *c.node
	rest.Content = slices.DeleteFunc(slices.Clone(rest.Content), func(n *yaml.Node) bool { return n == c.id })
	return meaning(&rest)
}

// childrenOf leaves their text empty.
func (m *merger) childrenOf(n *yaml.Node) []child {
	var children []child
	seen := counter{}
	for i, item := range n.Content {
		switch id := m.idOf(item); {
		case n.Kind == yaml.MappingNode && i%2 == 1:
		case id != nil:
			children = append(children, child{key: seen.key(id.Value), node: item, id: id})
		default:
			children = append(children, child{key: seen.key(item.Value), node: item})
		}
	}
	return children
}

// splitBlock finds the children of a collection without brackets, and returns the span that they take.
func (m *merger) splitBlock(e *entry, d *yamldoc.Document, text string, place place) yamldoc.Span {
	blocks := d.Blocks(e.node, yamldoc.Span{Start: d.NextLine(0), End: len(text)})
	if place == wholeFile { // What is above the first key is about the file.
		blocks[0].Above.Start = blocks[0].Above.End
	}
	e.children, e.indent = m.childrenOf(e.node), blocks[0].Indent
	for i, b := range blocks {
		e.children[i].above = text[b.Above.Start:b.Above.End]
		e.children[i].text = indented(text[b.Lines.Start:b.Lines.End], -b.Indent)
	}
	return yamldoc.Span{Start: blocks[0].Above.Start, End: blocks[len(blocks)-1].Lines.End}
}

// splitFlow is splitBlock for a collection in brackets.
func (m *merger) splitFlow(e *entry, d *yamldoc.Document, text string) yamldoc.Span {
	e.children, e.flow = m.childrenOf(e.node), true
	if len(e.children) == 0 {
		end := d.Span(e.node).End - len("]")
		return yamldoc.Span{Start: end, End: end}
	}
	first := d.Span(e.node.Content[0]).Start
	body, nodesEach := yamldoc.Span{Start: first, End: first}, len(e.node.Content)/len(e.children)
	for i := range e.children {
		start := max(body.End, d.Span(e.node.Content[i*nodesEach]).Start)
		end := max(start, d.Span(e.node.Content[(i+1)*nodesEach-1]).End)
		e.children[i].above, e.children[i].text = strings.Replace(text[body.End:start], ",", "", 1), text[start:end]
		body.End = end
	}
	// The first needs space above it once another comes before it.
	e.children[0].above = " "
	if before := text[d.LineStart(first):first]; strings.TrimSpace(before) == "" {
		e.children[0].above = "\n" + before
	}
	return body
}

func (e *entry) childPlace() place {
	switch {
	case e.flow && e.shape == mapping:
		return flowMapping
	case e.flow:
		return flowList
	case e.shape == mapping:
		return blockMapping
	}
	return blockList
}

func (e *entry) holdsNames() bool {
	return e.shape == list && !slices.ContainsFunc(e.children, func(c child) bool { return c.id != nil })
}

// spellChildren returns the body. A child without text leaves only its comments.
func (e *entry) spellChildren() string {
	var body strings.Builder
	dash, comma := e.dashed, ""
	for _, c := range e.children {
		if !e.flow {
			text := indented(c.text, e.indent)
			if dash && text != "" && strings.TrimSpace(e.head) == "" {
				text, dash = "-"+strings.TrimPrefix(text, " "), false
			}
			body.WriteString(c.above + text)
			continue
		}
		if strings.TrimSpace(c.above) == "" && (comma == "" || c.text == "") {
			c.above = ""
		}
		if c.text != "" {
			c.above, comma = comma+c.above, ","
		}
		body.WriteString(c.above + c.text)
	}
	return body.String()
}

// collections returns versions that are all mappings or all lists, written in one style.
func collections(v Versions[*entry]) (alike Versions[*entry], ok bool) {
	model := v.Ours
	if model.shape < mapping || model.flow && v.Theirs.shape >= mapping && !v.Theirs.flow {
		model = v.Theirs
	}
	if model.shape < mapping {
		return v, false
	}
	alike = Map(v, func(e *entry) *entry { return e.inStyleOf(model) })
	return alike, alike.Base != nil && alike.Ours != nil && alike.Theirs != nil
}

// inStyleOf returns nil where the value is of another shape.
func (e *entry) inStyleOf(model *entry) *entry {
	if e.shape == model.shape && e.flow == model.flow {
		return e
	}
	styled := *model
	styled.children = slices.Clone(e.children)
	switch {
	case e.isInline() && e.node.Tag == "!!str" && model.holdsNames(): // One id can stand for a list of one.
		styled.children = []child{{key: counter{}.key(e.node.Value), text: e.body}}
	case e.shape != nothing && e.shape != model.shape:
		return nil
	}
	for i := range styled.children {
		c := &styled.children[i]
		switch {
		case model.flow && e.shape == list && !e.flow:
			c.above, c.text = " ", strings.TrimSpace(strings.TrimPrefix(c.text, "-"))
		case model.flow:
			c.above, c.text = " ", strings.TrimSpace(c.text)
		case model.shape == list:
			c.above, c.text = commentLines(c.above, model.indent, ""), "- "+c.text+"\n"
		default:
			c.above, c.text = commentLines(c.above, model.indent, ""), c.text+"\n"
		}
	}
	if !model.flow { // The comments beside its brackets go below it.
		styled.tail += commentLines(e.head+"\n"+e.tail, model.indent, model.head+model.body+model.tail)
	}
	return &styled
}

// commentLines gives a line of its own to each comment in a text that is not among the others.
func commentLines(text string, indent int, others string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		comment := yamldoc.Comment(line)
		if !strings.Contains(others, comment) {
			lines.WriteString(indented(comment+"\n", indent))
		}
	}
	return lines.String()
}
