package editor_test

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images/imagestest"
	"retake/editor/editortest"
	"retake/editor/panels/viewport"
	"retake/sim"
)

func viewportShows(s *editortest.Session, colour color.RGBA) bool {
	img := image.NewRGBA(image.Rect(0, 0, 640, 240))
	if s.Game != nil {
		viewport.NewGame(s.Workspace).Draw(canvas.New(img), 1)
	} else {
		viewport.New(s.Workspace).Draw(canvas.New(img), 1)
	}
	return imagestest.Count(img, colour) > 0
}

func TestArtIsSetInTheInspectorAndCausesNoDesync(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Win()
	s.Write("r.png", imagestest.PNG(imagestest.Drawn("rr")))
	s.Write("g.png", imagestest.PNG(imagestest.Drawn("gg")))
	for _, name := range []string{"r.png", "g.png"} {
		s.Run("picture")
		s.ChooseFile(name)
	}
	for _, edit := range [][2]string{
		{"look", "cave"}, {"· parallax", "0.5, 1"}, {"· order", "1"}, {"picture", "2 r.png"}, {"· image", ""},
	} {
		setField(t, s, edit[0], edit[1])
	}
	s.Tab.Select(map[string]bool{"gate": true})
	for _, edit := range [][2]string{
		{"sprite", "r.png"}, {"· part", "0, 0, 1, 1"}, {"· mirror", "true"}, {"state", "on"}, {"· on image", "g.png"},
		{"· on frames", "2"},
	} {
		setField(t, s, edit[0], edit[1])
	}
	s.Keys("Ctrl+S")
	s.Settle()
	for _, want := range []string{
		"version: 2\n", "look: cave\n", "pictures:\n  - {image: g.png, size: [0, 12], parallax: [0.5, 1]}\n\n", "# Too far",
		`sprite: {image: r.png, part: [0, 0, 1, 1], on: {image: g.png, frames: 2}}, mirror: true}`,
	} {
		if !strings.Contains(s.Read("a.yaml"), want) {
			t.Errorf("no %q in\n%s", want, s.Read("a.yaml"))
		}
	}
	if len(s.Tab.Desyncs()) > 0 || len(s.Tab.Problems()) > 0 {
		t.Error(s.Tab.Desyncs(), s.Tab.Problems())
	}
}

func TestImagesFollowTheirFilesEverywhere(t *testing.T) {
	s := editortest.New(t, strings.Replace(editortest.Gate, "[32, 1]}", "[32, 1], sprite: a.png}", 1))
	s.Settle()
	if p := s.Tab.Problems(); len(p) != 1 || p[0].Message != `the image "a.png" is missing` || p[0].Entity.ID != "floor" {
		t.Fatal(p)
	}
	for letter, colour := range map[string]color.RGBA{"r": imagestest.Red, "ggg": imagestest.Green} {
		s.Write("a.png", imagestest.PNG(imagestest.Drawn(letter)))
		s.Until("the viewport follows", func() bool { return viewportShows(s, colour) && len(s.Tab.Problems()) == 0 })
		s.Until("the thumbnail follows", func() bool {
			s.CheckLevels()
			list := s.Levels().Rows
			return list[0].Thumbnail != nil && imagestest.Count(list[0].Thumbnail, colour) > 0
		})
	}
	s.Keys("F5")
	s.Until("the game shows it", func() bool {
		return s.Game != nil && (viewportShows(s, imagestest.Red) || viewportShows(s, imagestest.Green))
	})
	must(t, os.Remove(s.Path("a.png")))
	s.Until("it is missed", func() bool { return len(s.Tab.Problems()) == 1 })
}

func TestATemplateBecomesTheTerrainsSheet(t *testing.T) {
	s := editortest.New(t, editortest.Gate+"terrain: |\n  ####\n")
	s.Run("tile-template")
	s.Host.Form.Accept()
	s.ChooseFile("rock")
	s.Settle()
	m, _ := s.Tab.Level().Materials.Of(sim.SolidCell)
	if sheet, err := s.Tab.Images().Get(m.Tiles); m.Tiles != "rock.png" || err != nil || sheet.Size() != image.Pt(192, 64) {
		t.Fatal(m, err)
	}
	setField(t, s, "layout #", "16")
	s.Keys("Ctrl+S")
	s.Settle()
	if want := `"#": {like: platform, tiles: rock.png, layout: 16}`; !strings.Contains(s.Read("a.yaml"), want) {
		t.Error(s.Read("a.yaml"))
	}
}

func TestASpriteCanBeAWholeKinds(t *testing.T) {
	for file, s := range map[string]*editortest.Session{"a.yaml": won(t), projectFile: inProject(t)} {
		s.Write("r.png", imagestest.PNG(imagestest.Drawn("r")))
		spriteOf := func(id string) *sim.Sprite { return s.Tab.Level().Find(id).Get(sim.OwnSprite).Sprite }
		s.Tab.Select(map[string]bool{"blue": true})
		setField(t, s, "sprite", "r.png")
		setField(t, s, "· whole kind", "true")
		s.Keys("Ctrl+S")
		s.Settle()
		if !strings.Contains(s.Read(file), "spawn: {sprite: r.png}") || strings.Contains(s.Read("a.yaml"), "1, sprite") ||
			spriteOf("orange") == nil || !viewportShows(s, imagestest.Red) || len(s.Tab.Desyncs()) > 0 {
			t.Errorf("%s:\n%s", file, s.Read(file))
		}
		setField(t, s, "· whole kind", "false")
		if spriteOf("blue") == nil || spriteOf("orange") != nil {
			t.Errorf("%s: the sprite did not go back to its entity", file)
		}
	}
}

func TestTheProjectsLookIsSetInTheInspector(t *testing.T) {
	s := inProject(t)
	s.Tab.InspectsProject = true
	setField(t, s, "look", "workshop")
	if look := s.Tab.Stage().Level.Look(); look != "workshop" || s.Tab.Doc.LevelUnsaved() {
		t.Errorf("the look is %q", look)
	}
}

func TestAProjectsMaterialGetsATileSheetInTheInspector(t *testing.T) {
	s := inProject(t)
	s.Run("inspect-project")
	setField(t, s, "tiles #", "rock.png")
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
