package main

import (
	"image"
	"image/png"
	"strings"
	"testing"

	"retake/assets/images/imagestest"
	rt "retake/timeline/replaytest"
)

func TestArtIsCheckedAndDrawnAndIsNoDesync(t *testing.T) {
	workFolder(t)
	write(t, "gate.yaml", "pictures:\n  - {image: art/a.png, front: true}\n"+rt.Gate)
	expect(t, "check gate.yaml", finding, `gate.yaml:2:13: the image "art/a.png" is missing`)
	expect(t, "render gate.replay -o a.png", allWell, "is missing")
	expect(t, "report gate.replay -o without.html", allWell)
	write(t, "art/a.png", imagestest.PNG(imagestest.Drawn("r")))
	expect(t, "check gate.yaml", allWell, "ok")
	expect(t, "verify gate.replay", allWell)
	expect(t, "render gate.replay -o art/a.png", badInput, "this is an input of the command")
	expect(t, "render gate.replay -o a.png", allWell)
	if img, err := png.Decode(strings.NewReader(read(t, "a.png"))); err != nil {
		t.Fatal(err)
	} else if imagestest.Count(img.(*image.RGBA), imagestest.Red) == 0 {
		t.Error("render leaves the picture out")
	}
	expect(t, "report gate.replay -o with.html", allWell)
	if read(t, "with.html") == read(t, "without.html") {
		t.Error("report leaves the picture out")
	}
}

func TestAProjectsMissingImageIsReportedOnceAndInTheProject(t *testing.T) {
	workFolder(t)
	write(t, "game/retake-project.yaml", "# Not rock.png yet.\nkinds:\n  goal: {sprite: orb.png}\n"+
		"materials:\n  '#': {tiles: rock.png}\n")
	write(t, "game/a.yaml", rt.Gate)
	write(t, "game/b.yaml", rt.Gate)
	const rock, orb = `retake-project.yaml:5:16: the image "rock.png" is missing`, `retake-project.yaml:3:18: the image "orb`
	expect(t, "check game/a.yaml", finding, rock, orb)
	expect(t, "check game/retake-project.yaml", finding, rock, orb)
	expect(t, "check game/a.yaml --json", finding, `retake-project.yaml"`)
	if output := expect(t, "check game", finding); strings.Count(output, "is missing") != 2 || strings.Contains(output, ": ok") {
		t.Errorf("got\n%s", output)
	}
}
