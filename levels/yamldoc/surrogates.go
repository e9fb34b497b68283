package yamldoc

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// JSON spells an emoji as two escapes, which yaml.v3 refuses. Each pair is parsed as one escape
// and a `\0`, which is just as long, so that every position holds.

var surrogatePair = regexp.MustCompile(`\\(?:\\|u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2})`)

// surrogates holds pairs of what is parsed and what was meant, in double quotes and elsewhere.
type surrogates struct{ escaped, literal []string }

// mask returns the text to parse, which is the same one if it has no pairs.
func (s *surrogates) mask(text []byte) []byte {
	if !bytes.Contains(text, []byte(`\u`)) {
		return text
	}
	masks := map[string][]byte{`\\`: []byte(`\\`)}
	return surrogatePair.ReplaceAllFunc(text, func(match []byte) []byte {
		pair := string(match)
		if masks[pair] == nil {
			var character string
			_ = json.Unmarshal([]byte(`"`+pair+`"`), &character) // The pattern makes it valid.
			masks[pair] = fmt.Appendf(nil, `\U%08X\0`, []rune(character)[0])
			s.escaped = append(s.escaped, character+"\x00", character)
			s.literal = append(s.literal, string(masks[pair]), pair)
		}
		return masks[pair]
	})
}

func (s *surrogates) unmask(root *yaml.Node) {
	if len(s.escaped) == 0 {
		return
	}
	escaped, literal := strings.NewReplacer(s.escaped...), strings.NewReplacer(s.literal...)
	walk(root, func(n *yaml.Node) {
		if n.Style&yaml.DoubleQuotedStyle != 0 {
			n.Value = escaped.Replace(n.Value)
		} else {
			n.Value = literal.Replace(n.Value)
		}
	})
}
