package verify

import (
	"strings"
	"testing"

	rt "retake/timeline/replaytest"
)

func TestBroadBlameGetsOneNote(t *testing.T) {
	_, won := rt.Won(t)
	stage := rt.Stage(t, rt.Gate+rt.Wall)
	result := verdictOn(t, stage, won)
	if len(result.Findings) < 2 || result.Notes != nil {
		t.Fatalf("a whole search has %d findings and the notes %q", len(result.Findings), result.Notes)
	}
	for i := range result.Findings {
		result.Findings[i].Broad = true
		notes := caveats(stage, won, result.Findings, Options{})
		if len(notes) != 1 || !strings.Contains(notes[0], "stopped at its limit") {
			t.Errorf("%d broad findings have the notes %q", i+1, notes)
		}
	}
}
