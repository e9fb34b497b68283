package importer_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/importer"
	"retake/levels/textfile"
	"retake/sim"
)

// folder writes pairs of a name and a text, and returns the first one's path.
func folder(tb testing.TB, files ...string) string {
	tb.Helper()
	root := tb.TempDir()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(root, pair[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(pair[1]), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
	return filepath.Join(root, files[0])
}

func imported(t *testing.T, files ...string) []importer.Level {
	t.Helper()
	path := folder(t, files...)
	mapping, err := importer.MappingBeside(path)
	if err != nil {
		t.Fatal(err)
	}
	result, err := convert(path, mapping)
	if err != nil {
		t.Fatal(err)
	}
	return result.Levels
}

func convert(path string, mapping importer.Mapping) (*importer.Result, error) {
	source, err := importer.Read(path)
	if err != nil {
		return &importer.Result{}, err
	}
	result, err := source.Convert(mapping)
	return cmp.Or(result, &importer.Result{}), err
}

// summary has a level's kinds, cells, pictures and entities, one a line and without braces.
func summary(level *sim.Level) string {
	var lines []string
	for line := range strings.Lines(string(levels.Format(level))) {
		if line, indented := strings.CutPrefix(line, "  "); indented && strings.HasPrefix(line, "- {") {
			lines = append(lines, line[len("- {"):len(line)-len("}\n")]+"\n")
		} else if indented {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "")
}

// expect compares the summary, and then the notes.
func expect(t *testing.T, got importer.Level, want string) {
	t.Helper()
	if text := strings.TrimSpace(summary(got.Level) + strings.Join(got.Notes, "\n")); text != strings.TrimSpace(want) {
		t.Errorf("got\n%s\nwant%s", text, want)
	}
}

func expectRefusal(t *testing.T, want string, files ...string) {
	t.Helper()
	path := folder(t, files...)
	mapping, err := importer.MappingBeside(path)
	if err == nil {
		_, err = convert(path, mapping)
	}
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAMappingOverridesTheDefaults(t *testing.T) {
	level := imported(
		t, "m.tmx",
		tmx(tileLayer("Paint", "0,0,0,0, 0,0,0,0, 1,1,2,2")+tileLayer("Walls", "1,0,0,0, 0,0,0,0, 0,0,0,0")+`
		<objectgroup><object id="1" type="Slime" x="10" y="20"><properties><property name="Pace" value="5"/></properties></object>
		<object id="2" type="Door" x="10" y="0" width="10" height="10"/></objectgroup>`),
		levels.MappingFileName,
		"unit: 5\ntypes: {SLIME: Walker, door: ignore, 'set:1': spikes, typo: goal}\nlayers: {paint: one_way, walls: ignore}\nproperties: {pace: speed}",
	)
	expect(t, level[0], `
====^^^^
====^^^^
id: slime, kind: walker, at: [1.625, 2], speed: 5
left out 1 cell in layer "Walls": ignored by the mapping
left out 1 object "Door" in layer "": ignored by the mapping
the mapping names the type "typo", and nothing is called that`)
}

func TestABadMappingHasItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"types:\n  hero: spwan":          `:2:9: unknown kind "spwan"; did you mean "spawn"?`,
		"layers:\n  a: goal\n  A: crate": `:3:3: "a" is given twice`,
		"unit: 0":                        ":1:7: unit must be more than 0",
		"tpyes: {}":                      `did you mean "types"?`,
	} {
		expectRefusal(t, want, "m.tmx", tmx(""), levels.MappingFileName, text)
	}
}

func fuzzImport(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	path := folder(f, name, "")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		result, _ := convert(path, importer.Mapping{})
		for _, got := range result.Levels {
			saved, err := levels.Parse(textfile.Position{File: got.FileName}, levels.Format(got.Level))
			if err != nil || !saved.Level.Equal(got.Level) ||
				filepath.Base(got.FileName) != got.FileName {
				t.Fatalf("%s does not read back: %v", got.FileName, err)
			}
		}
	})
}

func FuzzTiled(f *testing.F) {
	fuzzImport(f, "m.tmx", tmx(tileLayer("Ground", cells)+wiredObjects), infiniteJSON, shapedTiles)
}

func FuzzLDtk(f *testing.F) { fuzzImport(f, "w.ldtk", project(`"levels": [`+cave+`]`)) }

func FuzzMapping(f *testing.F) {
	f.Add("unit: 5\ntypes: {a: walker}\nlayers: {b: ignore}\nproperties: {c: speed}")
	path := folder(f, "m.yaml", "")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := importer.LoadMapping(path); err != nil && !strings.HasPrefix(err.Error(), path+":") {
			t.Fatalf("the error has no place: %v", err)
		}
	})
}
