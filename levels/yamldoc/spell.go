package yamldoc

import (
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

var plainWord = regexp.MustCompile(`^[-+]?[\pL\pN_.][\pL\pN_./+-]*$`)

// Spell writes any value on one line, with its aliases resolved, to be read again later.
func (d *Document) Spell(n *yaml.Node) (string, error) { return d.spell(n, 0) }

func (d *Document) spell(n *yaml.Node, depth int) (string, error) {
	n = resolve(n)
	switch {
	case depth > deepestMerge:
		return "", d.At(n).Errorf("this value is nested too deeply")
	case IsNull(n):
		return "null", nil
	case n.Kind == yaml.ScalarNode && (n.Style == 0 && plainWord.MatchString(n.Value) || n.Tag == "!!merge"):
		return n.Value, nil
	case n.Kind == yaml.ScalarNode:
		return Quote(n.Value), nil
	}
	if err := d.visit(n); err != nil {
		return "", err
	}
	var parts []string
	for i, child := range n.Content {
		text, err := d.spell(child, depth+1)
		switch {
		case err != nil:
			return "", err
		case n.Kind == yaml.MappingNode && i%2 == 1:
			parts[len(parts)-1] += ": " + text
		default:
			parts = append(parts, text)
		}
	}
	if n.Kind == yaml.MappingNode {
		return "{" + strings.Join(parts, ", ") + "}", nil
	}
	return "[" + strings.Join(parts, ", ") + "]", nil
}
