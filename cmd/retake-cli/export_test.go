package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	rt "retake/timeline/replaytest"
)

func TestExportToTiledAndBack(t *testing.T) {
	workFolder(t)
	for _, format := range []string{"tmx", "tmj"} {
		expect(t, "export gate.yaml -o gate."+format, allWell)
		expect(t, "export gate.replay -o gate."+format, allWell)
		expect(t, "import gate."+format+" -o "+format, allWell)
		expect(t, "verify gate.replay --level "+format+"/gate.yaml", allWell)
	}
	write(t, "mine.tmx", `<?xml version="1.0"?><map version="1.8"></map>`)
	expect(t, "export gate.yaml -o mine.tmx", badInput, "would be overwritten")
	expect(t, "export gate.yaml -o gate.txt", badInput, ".csv or .tmx or .tmj")
	expect(t, "export gate.yaml -o gate.tmx --format tmj", badInput, "is for a folder")
}

func TestExportOfAFolder(t *testing.T) {
	workFolder(t)
	write(t, "retake-project.yaml", "tuning: {jump_height: 4.5}\n")
	write(t, "caves/deep.yaml", rt.Gate)
	write(t, "settings.yaml", "volume: 3\n")
	for format, names := range map[string]string{
		"json": "caves/deep.json gate.json wall.json gate.replay.json",
		"csv":  "caves/deep.csv gate.csv wall.csv gate.replay.csv",
		"tmx":  "caves/deep.tmx gate.tmx wall.tmx",
		"tmj":  "caves/deep.tmj gate.tmj wall.tmj",
	} {
		for range 2 { // The second replaces the first.
			printed := expect(t, "export . -o out --format "+format, allWell, "settings.yaml: note: skipped")
			got := strings.NewReplacer(`\`, "/", "out/", "", `out\`, "").Replace(strings.Join(strings.Fields(printed), " "))
			if got != names {
				t.Errorf("wrote %s, want %s", got, names)
			}
		}
	}
	if !strings.Contains(read(t, "out/caves/deep.tmx"), `name="jump_height" type="float" value="4.5"`) {
		t.Error("the map lacks the project's tuning")
	}
	expect(t, "export . -o out --format png", badInput, "json, csv, tmx or tmj")
	expect(t, "export . -o out.tmx", badInput, "--format")
	write(t, "gate.yml", rt.Gate)
	write(t, "typo.yaml", strings.Replace(rt.Gate, "when", "wehn", 1))
	expect(t, "export . -o none", badInput, "typo.yaml:9:", "would both be exported")
	if _, err := os.Stat("none"); err == nil {
		t.Error("a failed export wrote files")
	}
}

func TestShippedLevelsPlayAlikeAfterTiled(t *testing.T) {
	shipped, _ := filepath.Abs("../../levels/shipped")
	from := os.DirFS(shipped)
	t.Chdir(t.TempDir())
	if err := os.CopyFS("game", from); err != nil {
		t.Fatal(err)
	}
	for _, format := range []string{"tmx", "tmj"} {
		maps := strings.Fields(expect(t, "export game -o maps --format "+format, allWell))
		if want := len(slices.Concat(levels.Campaign(), levels.Examples(), levels.Stress())); len(maps) != want {
			t.Fatalf("%d maps, want %d", len(maps), want)
		}
		for _, path := range maps {
			stem := strings.TrimSuffix(strings.TrimPrefix(path, "maps"), "."+format)
			back := filepath.Join(format, filepath.Base(stem)+".yaml")
			expect(t, "import "+path+" -o "+format, allWell)
			verify := "verify game" + stem + ".replay --json"
			if !strings.Contains(stem, "examples") {
				expect(t, verify+" --level "+back, allWell)
			} else if expect(t, verify+" --level "+back, finding) != expect(t, verify, finding) { // It is meant to desync.
				t.Errorf("%s has other desyncs than before", back)
			}
		}
	}
}
