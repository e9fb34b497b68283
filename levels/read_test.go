package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
)

const clean = `version: 1
name: Gate
size: [32, 12]

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: plate, kind: button, at: [10, 1]}
  - {id: gate, kind: pillar, at: [22, 1], size: [1, 6], move: [0, -6], when: [plate]}
  - {id: orb, kind: goal, at: [28, 1]}
`

func parse(text string) (*levels.File, error) {
	return levels.Parse(textfile.Position{File: "a.yaml"}, []byte(text))
}

func mustParse(t rapid.TB, text string) *levels.File {
	t.Helper()
	file, err := parse(text)
	if err != nil {
		t.Fatalf("%v in\n%.2000s", err, text)
	}
	return file
}

func replaced(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func TestLevelsAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"BOM and CRLF": "\uFEFF" + replaced("\n", "\r\n"),
		"UTF-16":       utf16,
		"letter case":  replaced("kind: pillar", "KIND: Pillar", "entities", "Entities"),
		"numbers":      replaced("[22, 1]", "[22.0, '1']", "character: 1", "character: 1.0", "[10, 1]", "[010, 1.0004]"),
		"one link":     replaced("[plate]", "plate"),
		"empty rows":   "---\n" + replaced("entities:\n", "hint:\nentities:\n  -\n\n") + "---\n",
		"merge keys":   replaced("- {id: blue", "- &b {id: blue", "at: [28, 1]", "<<: [{at: [28, 1]}, {at: [0, 0], id: other}]"),
	} {
		if got := string(levels.Format(mustParse(t, text).Level)); got != clean {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "1:1: the file is empty"},
		{"[1]", "1:1: a level must be keys and values"},
		{replaced("size: [32, 12]", ""), `1:1: a level needs "size"`},
		{replaced("version: 1", "version: 3\nnew_key: 1"), "1:10: format version 3 is newer"},
		{replaced("name:", "nmae:"), `2:1: unknown key "nmae" in a level; did you mean "name"?`},
		{replaced("move:", "mvoe:"), `9:57: unknown key "mvoe" in this pillar; did you mean "move"?`},
		{replaced("kind: goal", "knid: goal"), `10:15: unknown key "knid" in an entity; did you mean "kind"?`},
		{replaced("pillar", "pilar"), `9:22: unknown kind "pilar"; did you mean "pillar"?`},
		{replaced("at: [28, 1]", "at: [28, 1], AT: [1, 1]"), `10:40: "at" is given twice`},
		{replaced("id: orb", "id: gate"), `10:10: another entity has the id "gate"`},
		{replaced("[plate]", "[palte]"), `9:78: "gate" is linked to "palte", which is not in the level; did you mean "plate"?`},
		{replaced("[plate]", "[orb]"), `9:78: "gate" is linked to "orb", which is a goal`},
		{replaced("[28, 1]", "[.nan, 1]"), `10:32: at must be a number, not ".nan"`},
		{replaced("[28, 1]", "[28,5, 1]"), "10:31: at must be two numbers, not 3; write decimals with a point"},
		{replaced("[10, 1]", "[10, 1], hold: 0,5"), "8:50: write decimals with a point: 0.5, not 0,5"},
		{replaced("character: 1", "character: 1.9"), "7:52: character must be a whole number from 1 to 4"},
		{replaced("size: [1, 6]", "size: [0, 6]"), "9:49: size must be within the limits of 0.001 and 4096"},
		{replaced("[32, 12]", "[4097, 1e99]"), "3:7: size must be within the limits of 1 and 4096"},
		{replaced(", move: [0, -6]", ""), `9:5: pillar "gate" needs "move"`},
		{clean + "  - {id: twin, kind: spawn, at: [0, 1], character: 1}", `11:52: character 1 already starts at "blue"`},
		{clean + "---\nsize: [1, 1]", "11:1: a second YAML document"},
		{replaced("  - {id: orb", "<<<<<<< HEAD\n  - {id: orb"), "10:1: unresolved merge conflict"},
		{replaced("[10, 1]}", "[10, 1}"), "8:1: not valid YAML"},
		{clean[:len(clean)-9], "10:1: not valid YAML"},
		{replaced("  - {id: floor", "\t- {id: floor"), "6:1: not valid YAML: a tab indents this line"},
		{replaced("Gate", "Caf\xe9"), "2:10: not UTF-8 text"},
		{replaced("[28, 1]", "*nowhere"), "10:31: unknown anchor"},
		{replaced("- {id: orb", "- &o {<<: *o, id: orb"), "10:5: merge keys refer to each other"},
	} {
		if _, err := parse(c.text); err == nil || !strings.HasPrefix(err.Error(), "a.yaml:"+c.want) {
			t.Errorf("got %v\nwant a.yaml:%s", err, c.want)
		}
	}
}

