package editor_test

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/timeline"
)

// crash restarts with all recovery data written. A frame would pass over a file that is still being written.
func crash(s *editortest.Session) {
	defer s.Restart()
	defer func() { _ = recover() }()
	defer s.FlushRecoveryOnPanic()
	panic("crash")
}

func TestUnreadableRecoveryDataIsToldOfUntilItIsSetAside(t *testing.T) {
	withLevel := func(text string) string {
		return `{"name": "a.yaml", "level": "` + base64.StdEncoding.EncodeToString([]byte(text)) + `"}`
	}
	for data, want := range map[string]string{
		"":                       "x.json:1:1: unexpected end",
		"{\n\"name\": \"a.ya":    "x.json:2:",
		"{}":                     "x.json: it holds no level",
		withLevel("version: 99"): "x.json: a.yaml:1:",
	} {
		s := editortest.New(t, editortest.Gate)
		must(t, os.WriteFile(inHome(s, "recovery/x.json"), []byte(data), 0o644))
		for range 2 {
			s.Restart()
			s.OfferRecovery()
			wantAsked(t, s, want)
		}
		s.Choose("Set it aside")
		s.Restart()
		s.OfferRecovery()
		wantNothingAsked(t, s)
		wantHomeFile(t, s, "recovery/x.json.unreadable", data)
	}
}

func TestDiscardingRecoveredWorkLeavesWhatCouldNotBeRead(t *testing.T) {
	s := won(t)
	must(t, os.WriteFile(inHome(s, "recovery/x.json"), []byte("{"), 0o644))
	crash(s)
	s.OfferRecovery()
	s.Choose("Discard")
	wantHomeFile(t, s, "recovery/x.json", "{")
	if asked := s.Host.Asked; len(asked) != 2 || !strings.Contains(asked[0].Text, "x.json") {
		t.Fatalf("it asked %+v", asked)
	}
}

func TestTheTakeThatARecoveredOneReplacesIsOneUndoAway(t *testing.T) {
	s := won(t)
	s.Keys("1")
	s.Hold(5, timeline.Left)
	crash(s)
	s.OfferRecovery()
	s.Choose("Recover")
	wantTake(t, s, 0, "5 left")
	s.Keys("Ctrl+Z")
	wantTake(t, s, 0, "48 right/20")
}
