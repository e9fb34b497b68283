package verify

import (
	"slices"
	"strings"
	"testing"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
)

func verdictOn(t *testing.T, stage *sim.Stage, recording *timeline.Recording) *Result {
	t.Helper()
	result, err := Recording(t.Context(), stage, recording, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// acceptOne goes through a file, which has to hold the result.
func acceptOne(t *testing.T, stage *sim.Stage, recording *timeline.Recording, culprit string) *timeline.Recording {
	t.Helper()
	accepted, err := AcceptedOnly(stage, recording, verdictOn(t, stage, recording), []string{culprit})
	if err != nil {
		t.Fatal(err)
	}
	file, err := replay.Parse("", (&replay.File{Recording: accepted}).Format())
	if err != nil {
		t.Fatal(err)
	}
	return file.Recording
}

func TestAcceptingOneCulpritKeepsTheOthers(t *testing.T) {
	gate, won := rt.Won(t)
	edited := *won
	edited.Takes = []timeline.Take{won.Takes[0], rt.Take(t, 1, "42\n158 right\n")}
	muted := *won
	muted.Takes = slices.Clone(won.Takes)
	muted.Takes[0].Muted = true
	const lever = "  - {id: lever, kind: button, at: [7, 1], size: [4, 0.25]}\n"
	const column = "  ...............#\n"
	painted := rt.Stage(t, rt.Gate+"terrain: |\n"+strings.Repeat(column, 5), "[4, 1]", "[4.5, 1]", "version: 1", "version: 2")
	slowGate := rt.Stage(t, rt.Gate, "when:", "speed: 5, when:")
	for _, c := range []struct {
		name              string
		stage             *sim.Stage
		recording         *timeline.Recording
		accept, remaining string
	}{
		{"an edit that the first one hid", rt.Stage(t, rt.Gate+rt.Wall, "[4, 1]", "[4.5, 1]"), won, "orange", "wall"},
		{"an entity beside terrain", painted, won, "orange", "terrain"},
		{"terrain beside an entity", painted, won, "terrain", "orange"},
		{"inputs", slowGate, &edited, "orange", "gate"},
		{"a level edit beside inputs", slowGate, &edited, "gate", "orange"},
		{"muting", gate, &muted, "blue", ""},
		{"a level edit beside muting", rt.Stage(t, rt.Gate, "[4, 1]", "[4.5, 1]"), &muted, "orange", "blue"},
		{"a link to a new switch", rt.Stage(t, rt.Gate+lever+rt.Wall, "[plate]", "[lever]"), won, "gate", "wall"},
		{"a later take", gate, rt.Record(t, gate, "200 right\n", "36 right\n164\n"), "orange", ""},
	} {
		if before := verdictOn(t, c.stage, c.recording).Culprits(); !slices.Contains(before, c.accept) {
			t.Errorf("%s: only %v are blamed", c.name, before)
		}
		accepted := acceptOne(t, c.stage, c.recording, c.accept)
		if got := strings.Join(verdictOn(t, c.stage, accepted).Culprits(), " "); got != c.remaining {
			t.Errorf("%s: %q is left, want %q", c.name, got, c.remaining)
		}
		if c.remaining != "" && verdictOn(t, c.stage, acceptOne(t, c.stage, accepted, c.remaining)).Failed() {
			t.Errorf("%s: desyncs are left once both are accepted", c.name)
		}
	}
}

func TestAcceptingOneCulpritHidesNothingUnexplained(t *testing.T) {
	_, recording := rt.Won(t)
	recording.Toggles["plate"] = nil
	stage := rt.Stage(t, rt.Gate+rt.Wall)
	_, err := AcceptedOnly(stage, recording, verdictOn(t, stage, recording), []string{"wall"})
	if err == nil || !strings.Contains(err.Error(), "`unexplained` has to be accepted first") {
		t.Errorf("got %v", err)
	}
	if got := verdictOn(t, stage, acceptOne(t, stage, recording, "unexplained")).Culprits(); !slices.Equal(got, []string{"wall"}) {
		t.Errorf("got %v", got)
	}
}
