package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAPackagedProgramPublishesWithoutGo(t *testing.T) {
	p := packager{root: must(filepath.Abs("../..")), scratch: t.TempDir()}
	program, page := filepath.Join(p.scratch, "retake-cli.exe"), filepath.Join(p.scratch, "game.html")
	must(output(p.root, "go", "build", must(p.embedPlayer()), "-o", program, "./cmd/retake-cli"))
	publish := exec.Command(program, "publish", filepath.Join(p.root, "levels", "shipped"), "-o", page)
	out, err := withEnv(publish, "PATH=").CombinedOutput()
	if err != nil || must(os.Stat(page)).Size() < 1_000_000 {
		t.Fatalf("%v\n%s", err, out)
	}
	if !bytes.Contains(must(os.ReadFile(page)), []byte("\n// ==== Go: ")) {
		t.Error("the page lacks the licence notices")
	}
	if placeholder := must(os.ReadFile("../../editor/publish/carried.js")); len(placeholder) > 0 {
		t.Error("a built player is in the checkout")
	}
}
