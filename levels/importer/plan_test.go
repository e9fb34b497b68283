package importer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/importer"
	retakeproject "retake/levels/project"
	"retake/levels/tiledmap"
)

// site is a folder with m.tmx, which is imported into its folder levels.
type site struct {
	*testing.T
	root string
}

func newSite(t *testing.T, text string, files ...string) site {
	return site{t, filepath.Dir(folder(t, append([]string{"m.tmx", text}, files...)...))}
}

func (s site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(s.root, name))
	return string(data)
}

// edit takes pairs of an old and a new text.
func (s site) edit(name string, pairs ...string) {
	s.Helper()
	text := s.read(name)
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			s.Fatalf("%q is not in\n%s", pairs[i], text)
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	s.check(os.WriteFile(filepath.Join(s.root, name), []byte(text), 0o644))
}

func (s site) plan() *importer.Plan {
	s.Helper()
	plan, err := importer.PlanImport(filepath.Join(s.root, "m.tmx"), filepath.Join(s.root, "levels"), importer.Options{})
	s.check(err)
	return plan
}

func (s site) imports(want string) {
	s.Helper()
	plan := s.plan()
	s.check(plan.Write())
	loaded, err := retakeproject.Loader{}.Load(plan.Levels[0].Path)
	s.check(err)
	if got := summary(loaded.Level); want != "" && strings.TrimSpace(got) != strings.TrimSpace(want) {
		s.Fatalf("got\n%swant%s", got, want)
	}
	own := levels.LoadImages(s.Context(), loaded.Path, loaded.Level)
	if problems := levels.ImageProblems(loaded.Level, own); problems != nil {
		s.Fatal(problems)
	}
}

const level = "levels/m.yaml"

func TestImportingAgainKeepsWhatWasDoneInRetake(t *testing.T) {
	box := func(id, kind, x string) string {
		return `<object id="` + id + `" type="` + kind + `" x="` + x + `" y="10" width="10" height="10"/>`
	}
	s := newSite(t, tmx(tileLayer("Ground", "0,0,0,0, 0,0,0,0, 1,1,1,0")+`<objectgroup>`+box("1", "crate", "0")+box("2", "crate", "10")+
		box("3", "walker", "20")+box("4", "lever", "30")+box("5", "goal", "0")+box("6", "spring", "0")+box("7", "wall", "20")+`</objectgroup>`))
	s.imports("")
	first := s.read(level)
	s.imports("")
	if s.read(level) != first || s.plan().Levels[0].Replaces {
		t.Fatalf("the same map changes\n%s\ninto\n%s", first, s.read(level))
	}
	s.edit(level, "  ###\n", "  .##^\n", "entities:\n", "entities:\n  - {id: crate-3, kind: marker, at: [3, 2]} # mine\n",
		"kind: walker,", "kind: walker, speed: 7,", "id: lever,", "id: handle,", "kind: goal,", "kind: goal, when: [handle],",
		"- {id: spring", "# {id: spring")
	s.edit("m.tmx", "0,0,0,0, 1,1,1,0", "1,0,0,0, 1,0,1,0", box("1", "crate", "0"), box("9", "crate", "30"),
		box("3", "walker", "20"), box("3", "walker", "0"), box("4", "lever", "30"), box("4", "lever", "20"), box("7", "wall", "20"), box("7", "wall", "25"))
	s.imports(`
#
..#^
id: crate-3, kind: marker, at: [3, 2]
id: crate-2, kind: crate, at: [1, 1]
id: walker, kind: walker, at: [0.125, 1], speed: 7
id: handle, kind: lever, at: [2, 1]
id: goal, kind: goal, at: [0, 1], when: [handle]
id: platform, kind: platform, at: [2.5, 1], size: [1, 1]
id: crate-4, kind: crate, at: [3, 1]`)
	if !strings.Contains(s.read(level), "# mine") {
		t.Errorf("the comment is gone from\n%s", s.read(level))
	}
	s.edit("m.tmx", box("4", "lever", "20"), "")
	if notes := s.plan().Levels[0].NewNotes; len(notes) != 1 || !strings.Contains(notes[0], `took from "goal" its links`) {
		t.Errorf("got %q", notes)
	}
}

func TestAKindThatWasChangedInRetakeStaysSo(t *testing.T) {
	s := newSite(t, tmx(`<objectgroup><object id="1" type="gem" width="10" height="10"/></objectgroup>`))
	s.imports("")
	s.edit(level, "like: marker", "like: pickup")
	s.edit("m.tmx", `<object id="1"`, `<object id="2" type="gem" x="10" width="10" height="10"/><object x="20" id="1"`)
	s.imports("gem: {like: pickup}\nid: gem, kind: gem, at: [2, 2]\nid: gem-2, kind: gem, at: [1, 2]")
	s.edit("m.tmx", `x="10" width="10" height="10"/>`,
		`x="10" width="10" height="10"><properties><property name="worth" value="3"/></properties></object>`)
	if notes := s.plan().Levels[0].NewNotes; !strings.Contains(strings.Join(notes, "\n"), `replaced the kind "gem"`) {
		t.Errorf("the change is lost without a word: %q", notes)
	}
}

