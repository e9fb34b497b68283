package merge

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/yamldoc"
	"retake/sim"
)

var numberedID = regexp.MustCompile(`^(.+)-\d+$`)

// renumbered returns their text with another id for each entity that is new on both sides, under an id of the form
// that the editor makes up, such as `crate-2`. Those are two entities. Their links to it follow.
func renumbered(documents Versions[*yamldoc.Document], theirText string) (text string, notes []string) {
	byID := Map(documents, func(d *yamldoc.Document) map[string]*yaml.Node {
		byID := map[string]*yaml.Node{}
		for _, entity := range entitiesOf(d) {
			byID[textOf(entity, idKey)] = entity
		}
		return byID
	})
	newIDs, taken := map[string]string{}, map[string]bool{}
	for _, entity := range entitiesOf(documents.Theirs) {
		id := textOf(entity, idKey)
		match, ours := numberedID.FindStringSubmatch(id), byID.Ours[id]
		if match == nil || byID.Base[id] != nil || ours == nil || placeOf(ours) == placeOf(entity) {
			continue
		}
		free := id
		for n := 1; taken[free] || byID.Base[free] != nil || byID.Ours[free] != nil || byID.Theirs[free] != nil; n++ {
			free = fmt.Sprintf("%s-%d", match[1], n)
		}
		newIDs[id], taken[free] = free, true
		notes = append(notes, fmt.Sprintf("both sides added a %q, in different places; theirs is now %q", id, free))
	}
	if len(newIDs) == 0 {
		return theirText, nil
	}
	return withNewIDs(documents.Theirs, newIDs), notes
}

// keysWithoutIDs are those of an entity whose values only happen to read like an id.
var keysWithoutIDs = []string{"kind", "note", "text", "sprite"}

// withNewIDs renames entities, and the links to them.
func withNewIDs(d *yamldoc.Document, newIDs map[string]string) string {
	patch := d.NewPatch()
	var rename func(n *yaml.Node, prefix string)
	rename = func(n *yaml.Node, prefix string) {
		link, isLink := strings.CutPrefix(n.Value, prefix)
		id, _, _ := strings.Cut(link, sim.MemberSeparator)
		if n.Kind == yaml.ScalarNode && isLink && newIDs[id] != "" {
			patch.Replace(d.Span(n), strings.Replace(d.Slice(d.Span(n)), id, newIDs[id], 1))
		}
		for i, inner := range n.Content {
			switch {
			case n.Kind != yaml.MappingNode:
				rename(inner, prefix)
			case i%2 == 0 || slices.Contains(keysWithoutIDs, strings.ToLower(n.Content[i-1].Value)):
			case strings.EqualFold(n.Content[i-1].Value, "set"): // A plain id there is that of a prefab's member.
				rename(inner, sim.Outside)
			default:
				rename(inner, prefix)
			}
		}
	}
	for _, entity := range entitiesOf(d) {
		rename(entity, "")
	}
	return string(patch.Apply())
}

func valueOf(n *yaml.Node, key string) *yaml.Node {
	if n.Kind == yaml.MappingNode {
		if _, value := yamldoc.Own(n, key); value != nil {
			return value
		}
	}
	return &yaml.Node{}
}

func entitiesOf(d *yamldoc.Document) []*yaml.Node { return valueOf(d.Root, "entities").Content }

func textOf(n *yaml.Node, key string) string { return valueOf(n, key).Value }

func placeOf(entity *yaml.Node) string { return meaning(valueOf(entity, "at")) }
