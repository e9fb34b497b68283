package script_test

import (
	"strings"
	"testing"

	"retake/levels/textfile"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/script"
)

var start = textfile.Position{File: "take.txt", Line: 1, Column: 1}

func TestScriptsAsPeopleTypeThem(t *testing.T) {
	const clean = "40\n15 right jump\n3 x=0.5 down use\n"
	for _, text := range []string{
		clean,
		"# Wait.\r\n\r\n40\r\n15 RIGHT Jump # hop\r\n3 X=0.5 Y=-1 use",
		"20\n20.0\n0 left\n\t15\tjump,right;\n3 x = 0,5, down; use\n;;\n",
		"40 # wait\r15 right jump\r3 x=0.5 down use\r",
	} {
		inputs, err := script.Parse(start, text)
		if got := string(script.Format(inputs)); err != nil || got != clean {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"5\n12 right jmup":  `take.txt:2:10: unknown input "jmup"; did you mean "jump"?`,
		"right":             `take.txt:1:1: a line starts with a whole number of ticks, not "right"`,
		" 1.5 left":         `take.txt:1:2: a line starts with a whole number`,
		"-3":                `take.txt:1:1: a line starts with a whole number`,
		"nan":               `take.txt:1:1: a line starts with a whole number`,
		"3 x=2":             `take.txt:1:3: an axis takes a number from -1 to 1`,
		"3 y=NaN":           `take.txt:1:3: an axis takes a number from -1 to 1`,
		"4320000\n1":        `take.txt:2:1: longer than the limit of 24 hours`,
		"1\n<<<<<<< HEAD\n": `take.txt:2:1: unresolved merge conflict`,
	} {
		if _, err := script.Parse(start, text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	r := simtest.Rand(1)
	var inputs timeline.Inputs
	for range 300 {
		inputs = inputs.Append(simtest.Input(r), 1+r.IntN(50))
	}
	f.Add(string(script.Format(inputs)))
	f.Add("3 x = 0,5; up # comment\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		inputs, err := script.Parse(start, text)
		if err != nil {
			return
		}
		if again, err := script.Parse(start, string(script.Format(inputs))); err != nil || !again.Equal(inputs) {
			t.Fatalf("%q does not survive a round trip: %v", text, err)
		}
	})
}