func TestAnExportedMapLeavesRetakeItsIDs(t *testing.T) {
	object := func(id, name string) string {
		return `<object id="` + id + `" name="` + name + `" type="crate" x="` + id + `0" width="10" height="10"/>`
	}
	const definitions = `<properties><property name="` + tiledmap.DefinitionsProperty + `" value="size: [4, 3]"/></properties>`
	s := newSite(t, tmx(definitions+`<objectgroup>`+object("1", "box")+`</objectgroup>`))
	s.imports("id: box, kind: crate, at: [1, 2]")
	s.edit(level, "id: box,", "id: chest, note: mine,", "entities:\n", "entities:\n  - {id: spare, kind: goal, at: [0, 0]}\n")
	s.edit("m.tmx", object("1", "box"), object("2", "box")+object("3", "spare"))
	if notes := s.plan().Levels[0].NewNotes; len(notes) != 1 || !strings.Contains(notes[0], `left out the map's "spare"`) {
		t.Errorf("got %q", notes)
	}
	const want = "id: spare, kind: goal, at: [0, 0]\nid: chest, kind: crate, at: [2, 2], note: mine"
	s.imports(want)
	s.imports(want)
	s.edit("m.tmx", `name="box"`, `name="chest"`) // As when the level is exported again.
	s.imports(want)
}

func TestAnImportIntoAProjectUsesItsKindsTuningAndPaths(t *testing.T) {
	s := newSite(t, artMap(row("Ground", "0,1,1")+`<objectgroup><object id="1" type="gem" gid="1" y="2"/></objectgroup>`), "sheet.png", sheet,
		retakeproject.FileName, "tuning: {jump_height: 5}\nkinds: {gem: {like: pickup}}")
	for range 2 {
		s.imports("")
	}
	if text := s.read(level); strings.Contains(text, "tuning") || strings.Contains(text, "kinds") || !strings.Contains(text, " levels/m.import/gem.png") {
		t.Errorf("the level overrides the project, or lacks the sprite:\n%s", text)
	}
}

func TestImportedGroundStaysGroundWhateverTheProjectMakesOfItsCharacter(t *testing.T) {
	for materials, stated := range map[string]bool{
		`{"#": {like: spikes}, X: {like: spikes}}`: true, `{"#": {tiles: none}}`: false,
	} {
		for _, images := range [][]string{{"sheet.png", sheet}, nil} {
			s := newSite(t, artMap(row("Ground", "0,1,1")), append(images, retakeproject.FileName, "materials: "+materials)...)
			for range 2 {
				s.imports("")
			}
			text := s.read(level)
			if got := strings.Contains(text, "like: platform"); got != (stated || images != nil) {
				t.Errorf("under %s the level is\n%s", materials, text)
			}
		}
	}
}

func TestAnImportWritesOverAndRemovesOnlyItsOwnFiles(t *testing.T) {
	s := newSite(t, artMap(row("Sky", "1,0,0")), "sheet.png", sheet, "levels/m.import/Sky.png", "mine", level, "size: [1, 1]")
	if !s.plan().Levels[0].Replaces {
		t.Error("another level would be replaced unasked")
	}
	s.imports("image: m.import/Sky-2.png, size: [1, 1]")
	s.edit("m.tmx", "1,0,0", "1,2,0")
	s.imports("image: m.import/Sky-2.png, size: [2, 1]")
	s.edit("levels/m.import/Sky-2.png", "PNG", "painted")
	s.imports("image: m.import/Sky-3.png, size: [2, 1]")
	s.edit("m.tmx", "Sky", "Clouds")
	s.imports("image: m.import/Clouds.png, size: [2, 1]")
	if s.read("levels/m.import/Sky.png") != "mine" || !strings.Contains(s.read("levels/m.import/Sky-2.png"), "painted") ||
		s.read("levels/m.import/Sky-3.png") != "" {
		t.Error("a file that is not ours is lost, or one that is stays")
	}
}

func TestSavingAMappingKeepsTheRestOfItsFile(t *testing.T) {
	s := newSite(t, "", levels.MappingFileName, "# Ours\nunit: 8\ntypes:\n  Slime: walker # green\n  Bat: walker\nproperties: {pace: speed}\n")
	path := filepath.Join(s.root, "m.tmx")
	mapping, err := importer.MappingBeside(path)
	s.check(err)
	mapping = mapping.With(importer.Row{Name: "SLIME"}, "crate").With(importer.Row{Name: "Bat"}, "")
	s.check(importer.SaveMapping(path, mapping.With(importer.Row{IsLayer: true, Name: "1"}, "scenery")))
	want := "# Ours\nunit: 8\ntypes:\n  Slime: crate # green\nproperties: {pace: speed}\nlayers:\n  \"1\": scenery\n"
	if got := s.read(levels.MappingFileName); got != want {
		t.Errorf("got\n%s", got)
	}
}
