package levels_test

import (
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
)

func TestRareLineEndsSurviveARewrite(t *testing.T) {
	for name, text := range map[string]string{
		"CR":             replaced("\n", "\r", "entities:", "entities: # keep"),
		"line separator": replaced("name: Gate", "name: \"Ga\u2028te\"", "entities:", "entities: # keep"),
	} {
		file := mustParse(t, text)
		moved := file.Level.Map(
			func(e *sim.Entity) *sim.Entity { return e.With(sim.At, sim.Value{Vec: sim.Vec{X: sim.Unit}}) },
		)
		saved := encoded(t, moved, file)
		if !mustParse(t, saved).Level.Equal(moved) || !strings.Contains(saved, "# keep") ||
			!strings.HasPrefix(saved, "version") {
			t.Errorf("%s gives %q", name, saved)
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
		"[\n" + strings.Repeat("- {Kind: a}\n", levels.MaxEntities+1): "a.yaml:100002:8: more than the limit of 100,000 entities",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCommentsDoNotCountTowardLimits(t *testing.T) {
	mustParse(t, clean+strings.Repeat("# {kind: a}\n", levels.MaxEntities+1))
}

func TestALongAliasedTextCountsAsGrowth(t *testing.T) {
	long := "  - &g {id: " + strings.Repeat("g", 1<<20) + ", kind: goal, at: [1, 1]}\n"
	if _, err := parse(
		clean + long + strings.Repeat("  - *g\n", 100),
	); err == nil ||
		!strings.Contains(err.Error(), "aliases expand") {
		t.Errorf("got %.100v", err)
	}
}
