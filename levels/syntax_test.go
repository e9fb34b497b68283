package levels_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
)

// longLevel writes each entity by a pattern that takes its number.
func longLevel(entity string, count int) string {
	var text strings.Builder
	text.WriteString("version: 1\nname: \"Long: one\"\nsize: [99, 99]\n")
	text.WriteString("tuning:\n  gravity: 50\n  run_speed: 9\n  jump_height: 4\n\nentities:\n")
	for i := range count {
		fmt.Fprintf(&text, entity, i)
		if i%20 == 7 {
			fmt.Fprintf(&text, "\n  # it's part %d\n", i)
		}
	}
	return text.String() + "hint: 'Run, then jump'\n"
}

const flowEntity = "  - {id: e%d, kind: platform, at: [1, 2], size: [3, 1]}\n"

func layouts(t *testing.T) map[string]string {
	var entities []string
	for i := range 60 {
		entities = append(entities, fmt.Sprintf(`    {"id": "e%d", "kind": "goal", "at": [1, 2]}`, i))
	}
	inJSON := "{\n  \"size\": [99, 99],\n  \"entities\": [\n" + strings.Join(entities, ",\n") + "\n  ]\n}\n"
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(inJSON), "", "  "); err != nil {
		t.Fatal(err)
	}
	quoted := longLevel("  - {id: \"e %d\", kind: goal, at: [1, 2]} # 'tis\n", 60)
	return map[string]string{
		"a line each":     longLevel(flowEntity, 60),
		"CRLF and quotes": strings.ReplaceAll(quoted, "\n", "\r\n"),
		"blocks":          longLevel("  - id: e%d\n    kind: platform\n    at: [1, 2]\n    size: [3, 1]\n", 40),
		"flush dashes":    longLevel("- id: e%d\n  kind: goal\n  at: [1, 2]\n", 40),
		"JSON":            inJSON,
		"indented JSON":   indented.String(),
	}
}

// slips each replace the first match in a line.
var slips = map[string][2]string{
	"missing brace":           {`(\w.*)}`, "$1"},
	"missing opening brace":   {`{(.*})`, "$1"},
	"stray brace":             {`}`, "}}"},
	"missing bracket":         {`(\w)]`, "$1"},
	"missing opening bracket": {`\[(\w)`, "$1"},
	"stray bracket":           {`]`, "]]"},
	"missing quote":           {`^([^#]*\w)["']`, "$1"},
	"one space more":          {`^( *[^ #\s])`, " $1"},
	"two spaces more":         {`^( *[^ #\s])`, "  $1"},
	"one space less":          {`^ ( *[^ #])`, "$1"},
	"missing dash":            {`^( *)- `, "$1"},
	"space for a dash":        {`^( *)- `, "$1  "},
	"no space after a dash":   {`^( *)- `, "$1-"},
	"missing colon":           {`:`, ""},
	"missing comma":           {`},\n`, "}\n"},
}

func TestASlipIsBlamedOnItsOwnLine(t *testing.T) {
	for layout, text := range layouts(t) {
		mustParse(t, text)
		lines, refused := slices.Collect(strings.Lines(text)), 0
		for name, slip := range slips {
			pattern := regexp.MustCompile(slip[0])
			var places []int
			for i, line := range lines {
				if pattern.MatchString(line) {
					places = append(places, i)
				}
			}
			// The first and last lines of every block, and some in the middle.
			r := simtest.Rand(uint64(len(places)))
			for n, i := range places {
				if i > 11 && i < len(lines)-6 && n > 0 && n < len(places)-1 && r.IntN(len(places)) > 2 {
					continue
				}
				match := pattern.FindStringSubmatchIndex(lines[i])
				broken := slices.Clone(lines)
				broken[i] = lines[i][:match[0]] + string(pattern.ExpandString(nil, slip[1], lines[i], match)) + lines[i][match[1]:]
				_, err := parse(strings.Join(broken, ""))
				placed, ok := errors.AsType[*textfile.Error](err)
				if !ok { // Some slips leave a level that means the same.
					continue
				}
				refused++
				if placed.Line != i+1 {
					t.Errorf("%s, %s on line %d, %q: %v", layout, name, i+1, broken[i], err)
				}
			}
		}
		if refused < 30 {
			t.Errorf("%s: only %d slips were refused", layout, refused)
		}
	}
}

