package merge

import (
	"slices"
	"strings"

	"retake/levels/yamldoc"
)

// merger merges texts from the outside in, and takes apart only what both sides have changed.
type merger struct {
	rules    Rules
	favoured Side
	// changes holds the path of each entry that was taken from one side, and disputed those that are conflicts even so.
	changes  []string
	disputed map[string]bool
	parsed   map[source]*entry
}

// entry merges a key with its value, an item of a list, or the whole file. An empty text is one that is absent.
func (m *merger) entry(path string, place place, texts Versions[string]) string {
	if texts.Ours == texts.Theirs {
		return texts.Ours
	}
	if side, conflict := Winner(texts, m.favoured); !conflict {
		return texts.Of(m.unlessDisputed(path, side))
	}
	if texts.Ours == "" || texts.Theirs == "" || texts.Base == "" && place.isItem() && !m.rules.Blend {
		return texts.Of(m.favoured)
	}
	v := Map(texts, func(text string) *entry { return m.parse(source{text, place}) })
	if v.Base == nil || v.Ours == nil || v.Theirs == nil {
		return texts.Of(m.favoured)
	}
	if alike, ok := collections(v); ok {
		return m.collection(path, alike)
	}
	if v.Ours.isText() && v.Theirs.isText() && (v.Base.isText() || v.Base.shape == nothing) {
		rows := Map(v, (*entry).rows)
		switch {
		case strings.EqualFold(path, gridPath):
			return m.around(v, v.Ours.spellRows(mergeGrid(rows, m.favoured)))
		case m.rules.Blend && v.Ours.isLiteral() && v.Theirs.isLiteral():
			return m.around(v, v.Ours.spellRows(unite(rows)))
		}
	}
	side, _ := Winner(Map(v, func(e *entry) string { return meaning(e.node) }), m.favoured)
	side = m.unlessDisputed(path, side)
	switch {
	case v.Ours.isInline() && v.Theirs.isInline():
		return m.around(v, v.Of(side).body)
	case commentLines(texts.Of(side.Other()), 0, texts.Base+texts.Of(side)) != "": // A new comment would be lost.
		return texts.Of(m.favoured)
	}
	return texts.Of(side)
}

func childPath(path, key string) string { return path + "\n" + key }

func (m *merger) unlessDisputed(path string, side Side) Side {
	m.changes = append(m.changes, path)
	if m.disputed[path] {
		return m.favoured
	}
	return side
}

// around puts a merged value between its merged key and comments.
func (m *merger) around(v Versions[*entry], body string) string {
	return mergeComments(Map(v, func(e *entry) string { return e.head })) + body +
		mergeComments(Map(v, func(e *entry) string { return e.tail }))
}

func (m *merger) collection(path string, v Versions[*entry]) string {
	children := Map(v, func(e *entry) []child { return e.children })
	children = Map(children, func(side []child) []child { return followRenames(v.Base.children, side) })
	keys := Map(children, func(children []child) (keys []string) {
		for _, c := range children {
			keys = append(keys, c.key)
		}
		return keys
	})
	byKey := Map(children, func(children []child) map[string]child {
		byKey := make(map[string]child, len(children))
		for _, c := range children {
			byKey[c.key] = c
		}
		return byKey
	})
	leader := Ours // Only in a list of names, such as a project's levels, does the order mean something.
	if v.Ours.holdsNames() {
		leader = m.favoured
	}
	merged := *v.Ours
	merged.children, merged.indent = nil, Pick(Map(v, func(e *entry) int { return e.indent }), Ours)
	for _, key := range mergeOrder(keys, leader) {
		c := Map(byKey, func(byKey map[string]child) child { return byKey[key] })
		text := m.entry(childPath(path, key), merged.childPlace(), Map(c, func(c child) string { return c.text }))
		above := Map(c, func(c child) string { return c.above })
		if text != "" && c.Base.text != "" && (c.Ours.text == "" || c.Theirs.text == "") { // It stays, though deleted.
			above.Base = ""
		}
		merged.children = append(merged.children, child{above: mergeComments(above), text: text})
	}
	return m.around(v, merged.spellChildren())
}

// followRenames gives an item the key of one in the base that has gone, and differed only in its id.
func followRenames(base, side []child) []child {
	inBase, inSide := map[string]bool{}, map[string]bool{}
	for _, c := range side {
		inSide[c.key] = true
	}
	gone := map[string]string{}
	for _, c := range base {
		inBase[c.key] = true
		if !inSide[c.key] && c.id != nil {
			gone[c.meaningWithoutID()] = c.key
		}
	}
	side = slices.Clone(side)
	for i, c := range side {
		if inBase[c.key] || c.id == nil {
			continue
		}
		if key, renamed := gone[c.meaningWithoutID()]; renamed {
			side[i].key = key
			delete(gone, c.meaningWithoutID())
		}
	}
	return side
}

// mergeComments merges text that holds no value. It never conflicts: the comments of both sides stay.
func mergeComments(v Versions[string]) string {
	if side, conflict := Winner(v, Ours); !conflict {
		return v.Of(side)
	}
	lines := Map(v, func(text string) []string { return slices.Collect(strings.Lines(text)) })
	if !slices.ContainsFunc(slices.Concat(lines.Ours, lines.Theirs), func(line string) bool {
		return !isComment(line) || !strings.HasSuffix(line, "\n")
	}) {
		return strings.Join(unite(lines), "")
	}
	text := v.Ours
	for _, line := range lines.Theirs {
		comment := yamldoc.Comment(line)
		if strings.Contains(v.Base, comment) || strings.Contains(text, comment) {
			continue
		}
		end := strings.LastIndexByte(text, '\n')
		if end < 0 { // Ours has no room for a comment, and so has none.
			return v.Theirs
		}
		text = text[:end] + " " + comment + text[end:]
	}
	return text
}

// isComment is true of a blank line too.
func isComment(line string) bool {
	content := strings.TrimSpace(line)
	return content == "" || content[0] == '#'
}
