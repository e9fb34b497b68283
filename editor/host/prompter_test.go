package host_test

import (
	"testing"

	"retake/editor/host"
)

func TestOnlyTheFirstLetterIsRaised(t *testing.T) {
	for text, want := range map[string]string{"": "", "élan vital": "Élan vital", "3 runs": "3 runs"} {
		if got := host.Capitalised(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