func TestAliasGrowthIsRefused(t *testing.T) {
	text := "size: [9, 9]\nentities:\n  - &m0 {id: e0, kind: goal, at: [1, 1]}\n"
	for i := 1; i < 20; i++ {
		text += fmt.Sprintf("  - &m%d {id: e%[1]d, <<: [%s]}\n", i, strings.Repeat(fmt.Sprintf("*m%d, ", i-1), 9))
	}
	if _, err := parse(text); err == nil || !strings.Contains(err.Error(), "aliases expand") {
		t.Fatalf("got %v", err)
	}
}

func TestProblems(t *testing.T) {
	for text, want := range map[string][]string{
		clean:                               nil,
		"size: [9, 9]":                      {"the level has no goal", "the level has no spawn"},
		replaced("[2, 1]", "[2, 0.999]"):    {`spawn "blue" is inside a solid`},
		replaced("[2, 1]", "[22, 3]"):       {`spawn "blue" is inside a solid`},
		replaced("[28, 1]", "[32, 1]"):      {`goal "orb" is outside the level`},
		replaced("when: [plate]", "when: "): {`button "plate" drives nothing`, `pillar "gate" has no button or lever`},
	} {
		var got []string
		for _, problem := range levels.Problems(sim.Compile(mustParse(t, text).Level)) {
			got = append(got, problem.Message)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryValueSurvivesFormatAndParse(t *testing.T) {
	for seed := range uint64(100) {
		level := simtest.Level(simtest.Rand(seed)).Renamed("floor", `no: [#"floor"], é`)
		level.Hint = []string{"true", "Jump, then wait?", " two\nlines ", "12"}[seed%4]
		if !mustParse(t, string(levels.Format(level))).Level.Equal(level) {
			t.Fatalf("seed %d: the level changed", seed)
		}
		for _, e := range level.Entities {
			for _, p := range e.Kind.Props {
				if got, err := levels.ParseValue(p, levels.FieldText(p, e.Get(p))); err != nil || !got.Equal(e.Get(p)) {
					t.Fatalf("seed %d: %s of %s reads back as %v, %v", seed, p.Name, e.ID, got, err)
				}
			}
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		replaced("\n", "\r", "[10, 1]", "[10, 1]]"):            "a.yaml:8:1: not valid YAML",
		replaced("\n", "\r", "size: [32, 12]", "<<<<<<< HEAD"): "a.yaml:3:1: unresolved merge conflict",
		replaced("version: 1", "version:\u00a01"):              "a.yaml:1:9: not valid YAML: this is a no-break space",
		replaced("Gate", "Ga\x1bte"):                           "a.yaml:2:9: the control character U+001B",
		"```yaml\n" + clean:                                    "a.yaml:1:1: not valid YAML: this is a Markdown fence",
		strings.TrimSuffix(clean, "8, 1]}\n"):                  "the file may be cut short",
		clean + "hint: [" + strings.Repeat("a,", 3<<20):        "limit of 3 million values",
		// These are refused before the parser could find the open bracket.
		"[\n" + strings.Repeat("- {Kind: a}\n", sim.MaxEntities+1): "a.yaml:100002:8: more than the limit of 100,000 entities",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCommentsDoNotCountTowardLimits(t *testing.T) {
	mustParse(t, clean+strings.Repeat("# {kind: a}\n", sim.MaxEntities+1))
}

func TestALongAliasedTextCountsAsGrowth(t *testing.T) {
	long := "  - &g {id: " + strings.Repeat("g", 1<<20) + ", kind: goal, at: [1, 1]}\n"
	_, err := parse(clean + long + strings.Repeat("  - *g\n", 100))
	if err == nil || !strings.Contains(err.Error(), "aliases expand") {
		t.Errorf("got %.100v", err)
	}
}