func TestSyntaxErrorsSayWhatToMend(t *testing.T) {
	for text, want := range map[string]string{
		replaced("[10, 1]}", "[10, 1]}}"):                                              "8:1: not valid YAML: a `}` on this line closes nothing",
		replaced("[10, 1]}", "[10, 1]"):                                                "8:1: not valid YAML: a `{` on this line is not closed",
		replaced("[10, 1]}", "[10, 1}"):                                                "8:1: not valid YAML: a `[` on this line is not closed",
		replaced("Gate", `"Gate`, "orb", `"orb"`):                                      "2:1: not valid YAML: a `\"` on this line is not closed",
		replaced("version:", "version"):                                                "1:1: not valid YAML: a colon and a space must follow version",
		replaced("Gate", "Gate: two"):                                                  "2:1: not valid YAML: text with a colon in it needs quotes",
		replaced("- {id: floor", "  - {id: floor"):                                     "6:1: not valid YAML: this line's indent does not match",
		replaced("- {id: floor", "{id: floor"):                                         "6:1: not valid YAML: this line needs a dash",
		replaced("0, 1]}", "0, 1]}}", "8, 1]}", "8, 1]}}"):                             "8:1: not valid YAML",
		replaced("[0, 0]", "&o [0, 0]", "[2, 1]", "*o", "- {id: gate", " - {id: gate"): "9:1: not valid YAML",
		"name: \"open\nsize: [9, 9]\nentities:\n" + strings.Repeat("  - {id: a}\n", 99) + `  - {id: "b"}`: "1:1: not valid YAML",
	} {
		if _, err := parse(text); err == nil || !strings.HasPrefix(err.Error(), "a.yaml:"+want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

// BenchmarkSlipInTheLargestLevel is to be set against its case "none".
func BenchmarkSlipInTheLargestLevel(b *testing.B) {
	text := longLevel(strings.Replace(flowEntity, "e%d", "e%099d", 1), sim.MaxEntities)
	const last = "99999, kind: platform, at: [1, 2], size: [3, 1]}"
	for name, broken := range map[string]string{
		"none": text, "brace": strings.Replace(text, last, last+"}", 1), "quote": strings.Replace(text, `one"`, "one", 1),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := parse(broken); (err == nil) != (name == "none") {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestJSONWithEmojiReadsAndIsSavedAsJSON(t *testing.T) {
	const text = `{"name": "Key \ud83d\udd11", "hint": "\\ud83d", "size": [8, 4], "entities": [{"id": "\uD83D\uDD11", "kind": "goal", "at": [5, 1]}]}`
	file := mustParse(t, text)
	if l := file.Level; l.Name != "Key 🔑" || l.Hint != `\ud83d` || l.Find("🔑") == nil {
		t.Fatalf("got %+v", l)
	}
	moved := moved(file.Level, "🔑", 1, 0)
	if got := encoded(t, moved, file); got != strings.Replace(text, "[5, 1]", "[1, 0]", 1) {
		t.Errorf("a move gives %s", got)
	}
	grown := moved.WithEntities(append(slices.Clone(moved.Entities), sim.NewEntity("box", sim.Crate, sim.Vec{})))
	grown.Hint = "\a"
	if got := encoded(t, grown, file); !json.Valid([]byte(got)) || !mustParse(t, got).Level.Equal(grown) {
		t.Errorf("a new entity gives %s", got)
	}
	if l := mustParse(t, `{name: "\ud83d\udd11", hint: '\ud83d\udd11', size: [8, 4]}`).Level; l.Hint != `\ud83d\udd11` {
		t.Errorf("single quotes give %q", l.Hint)
	}
}

func TestABadValueInAFieldIsAboutThatField(t *testing.T) {
	typed := []string{
		"[1, 2", "1, 2]", "1,, 2", `"a`, "a: b", "*a", "{", "@", "1, 2 # x", "[1] 2", "\x1b", "\xff", "[a]\n---\nb",
		"? a",
	}
	for _, kind := range sim.BuiltIn.All() {
		for _, p := range kind.Props {
			if p.Type == sim.TextProp || p.Type == sim.RefProp || p.Type == sim.SpriteProp { // Anything is text.
				continue
			}
			for _, text := range typed {
				_, err := levels.ParseValue(p, text)
				if err == nil || !strings.Contains(err.Error(), p.Name+" ") ||
					regexp.MustCompile("YAML|keys|file").MatchString(err.Error()) {
					t.Errorf("%q as %s gives %v", text, p.Name, err)
				}
			}
		}
	}
}
