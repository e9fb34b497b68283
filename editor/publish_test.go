package editor_test

import (
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/sim/simtest"
	rt "retake/timeline/replaytest"
)

func TestPublishingTakesTheLevelsAsTheyAreEdited(t *testing.T) {
	simtest.Tool(t, "go") // It builds the player.
	s := editortest.New(t, rt.Gate)
	s.Write("other.yaml", strings.Replace(rt.Gate, "name: Gate", "name: Other", 1))
	s.Tab.Select(selecting("plate"))
	s.Keys("Delete")
	s.Win()
	for action, want := range map[string]string{"publish-game": `"name":"Other"`, "publish-replay": `"summary":"in sync`} {
		s.Run(action)
		s.ChooseFile(action + ".html")
		s.Until("the page", func() bool { return strings.Contains(s.Notice.Text, action+".html") })
		page := s.Read(action + ".html")
		_, own, _ := strings.Cut(page, `"name":"Gate"`)
		own, _, _ = strings.Cut(own, `"}`)
		if !strings.Contains(page, want) || !strings.Contains(own, "id: gate") || strings.Contains(own, "id: plate") {
			t.Errorf("%s lacks %s, or has the level as\n%s", action, want, own)
		}
	}
}
