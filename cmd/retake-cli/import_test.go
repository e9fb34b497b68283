package main

import (
	"strings"
	"testing"
)

func TestImportListsWhatItLeavesOutAndOverwritesNothingUnasked(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.tmx",
		`<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"><objectgroup name="Things">
		<object type="player" x="8" y="8"/><object type="gem" x="24" y="8"/></objectgroup></map>`)
	expect(t, "import a.tmx -o a.tmx", badInput, "a.tmx: this is a file; name a folder")
	expect(t, "import a.tmx -o new/levels", allWell, "a.yaml\n", `note: took 1 object "gem"`)
	write(t, "a.yaml", "size: [1, 1]")
	expect(t, "import a.tmx -o .", badInput, "the file exists", "--force")
	expect(t, "import a.tmx -o . --force", allWell)
	expect(t, "check new/levels/a.yaml", finding, "no goal")
	expect(t, "import a.tmx -o new/levels --type gem=gaol", badInput, `did you mean "goal"?`)
	expect(t, "import a.tmx -o new/levels --type gem=goal --unit 4", allWell)
	expect(t, "check new/levels/a.yaml", allWell)
	if text := read(t, "new/levels/a.yaml"); !strings.Contains(text, "size: [18, 18]") {
		t.Errorf("--unit gave\n%s", text)
	}
}

func TestSchemaGoesToStdoutOrAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, "schema -o level.json", allWell)
	printed := expect(t, "schema", allWell, `"pillar"`)
	if printed != read(t, "level.json") {
		t.Error("the file differs from what is printed")
	}
}
