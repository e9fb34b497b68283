package trace

import (
	"fmt"
	"strings"
)

// rename gives a heading the name that Retake knows its column by.
type rename struct{ name, heading string }

// match also takes the end of a path, as in bodies.0.east, and returns what is before it.
func (r rename) match(text string) (owner string, found bool) {
	bare, _, _ := strings.Cut(strings.ReplaceAll(text, "[", "("), "(")
	if strings.EqualFold(text, r.heading) || strings.EqualFold(strings.TrimSpace(bare), r.heading) {
		return "", true
	}
	return strings.TrimSuffix(text, r.heading), strings.HasSuffix(text, "."+r.heading)
}

func parseRenames(text string) (renames []rename, err error) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		name, heading, _ := strings.Cut(part, "=")
		r := rename{strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(heading)}
		if r.name == "" || r.heading == "" {
			return nil, fmt.Errorf("%q is not NAME=HEADING, as in %s", part, columnsExample)
		}
		renames = append(renames, r)
	}
	return renames, nil
}

const columnsExample = "tick=frame,body=name,x=pos_x,y=pos_y"

// ParseColumns checks the text of Options.Columns.
func ParseColumns(text string) (string, error) {
	_, err := parseRenames(strings.TrimSpace(text))
	return strings.TrimSpace(text), err
}
