package levels

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// patched returns the file's bytes, changed as little as it takes to hold another level, or nil.
func (f *File) patched(level *sim.Level) []byte {
	if level.StatesTheSame(f.Level) {
		return f.Data
	}
	change := func(r Rewriter) {
		before := levelSettings(f.Level, r.Quote)
		before[0].Text = r.statedVersion()
		r.Update(before, levelSettings(level, r.Quote))
		r.Materials(f.Level.OwnMaterials(), level.OwnMaterials())
		r.terrain(f.Level, level)
		r.pictures(f.Level.Scenery.Pictures, level.Scenery.Pictures)
		r.entities(f.Level.Entities, level.Entities)
	}
	return Rewrite(f.Data, change, func(text []byte) bool {
		again, err := Options{level.Shared, true}.Parse(textfile.Position{}, text)
		return err == nil && again.Level.StatesTheSame(level)
	})
}

// Rewrite changes a file's bytes in place: comments, blank lines, spelling and line ends
// stay. It returns nil where the layout cannot be patched so that readsBack accepts the result.
func Rewrite(data []byte, change func(Rewriter), readsBack func(text []byte) bool) []byte {
	d, err := yamldoc.Parse(textfile.Position{}, data)
	if err != nil || len(d.Root.Content) == 0 {
		return nil
	}
	// Changing what an anchor names changes its aliases too, so a second try spells them out.
	for _, respell := range []bool{false, true} {
		r := Rewriter{d, d.NewPatch(), respell}
		change(r)
		text := r.patch.Apply()
		if json.Valid(d.Text) && !json.Valid(text) { // What wrote JSON may well read it again.
			if patched, err := yamldoc.Parse(textfile.Position{}, text); err == nil {
				text = patched.QuotedAsJSON()
			}
		}
		text = append([]byte(textfile.KeptByteOrderMark(data)), text...)
		if readsBack(text) {
			return text
		}
	}
	return nil
}

// Rewriter collects the changes of one Rewrite.
type Rewriter struct {
	doc   *yamldoc.Document
	patch *yamldoc.Patch
	// respell writes out aliases and merge keys.
	respell bool
}

// Quote spells the text of one of the file's top keys.
func (r Rewriter) Quote(text string) string {
	if yamldoc.IsFlow(r.doc.Root) {
		return yamldoc.Quote(text)
	}
	return yamldoc.QuoteProse(text)
}

// Update changes those of the file's top keys that differ.
func (r Rewriter) Update(before, after []Setting) { r.update(r.doc.Root, before, after) }

// update changes the keys of a mapping. It reports false, and changes nothing, where that would leave it none.
func (r Rewriter) update(mapping *yaml.Node, before, after []Setting) bool {
	predecessors, lost := pairSettings(before, after)
	var removed []*yaml.Node
	for _, s := range lost {
		if key, _ := yamldoc.Own(mapping, s.Key); key != nil {
			removed = append(removed, key)
		}
	}
	if 2*len(removed) == len(mapping.Content) {
		return false
	}
	r.patch.Remove(mapping, removed)
	previous := ""
	for i, s := range after {
		was := predecessors[i]
		name := cmp.Or(was.Key, s.Key)
		key, value := yamldoc.Own(mapping, name)
		if key == nil {
			name = s.Key
		} else if name != s.Key {
			r.patch.Replace(r.doc.Span(key), yamldoc.QuoteKey(s.Key))
		}
		differs := was.Key == "" || was.flow() != s.flow() || key != nil && r.respell && hasAlias(value)
		if differs && (key == nil || was.Key == "" || !r.updateWithin(value, was, s)) {
			text := s.flow()
			if !yamldoc.IsFlow(mapping) {
				text = s.block()
			}
			r.patch.Set(mapping, name, text, previous)
		}
		if key != nil {
			previous = name
		}
	}
	return true
}

// updateWithin changes parts of a value, where its layout allows that.
func (r Rewriter) updateWithin(value *yaml.Node, was, is Setting) bool {
	switch {
	case was.within != nil && is.within != nil:
		return value.Kind == yaml.MappingNode && (!r.respell || !hasMerge(value)) && r.update(value, was.within, is.within)
	case value.Kind != yaml.SequenceNode:
		return false
	case was.entities != nil && is.entities != nil:
		r.entityList(value, was.entities, is.entities)
		return true
	case was.Items != nil && is.Items != nil && !yamldoc.IsFlow(value) && len(value.Content) == len(was.Items):
		r.items(value, was.Items, is.Items)
		return true
	}
	return false
}

// pairSettings finds what each key was before, if anything, and the keys that are gone. A
// new key is a lost one renamed if it has the same value, or if both hold further keys.
func pairSettings(before, after []Setting) (predecessors, lost []Setting) {
	predecessors, lost = make([]Setting, len(after)), slices.Clone(before)
	for _, matches := range []func(was, is Setting) bool{
		func(was, is Setting) bool { return was.Key == is.Key },
		func(was, is Setting) bool { return was.flow() == is.flow() },
		func(was, is Setting) bool { return was.within != nil && is.within != nil },
	} {
		for i, is := range after {
			if predecessors[i].Key != "" {
				continue
			}
			if j := slices.IndexFunc(lost, func(was Setting) bool { return matches(was, is) }); j >= 0 {
				predecessors[i] = lost[j]
				lost = slices.Delete(lost, j, j+1)
			}
		}
	}
	return predecessors, lost
}

// items rewrites a list of dashes. An item takes its comments with it when it moves, or is renamed in its place.
func (r Rewriter) items(list *yaml.Node, before, after []string) {
	first, dash := r.doc.ItemLines(list.Content[0])
	last, _ := r.doc.ItemLines(list.Content[len(list.Content)-1])
	whole := yamldoc.Span{Start: first.Start, End: last.End}
	blocks := r.doc.Blocks(list, whole)
	var text strings.Builder
	for i, item := range after {
		was := slices.Index(before, item)
		if was < 0 && i < len(before) && !slices.Contains(after, before[i]) {
			was = i
		}
		if was < 0 {
			text.WriteString(dash + yamldoc.QuoteProse(item) + "\n")
			continue
		}
		renaming := r.doc.NewPatch()
		if before[was] != item {
			renaming.Replace(r.doc.Span(list.Content[was]), yamldoc.QuoteProse(item))
		}
		lines := renaming.ApplyTo(yamldoc.Span{Start: blocks[was].Above.Start, End: blocks[was].Lines.End})
		text.WriteString(strings.TrimRight(strings.ReplaceAll(string(lines), "\r\n", "\n"), "\n") + "\n")
	}
	r.patch.Replace(whole, text.String())
}

func hasAlias(n *yaml.Node) bool {
	return n.Kind == yaml.AliasNode || slices.ContainsFunc(n.Content, hasAlias)
}

// statedVersion need not be the format that the file's level takes.
func (r Rewriter) statedVersion() string {
	version := 1
	if _, n := yamldoc.Own(r.doc.Root, "version"); n != nil {
		version, _ = r.doc.Integer(n, "version", 1, FormatVersion) // The file has been read before.
	}
	return strconv.Itoa(version)
}

func hasMerge(mapping *yaml.Node) bool {
	key, _ := yamldoc.Own(mapping, "<<")
	return key != nil
}
