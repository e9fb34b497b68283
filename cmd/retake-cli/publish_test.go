package main

import (
	"strings"
	"testing"

	"retake/sim/simtest"
	rt "retake/timeline/replaytest"
)

func TestPublish(t *testing.T) {
	simtest.Tool(t, "go") // It builds the player.
	workFolder(t)
	write(t, "game/retake-project.yaml", "version: 1\nname: Clockwork\nlevels: [caves/z.yaml]\n")
	write(t, "game/a.yaml", rt.Gate+"  - {id: sign, kind: marker, at: [1, 1], sprite: lost.png}\n")
	write(t, "game/caves/z.yaml", rt.Gate)
	expect(t, "publish game -o game.html", allWell, "game.html: 2 levels", `a.yaml: the image "lost.png" is missing`)
	page := read(t, "game.html")
	first, second := strings.Index(page, `"path":"caves/z.yaml"`), strings.Index(page, `"path":"a.yaml"`)
	if first < 0 || second < first || !strings.Contains(page, "<title>Clockwork</title>") {
		t.Errorf("the project's name or order is lost: the levels are at %d and %d", first, second)
	}
	expect(t, "publish gate.replay --level wall.yaml -o bug.html", allWell, "bug.html: 1 desync")
	if !strings.Contains(read(t, "bug.html"), "`wall` was added") {
		t.Error("the page lacks the cause")
	}

	write(t, "empty/notes.txt", "")
	write(t, "nobody.yaml", "version: 1\nsize: [9, 9]\nentities: []\n")
	write(t, "game/caves/z.yaml", rt.Gate+"  - {id: x, kind: nothing, at: [1, 1]}\n")
	expect(t, "publish game -o game.html", badInput, "z.yaml:11:")
	expect(t, "publish empty -o game.html", badInput, "no level in this folder")
	expect(t, "publish nobody.yaml -o game.html", badInput, "nobody.yaml has no spawn")
	expect(t, "publish gate.yaml --level wall.yaml -o game.html", badInput, "is for a replay")
	expect(t, "publish gate.yaml -o wall.yaml", badInput, "must end in .html")
	if read(t, "game.html") != page {
		t.Error("a failed command changed the page")
	}
}
