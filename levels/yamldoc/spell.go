package yamldoc

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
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

var (
	plainText = regexp.MustCompile(`^[\pL_]([\pL\pN_./' !()-]*[\pL\pN_./'!()-])?$`)
	// plainProse may stand outside brackets only.
	plainProse    = regexp.MustCompile(`^[\pL_]([\pL\pN_./' !(),;?-]*[\pL\pN_./'!(),;?-])?$`)
	reservedWords = slices.Concat(trueWords, falseWords, []string{"null", "y", "n"})
)

// Quote spells text as a scalar on one line that is safe anywhere.
func Quote(text string) string { return quoteUnless(plainText, text) }

// QuoteKey is Quote for a key. A word such as `on` stays bare, as level format 1 has it.
func QuoteKey(key string) string {
	if plainText.MatchString(key) && !strings.EqualFold(key, "null") {
		return key
	}
	return strconv.Quote(key)
}

// QuoteProse is Quote with fewer quotes, for a value outside any brackets.
func QuoteProse(text string) string { return quoteUnless(plainProse, text) }

func quoteUnless(plain *regexp.Regexp, text string) string {
	if plain.MatchString(text) && !slices.Contains(reservedWords, strings.ToLower(text)) {
		return text
	}
	return strconv.Quote(text) // Go's escapes are all YAML's too.
}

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
