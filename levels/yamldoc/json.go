package yamldoc

import (
	"encoding/json"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// QuotedAsJSON returns the text of a document in brackets, with JSON's quotes and escapes wherever it lacks them.
func (d *Document) QuotedAsJSON() []byte {
	patch := d.NewPatch()
	walk(d.Root, func(n *yaml.Node) {
		bare := n.Style == 0 && !json.Valid([]byte(n.Value))
		escaped := n.Style != 0 && strings.ContainsFunc(n.Value, func(r rune) bool { return !strconv.IsPrint(r) })
		if n.Kind != yaml.ScalarNode || !bare && !escaped {
			return
		}
		if span := d.Span(n); !json.Valid(d.Text[span.Start:span.End]) {
			quoted, _ := json.Marshal(n.Value) // Any string can be.
			patch.Replace(span, string(quoted))
		}
	})
	return patch.Apply()
}
