package importer

import (
	"cmp"
	"fmt"
	"strings"

	"retake/levels/importer/draft"
)

// notes gathers like remarks into one line with a count.
type notes struct {
	order  []remark
	counts map[remark]int
}

// remark reads "VERB 3 NOUNs REST".
type remark struct{ verb, noun, rest string }

func (n *notes) add(r remark, count int) {
	if n.counts == nil {
		n.counts = map[remark]int{}
	}
	if n.counts[r] == 0 {
		n.order = append(n.order, r)
	}
	n.counts[r] += count
}

func (n *notes) say(format string, args ...any) { n.add(remark{verb: fmt.Sprintf(format, args...)}, 1) }

func (n *notes) leftOut(count int, noun, format string, args ...any) {
	n.add(remark{"left out", noun, fmt.Sprintf(format, args...)}, count)
}

func (n *notes) unusedProperty(p draft.Property, owner string) {
	if p.Text != "" || len(p.Offsets)+len(p.References) > 0 {
		n.say("left out the property %q of %s", p.Name, owner)
	}
}

func (n *notes) lines() []string {
	lines := make([]string, len(n.order))
	for i, r := range n.order {
		switch count := n.counts[r]; {
		case r.noun == "":
			lines[i] = r.verb
		case count == 1:
			lines[i] = fmt.Sprintf("%s 1 %s %s", r.verb, r.noun, r.rest)
		default:
			lines[i] = fmt.Sprintf("%s %d %ss %s", r.verb, count, r.noun, r.rest)
		}
	}
	return lines
}

// called gives the label by which a mapping can pick something out, ready to go before "in layer".
func called(labels ...string) string {
	if label := strings.TrimSpace(cmp.Or(labels...)); label != "" {
		return fmt.Sprintf("%q ", label)
	}
	return ""
}

// guessed lists a verdict that neither the mapping nor our own name for the kind gave.
func (n *notes) guessed(count int, noun, label, layer string, v verdict) {
	if word := v.String(); v.source != user && squash(label) != squash(word) {
		rest := fmt.Sprintf("%sin layer %q as %s, %s", called(label), layer, word, evidence[v.source])
		n.add(remark{"took", noun, rest}, count)
	}
}
