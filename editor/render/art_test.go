package render

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"retake/assets/art"
	"retake/assets/art/arttest"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/assets/images/imagestest"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
)

// artScene is a level of 12 x 8 with the images r.png, g.png, rg.png and rock.png.
func artScene(tb testing.TB, text string) *Scene {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "a.yaml")
	for name, img := range map[string]image.Image{
		"r": imagestest.Drawn("r"), "g": imagestest.Drawn("g"), "rg": imagestest.Drawn("rg"),
		"rock": images.Template(images.Blob, 16),
	} {
		if err := os.WriteFile(filepath.Join(path, "..", name+".png"), []byte(imagestest.PNG(img)), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
	file, err := levels.Parse(textfile.Position{}, []byte("size: [12, 8]\n"+text))
	if err != nil {
		tb.Fatal(err)
	}
	set := levels.LoadImages(tb.Context(), path, file.Level)
	return &Scene{Scene: art.Scene{World: sim.Compile(file.Level).NewWorld(), Images: set}}
}

// shootArt draws at 20 pixels a unit, with the view moved to the right by some units.
func shootArt(scene *Scene, pan float64) *image.RGBA {
	img := arttest.NewImage(240, 160)
	cam := arttest.Fitted(scene.World.Stage.Level, img.Rect.Max)
	cam.Pan(canvas.Point{-20 * pan, 0})
	new(Renderer).Draw(img, cam, scene)
	return img
}

func colourAt(img *image.RGBA, x, y float64) color.RGBA { return img.RGBAAt(int(20*x), 160-int(20*y)) }

func TestEveryKindShowsItsSpriteOrNothing(t *testing.T) {
	for _, kind := range sim.BuiltIn.All() {
		scene, e := artScene(t, "pictures: [r.png]"), arttest.Entity("it", kind, 4, 2)
		scene.World = arttest.Stage(12, 8).NewWorld()
		empty := shootArt(scene, 0)
		scene.World = arttest.Stage(12, 8, e).NewWorld()
		with := shootArt(scene, 0)
		if !bytes.Equal(with.Pix, shootArt(&Scene{Scene: art.Scene{World: scene.World}}, 0).Pix) {
			t.Errorf("images change a %s that has no sprite", kind.Name)
		}
		scene.World = arttest.Stage(12, 8, e.With(sim.OwnSprite, sim.Value{Sprite: sim.NewSprite("r.png")})).NewWorld()
		if imagestest.Count(shootArt(scene, 0), imagestest.Red) == 0 {
			t.Errorf("a %s does not show its sprite", kind.Name)
		}
		scene.World = arttest.Stage(12, 8, e.With(sim.OwnSprite, sim.Value{Sprite: sim.NewSprite("none")})).NewWorld()
		hidden := shootArt(scene, 0)
		scene.Shapes = true
		if !bytes.Equal(hidden.Pix, empty.Pix) || bytes.Equal(shootArt(scene, 0).Pix, empty.Pix) {
			t.Errorf("a %s with none shows, or its shape does not", kind.Name)
		}
	}
}

func TestSpritesFollowPoseFacingSwitchAndTime(t *testing.T) {
	scene := artScene(t, `entities:
  - {id: floor, kind: platform, at: [0, 0], size: [12, 1]}
  - {id: hero, kind: spawn, at: [1, 1], character: 1, sprite: {image: r.png, jump: g.png, run: rg.png}}
  - {id: lever, kind: lever, at: [4, 1], sprite: {image: r.png, on: g.png}}
  - {id: coin, kind: pickup, at: [6, 1], sprite: {image: rg.png, frames: 2, fps: 50}}`)
	w := scene.World
	want := func(what string, x float64, colour color.RGBA) {
		t.Helper()
		if got := colourAt(shootArt(scene, 0), x, 1.3); got != colour {
			t.Errorf("%s is %v", what, got)
		}
	}
	want("idle", 1.2, imagestest.Red)
	want("off", 4.2, imagestest.Red)
	want("the first frame", 6.5, imagestest.Red)
	w.Step(sim.Controls{})
	want("the second frame", 6.5, imagestest.Green)
	w.Bodies[0].Pose = sim.PoseFall
	want("falling, for which jump stands in,", 1.2, imagestest.Green)
	w.Bodies[0].Pose = sim.PoseRun
	want("running right", 1.2, imagestest.Red)
	w.Bodies[0].Set(sim.FacingLeft, true)
	want("running left", 1.2, imagestest.Green)
	for i := range w.Switches {
		w.Switches[i].Level = 1
	}
	want("on", 4.2, imagestest.Green)
	if colourAt(shootArt(scene, 0), 6.5, 1.3) == imagestest.Green {
		t.Error("a collected pickup shows")
	}
}

func TestPicturesHaveDepthAndParallax(t *testing.T) {
	scene := artScene(t, `pictures:
  - {image: g.png, at: [2, 0], size: [1, 8], front: true}
  - {image: r.png, at: [6, 0], size: [1, 8], parallax: [0.5, 1]}
terrain: "############"`)
	img, panned := shootArt(scene, 0), shootArt(scene, 2)
	for what, holds := range map[string]bool{
		"in front":           colourAt(img, 2.5, 0.5) == imagestest.Green,
		"behind":             colourAt(img, 6.5, 0.5) != imagestest.Red && colourAt(img, 6.5, 4) == imagestest.Red,
		"moving with it":     colourAt(panned, 0.5, 4) == imagestest.Green,
		"moving half as far": colourAt(panned, 5.5, 4) == imagestest.Red,
	} {
		if !holds {
			t.Error("not", what)
		}
	}
}

func TestEachLookSheetAndFaultHasItsOwnPicture(t *testing.T) {
	seen := arttest.Pictures{}
	for _, text := range []string{
		"", "look: cave", "look: workshop", `background: "#102030"`, "pictures: [gone.png]",
		`materials: {"#": {tiles: rock.png}}`, `materials: {"#": {tiles: r.png}}`, `materials: {"#": {tiles: none}}`,
		`materials: {"#": {tiles: rg.png}}`,
	} {
		for _, theme := range []*art.Theme{art.Dark, art.Light} {
			scene := artScene(t, text+"\nterrain: \"..####\"")
			scene.Theme = theme
			if theme == art.Dark || text != `background: "#102030"` {
				seen.WantNew(t, text, shootArt(scene, 0))
			}
		}
	}
}
