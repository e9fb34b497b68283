package levels_test

import (
	"fmt"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
)

func TestVersionsReadAsParseDoes(t *testing.T) {
	const plate = "  - {id: plate, kind: button, at: [10, 1]}\n"
	var versions levels.Versions
	origin := textfile.Position{File: "a.yaml"}
	first, _ := versions.Parse(origin, []byte(clean))
	for _, c := range []struct {
		text   string
		shares bool
	}{
		{replaced("[22, 1]", "[23, 1]", "Gate", "Moved"), true},
		{replaced(plate, "") + plate, true},
		{replaced("name: Gate\n", "hint: |\n"+plate), false},
		{replaced(plate, ""), false},
		{clean + plate, false},
	} {
		got, err := versions.Parse(origin, []byte(c.text))
		want, wantErr := parse(c.text)
		if fmt.Sprint(err) != fmt.Sprint(wantErr) ||
			err == nil && (!got.Equal(want.Level) || c.shares != (got.Entities[0] == first.Entities[0])) {
			t.Errorf("got %v, want %v, or other entities, for\n%s", err, wantErr, c.text)
		}
	}
}
