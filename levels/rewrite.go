package levels

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// patched returns the file's bytes, changed as little as it takes to hold another
// level: comments, blank lines, spelling and line ends stay. The result is read
// back, and is nil where the layout cannot be patched.
func (f *File) patched(level *sim.Level) []byte {
	if level.Equal(f.Level) {
		return f.Data
	}
	origin := textfile.Position{File: f.Path}
	d, err := yamldoc.Parse(origin, f.Data)
	if err != nil {
		return nil
	}
	// Changing what an anchor names changes its aliases too, so a second try spells them out.
	for _, expandAliases := range []bool{false, true} {
		r := rewriter{d, d.NewPatch(), expandAliases}
		r.settings(f.Level, level)
		r.terrain(f.Level, level)
		r.pictures(f.Level.Scenery.Pictures, level.Scenery.Pictures)
		r.entities(f.Level.Entities, level.Entities)
		text := r.patch.Apply()
		if json.Valid(d.Text) && !json.Valid(text) { // What wrote JSON may well read it again.
			if patched, err := yamldoc.Parse(origin, text); err == nil {
				text = patched.QuotedAsJSON()
			}
		}
		text = append([]byte(textfile.KeptByteOrderMark(f.Data)), text...)
		if again, err := ParseWith(level.Kinds, origin, text); err == nil && again.Level.Equal(level) {
			return text
		}
	}
	return nil
}

type rewriter struct {
	doc           *yamldoc.Document
	patch         *yamldoc.Patch
	expandAliases bool
}

// update changes the keys of a mapping whose values differ.
func (r rewriter) update(mapping *yaml.Node, before, after []setting) {
	previous := ""
	for i, s := range after {
		key, value := yamldoc.Own(mapping, s.key)
		if s.text != before[i].text || key != nil && r.expandAliases && hasAlias(value) {
			r.patch.Set(mapping, s.key, s.text, previous)
		}
		if key != nil {
			previous = s.key
		}
	}
}

func hasAlias(n *yaml.Node) bool {
	return n.Kind == yaml.AliasNode || slices.ContainsFunc(n.Content, hasAlias)
}

func (r rewriter) settings(before, after *sim.Level) {
	quote := yamldoc.QuoteProse
	if yamldoc.IsFlow(r.doc.Root) {
		quote = yamldoc.Quote
	}
	if _, tuning := yamldoc.Own(r.doc.Root, "tuning"); tuning != nil && len(tuning.Content) > 0 {
		r.update(tuning, tuningSettings(before.Tuning), tuningSettings(after.Tuning))
		retuned := *before
		retuned.Tuning = after.Tuning
		before = &retuned
	}
	stated := levelSettings(before, quote)
	stated[0].text = r.statedVersion()
	r.update(r.doc.Root, stated, levelSettings(after, quote))
}

// statedVersion need not be the format that the file's level takes.
func (r rewriter) statedVersion() string {
	version := 1
	if _, n := yamldoc.Own(r.doc.Root, "version"); n != nil {
		version, _ = r.doc.Integer(n, "version", 1, FormatVersion) // The file has been read before.
	}
	return strconv.Itoa(version)
}

func (r rewriter) entities(before, after []*sim.Entity) {
	key, list := yamldoc.Own(r.doc.Root, "entities")
	if len(before) == 0 {
		r.firstEntities(key, list, after)
		return
	}
	if list == nil || list.Kind != yaml.SequenceNode {
		return
	}
	items := slices.DeleteFunc(slices.Clone(list.Content), yamldoc.IsNull)
	successors, added := pairEntities(before, after)
	if yamldoc.IsFlow(list) && (len(after) != len(before) || slices.Contains(successors, nil)) {
		r.patch.Replace(r.doc.Span(list), bracketedEntities(after))
		return
	}
	for i, item := range items {
		if len(added[i]) > 0 {
			lines, dash := r.doc.ItemLines(item)
			r.patch.InsertLines(lines.Start, entityLines(dash, added[i]))
		}
		switch next := successors[i]; {
		case next == nil:
			lines, _ := r.doc.ItemLines(item)
			r.patch.Replace(lines, "")
		case next.Kind != before[i].Kind, r.expandAliases && hasMerge(item):
			r.patch.Replace(r.doc.Span(item), formatEntity(next))
		case r.expandAliases || !next.Equal(before[i]):
			r.update(item, entitySettings(before[i]), entitySettings(next))
		}
	}
	if last := added[len(items)]; len(last) > 0 {
		lines, dash := r.doc.ItemLines(items[len(items)-1])
		r.patch.InsertLines(lines.End, entityLines(dash, last))
	}
}

func hasMerge(mapping *yaml.Node) bool {
	key, _ := yamldoc.Own(mapping, "<<")
	return key != nil
}

func (r rewriter) firstEntities(key, list *yaml.Node, entities []*sim.Entity) {
	switch {
	case len(entities) == 0:
	case yamldoc.IsFlow(r.doc.Root):
		r.patch.Set(r.doc.Root, "entities", bracketedEntities(entities), "")
	case key == nil:
		r.patch.InsertLines(len(r.doc.Text), "entities:\n"+FormatEntities(entities))
	default:
		span := yamldoc.Span{Start: r.doc.Span(key).End, End: r.doc.Span(list).End}
		r.patch.Replace(span, ":")
		r.patch.InsertLines(r.doc.NextLine(span.End), FormatEntities(entities))
	}
}

func bracketedEntities(entities []*sim.Entity) string {
	lines := make([]string, len(entities))
	for i, e := range entities {
		lines[i] = "\n  " + formatEntity(e)
	}
	return "[" + strings.Join(lines, ",") + "\n ]"
}

// pairEntities says what became of each old entity (nil where it went), and
// which new ones stand before it; the last entry of added is the list's end. A
// new id in the place of a lost one is a rename.
func pairEntities(before, after []*sim.Entity) (successors []*sim.Entity, added [][]*sim.Entity) {
	oldPlace, survives := make(map[string]int, len(before)), make(map[string]bool, len(after))
	for i, e := range before {
		oldPlace[e.ID] = i
	}
	for _, e := range after {
		survives[e.ID] = true
	}
	successors, added = make([]*sim.Entity, len(before)), make([][]*sim.Entity, len(before)+1)
	next := 0
	for _, e := range after {
		place, known := oldPlace[e.ID]
		if !known {
			for i := next; i < len(before) && !survives[before[i].ID] && !known; i++ {
				place, known = i, before[i].Kind == e.Kind
			}
		}
		if known && place >= next {
			successors[place], next = e, place+1
		} else {
			added[next] = append(added[next], e)
		}
	}
	return successors, added
}
