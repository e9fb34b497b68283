package editor_test

import (
	"strings"
	"testing"
)

func TestSavingKeepsAReplaysComments(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	s.Write("a.replay", "# why\n"+strings.Replace(s.Read("a.replay"), "160 right", "160 right # run", 1))
	s.Restart()
	s.OpenAll(s.Path("a.yaml"))
	nudgeOrb(s, "Left")
	s.Tab.Accept()
	s.Keys("Ctrl+S")
	got := s.Read("a.replay")
	if !strings.HasPrefix(got, "# why\n") || !strings.Contains(got, "160 right # run\n") ||
		!strings.Contains(got, "[27, 1]") {
		t.Fatalf("got\n%s", got)
	}
}
