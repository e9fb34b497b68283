package levels_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
)

func allowed(p *sim.Prop) string {
	span := fmt.Sprintf("%v to %v", p.Min, p.Max)
	switch p.Type {
	case sim.NumberProp:
		return span
	case sim.IntegerProp:
		return fmt.Sprintf("whole, %d to %d", p.Least, p.Most)
	case sim.FlagProp:
		return "`true` or `false`"
	case sim.ChoiceProp:
		return "`" + strings.Join(p.Choices, "` or `") + "`"
	case sim.PathProp:
		return "list of pairs, " + span
	case sim.TextProp:
		return "text"
	case sim.RefProp:
		return "id"
	case sim.LinksProp:
		return "list of ids"
	default:
		return "pair, " + span
	}
}

func propRow(p *sim.Prop) string {
	fallback := "required"
	if !p.Required {
		fallback = "`" + levels.FormatValue(p, p.Default) + "`"
	}
	return fmt.Sprintf("| `%s` | %s | %s | %s |\n", p.Name, allowed(p), fallback, p.Help)
}

func TestTheManualHasEveryKindAndProperty(t *testing.T) {
	page, err := os.ReadFile("../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	var tuning, kinds strings.Builder
	for _, p := range sim.TuningProps {
		tuning.WriteString(propRow(p))
	}
	for _, kind := range sim.BuiltIn.All() {
		size := ""
		if kind.PropOfType(sim.SizeProp) == nil {
			size = fmt.Sprintf(" It is %v x %v.", kind.Size.X, kind.Size.Y)
		}
		fmt.Fprintf(&kinds, "| **`%s`** | | | | %s%s |\n", kind.Name, kind.Help, size)
		for _, p := range kind.Props[1:] {
			if !p.IsArt() {
				kinds.WriteString("| " + propRow(p))
			}
		}
	}
	for _, rows := range []string{tuning.String(), kinds.String()} {
		if !strings.Contains(string(page), "---|\n"+rows+"\n") {
			t.Errorf("docs/formats.md needs a table of these rows:\n%s", rows)
		}
	}
}
