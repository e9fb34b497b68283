package replay_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retake/timeline/replay"
)

func TestASlipIsBlamedOnItsLineInTheFile(t *testing.T) {
	lines := slices.Collect(strings.Lines(commented(t, commentedHead)))
	for _, c := range []struct{ line, old, slip string }{
		{"id: floor", "}", "}}"}, {"id: plate", "}", ""}, {"id: orb", "]", ""}, {"id: plate", "- ", ""},
		{"id: floor", "- ", " - "}, {"id: plate", "      - ", "   - "}, {"entities:", ":", ""},
		{"160 right", " ", ""}, {"48 RIGHT", "48", " 48"}, {"Hold #1", "1'", "1"}, {"tick: 90", "}", ""},
		{"- character: 2", "- ", "  "}, {"recorded:", ":", ""},
	} {
		i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, c.line) })
		broken := slices.Clone(lines)
		broken[i] = strings.Replace(lines[i], c.old, c.slip, 1)
		_, err := replay.Parse("a.replay", []byte(strings.Join(broken, "")))
		if err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("a.replay:%d:", i+1)) {
			t.Errorf("line %d, %q, gives %v", i+1, broken[i], err)
		}
	}
}
