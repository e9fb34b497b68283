package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/yamldoc"
	"retake/timeline"
	"retake/timeline/script"
)

// rewriter changes the text of a head as little as it takes to hold another.
type rewriter struct {
	doc   *yamldoc.Document
	patch *yamldoc.Patch
	// respell writes every take and bookmark afresh, below its comments.
	respell bool
}

func rewriteHead(d *yamldoc.Document, was, want head, respell bool) string {
	r := rewriter{d, d.NewPatch(), respell}
	previous := ""
	for i, key := range settingKeys {
		if was.settings[i] != want.settings[i] {
			r.patch.Set(d.Root, key, want.settings[i], previous)
		}
		if own, _ := yamldoc.Own(d.Root, key); own != nil {
			previous = key
		}
	}
	takes := findList(d, "takes", was.takes, want.takes)
	alternatives := findList(d, "alternatives", was.alternatives, want.alternatives)
	top, _ := d.Mapping(d.Root, "") // It has been read before.
	bookmarks := findList(d, "bookmarks", (&reader{doc: d}).bookmarksAsWritten(top), want.bookmarks)
	alternatives.insertAt = bookmarks.start()
	takes.insertAt = alternatives.start()

	// A take's comments follow it from one list to the other.
	pairItems([]*list[timeline.Take]{takes, alternatives},
		func(key string, t timeline.Take) string { return key + formatTake(t) },
		func(_ string, t timeline.Take) string {
			return formatTake(timeline.Take{Character: t.Character, Inputs: t.Inputs})
		},
		func(key string, t timeline.Take) string { return fmt.Sprint(key, t.Character, t.Name) },
		func(key string, t timeline.Take) string { return fmt.Sprint(key, t.Character) },
	)
	pairItems([]*list[timeline.Bookmark]{bookmarks},
		func(_ string, b timeline.Bookmark) string { return formatBookmark(b) },
		func(_ string, b timeline.Bookmark) string { return b.Name },
		func(_ string, b timeline.Bookmark) string { return strconv.Itoa(b.Tick) },
	)
	if respell || !slices.EqualFunc(was.takes, want.takes, sameTake) {
		takes.rewrite(r.patch, formatTake, r.take)
	}
	if respell || !slices.EqualFunc(was.alternatives, want.alternatives, sameTake) {
		alternatives.rewrite(r.patch, formatTake, r.take)
	}
	if respell || !slices.Equal(was.bookmarks, want.bookmarks) {
		bookmarks.rewrite(r.patch, formatBookmark, r.bookmark)
	}
	return string(r.patch.Apply())
}

// bookmark returns an item's lines for another value, without the list's indent.
func (r rewriter) bookmark(old *item[timeline.Bookmark], next timeline.Bookmark) string {
	patch := r.doc.NewPatch()
	if r.respell || old.node.Kind != yaml.MappingNode {
		return commentLines(patch.ApplyTo(old.Lines), "") + formatBookmark(next)
	}
	if next.Tick != old.value.Tick {
		patch.Set(old.node, "tick", strconv.Itoa(next.Tick), "")
	}
	if next.Name != old.value.Name {
		patch.Set(old.node, "name", yamldoc.Quote(next.Name), "tick")
	}
	return unindented(old.Indent, string(patch.ApplyTo(old.Lines)))
}

// take does for a take what bookmark does.
func (r rewriter) take(old *item[timeline.Take], next timeline.Take) string {
	patch, sameInputs := r.doc.NewPatch(), next.Inputs.Equal(old.value.Inputs)
	key, inputs := yamldoc.Own(old.node, "inputs")
	literal := inputs != nil && inputs.Style&yaml.LiteralStyle != 0
	var lines yamldoc.Span
	if literal {
		span := r.doc.Span(inputs)
		lines = yamldoc.Span{Start: r.doc.NextLine(span.Start), End: r.doc.NextLine(span.End)}
	}
	inPlace := old.node.Kind == yaml.MappingNode && !yamldoc.IsFlow(old.node) && (literal || sameInputs)
	if r.respell || !inPlace && !sameTake(old.value, next) {
		patch.Replace(lines, "")
		return commentLines(patch.ApplyTo(old.Lines), "") + formatTakeWith(next, rewriteScript(inputs, next.Inputs))
	}
	if next.Name != old.value.Name {
		r.setOptional(patch, old.node, "name", yamldoc.QuoteProse(next.Name), next.Name == "", "character")
	}
	if next.Muted != old.value.Muted {
		after := "character"
		if name, _ := yamldoc.Own(old.node, "name"); name != nil {
			after = "name"
		}
		r.setOptional(patch, old.node, "muted", strconv.FormatBool(next.Muted), !next.Muted, after)
	}
	if !sameInputs {
		indent := key.Column + 1
		if text := strings.TrimLeft(r.doc.Slice(lines), "\n"); text != "" {
			indent = len(text) - len(strings.TrimLeft(text, " "))
		}
		patch.Replace(lines, indented(strings.Repeat(" ", indent), rewriteScript(inputs, next.Inputs)))
	}
	return unindented(old.Indent, string(patch.ApplyTo(old.Lines)))
}

// setOptional leaves out a key that has its default, unless its line holds the dash or a comment.
func (r rewriter) setOptional(patch *yamldoc.Patch, take *yaml.Node, name, text string, isDefault bool, after string) {
	if key, value := yamldoc.Own(take, name); key != nil && isDefault && key != take.Content[0] {
		lines := yamldoc.Span{Start: r.doc.LineStart(r.doc.Span(key).Start), End: r.doc.NextLine(r.doc.Span(value).End)}
		if commentLines([]byte(r.doc.Slice(lines)), "") == "" {
			patch.Replace(lines, "")
			return
		}
	}
	patch.Set(take, name, text, after)
}

// rewriteScript returns the text to put under a "|". The old script may be nil.
func rewriteScript(old *yaml.Node, inputs timeline.Inputs) string {
	text := ""
	if old != nil && old.Kind == yaml.ScalarNode && !yamldoc.IsNull(old) {
		text = strings.TrimRight(old.Value, " \t\n")
	}
	text = script.Rewrite(text, inputs)
	// The first line with text sets the indent of all.
	content := strings.TrimLeft(text, " \t\n")
	return strings.Repeat("\n", strings.Count(text[:len(text)-len(content)], "\n")) + content
}

func unindented(indent int, lines string) string {
	var text strings.Builder
	for line := range strings.Lines(lines) {
		text.WriteString(line[min(indent, len(line)-len(strings.TrimLeft(line, " "))):])
	}
	return text.String()
}
