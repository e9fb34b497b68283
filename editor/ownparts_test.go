package editor_test

import (
	"strings"
	"testing"

	"retake/assets/art"
	"retake/assets/images/imagestest"
	"retake/editor/editortest"
	"retake/sim"
)

func TestAJumpArcEndsAtATeleporter(t *testing.T) {
	for _, exit := range []string{"30", "190"} {
		s := editortest.New(t, `size: [200, 12]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [200, 1]}
  - {id: portal, kind: teleporter, at: [13, 1], size: [1, 8], to: exit}
  - {id: exit, kind: marker, at: [`+exit+`, 1]}
`)
		arcs := s.Tab.JumpArcs(at(10, 2).At)
		if end := arcs[1][len(arcs[1])-1]; end.X < 12*sim.Unit || end.X > 13*sim.Unit || end.Y < 2*sim.Unit {
			t.Errorf("with the exit at %s, the arc ends at %v", exit, end)
		}
		if arcs := s.Tab.JumpArcs(at(13.5, 10).At); arcs != nil {
			t.Errorf("with the exit at %s, there are arcs from within the teleporter", exit)
		}
	}
}

func TestAProjectsMaterialGetsATileSheetInTheInspector(t *testing.T) {
	s := inProject(t)
	s.Run("inspect-project")
	setArtField(t, s, "tiles #", "rock.png")
	s.Keys("Ctrl+S")
	if m, _ := s.Tab.Level().Materials.Of('#'); m.Tiles != "rock.png" || strings.Contains(s.Read("a.yaml"), "rock.png") {
		t.Errorf("the level has %+v, and is saved as\n%s", m, s.Read("a.yaml"))
	}
	if saved := s.Read(projectFile); !strings.Contains(saved, "rock.png") || !strings.HasPrefix(saved, "# Our game.") {
		t.Errorf("the project is saved as\n%s", saved)
	}
}

func TestTheIconOfAKindShowsItsSpriteBeforeOneIsPlaced(t *testing.T) {
	s := inProject(t)
	s.Write("coin.png", imagestest.PNG(imagestest.Drawn("rr", "rr")))
	s.Write(projectFile, "kinds: {coin: {like: pickup, sprite: coin.png}}\n")
	s.Until("the icon is red", func() bool {
		coin := s.Tab.Level().Kinds.Named("coin")
		return coin != nil && imagestest.Count(art.KindIcon(coin, s.Tab.Images(), 32, art.Dark), imagestest.Red) > 200
	})
}
