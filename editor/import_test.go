package editor_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/levels"
	"retake/timeline"
)

const caveMap = `<map orientation="orthogonal" width="12" height="4" tilewidth="16" tileheight="16"><objectgroup name="things">
	<object id="1" type="hero" x="16" y="32" width="16" height="16"/><object id="2" type="dragon" x="64" y="32" width="16" height="16"/>
	<object id="3" type="floor" y="48" width="192" height="16"/></objectgroup></map>`

// importCave makes the dragon the goal.
func importCave(t *testing.T) *editortest.Session {
	t.Helper()
	s := editortest.New(t, editortest.Gate)
	s.Write("cave.tmx", caveMap)
	s.Keys("Ctrl+I")
	s.ChooseFile("cave.tmx")
	s.Settle()
	before, after := image.NewRGBA(image.Rect(0, 0, 120, 40)), image.NewRGBA(image.Rect(0, 0, 120, 40))
	s.Import.Draw(before)
	if dragon := s.Import.Result.Rows[1]; dragon.Name != "dragon" || dragon.Became[0] != "marker" || !strings.Contains(s.Import.Notes(), "dragon") {
		t.Fatalf("got %+v and %s", s.Import.Result.Rows, s.Import.Notes())
	}
	s.Import.SetUnit("wide")
	if s.Import.Err == nil {
		t.Error("any unit will do")
	}
	s.Import.Choose(s.Import.Result.Rows[1], "goal")
	s.Settle()
	s.Import.Draw(after)
	if slices.Equal(before.Pix, after.Pix) || s.Import.Result.Rows[1].Became[0] != "goal" {
		t.Error("the result does not follow the choice")
	}
	s.Import.Accept()
	s.ChooseFile(".")
	s.Settle()
	return s
}

func TestTheChoicesOfAnImportAreShownAndSaved(t *testing.T) {
	s := importCave(t)
	wantEntity(t, s, "dragon", "kind: goal, at: [4, 1]")
	if got := s.Read(levels.MappingFileName); got != "types:\n  dragon: goal\n" || s.Tab.Unsaved() {
		t.Errorf("the mapping is %q", got)
	}
}

func TestSavingTheMapOfAnOpenLevelOffersToImportItAgain(t *testing.T) {
	s := importCave(t)
	s.Keys("1")
	s.Hold(40, timeline.Right)
	s.Keys("Esc")
	s.Settle()
	takes := s.Tab.Recording()
	s.Write("cave.tmx", strings.Replace(caveMap, `x="64"`, `x="160"`, 1))
	s.Until("the import is offered", func() bool {
		banner := s.Tab.ShownBanner()
		return banner != nil && strings.HasPrefix(banner.Text, "cave.tmx has changed")
	})
	s.Choose("Import again")
	s.Until("the goal has moved", func() bool { return s.Tab.Level().Find("dragon").At.String() == "[10, 1]" })
	s.Settle()
	if s.Tab.Recording() != takes || s.Read("cave.replay") == "" || s.Tab.ShownBanner() != nil {
		t.Errorf("the takes have changed, or there is a banner: %+v", s.Tab.ShownBanner())
	}
	s.Keys("Ctrl+Z")
	wantEntity(t, s, "dragon", "kind: goal, at: [4, 1]")
}

func TestARenamedLevelIsStillImportedAgain(t *testing.T) {
	s := importCave(t)
	s.NewProject(s.Folder)
	s.Open(s.Path("cave.yaml"))
	nameIt(t, s, "rename-level", "below/deep")
	s.Write("cave.tmx", strings.Replace(caveMap, `x="64"`, `x="160"`, 1))
	s.Until("the import is offered", func() bool { return s.Tab.ShownBanner() != nil })
	s.Choose("Import again")
	s.Until("the goal has moved", func() bool { return s.Tab.Level().Find("dragon").At.String() == "[10, 1]" })
	s.Run("delete-level")
	wantFiles(t, s, "a.yaml cave.tmx "+levels.MappingFileName)
}
