package importer_test

import (
	"path/filepath"
	"strings"
	"testing"

	"retake/levels/importer"
)

func TestMapsThatAreEasilyMisread(t *testing.T) {
	// Each has lines of its summary and notes, and after "no " what must not be there.
	for name, want := range map[string][]string{
		"spawn-layer.tmx": {"id: blue, kind: spawn, at: [0.125, 1]", "coin: {like: marker}", "no character: 2"},
		"lava-layer.tmx":  {"###^^###"},
		"shape-class.tmx": {
			"kind: spikes, at: [0, 1], size: [1, 0.5]", "at: [2, 1.75], size: [1, 0.25], one_way: true", "....H\n",
			"kind: platform, at: [6, 1.875], size: [1, 0.125]", "no #",
		},
		"enum-tags.ldtk":        {"#.H.^\n"},
		"big-tile.tmx":          {".###\n", "door: {like: marker, size: [1, 3]}", "kind: door, at: [6, 1]"},
		"class-link.tmx":        {"when: [plate]"},
		"list-property.tmx":     {"move: [0, -3], when: [pull]", "move: [2, 0], when: [pull]"},
		"dup-ids.tmx":           {"2 objects have the id 10", "when: [west-plate]\n", "when: [east-plate]\n"},
		"flat-line.tmx":         {"kind: platform, at: [1, 0.875], size: [4, 0.125]", "id: mainPlayer, kind: spawn"},
		"rock.ldtk":             {"\n####\ntook", "#.##\n####\n", "no kind: pillar"},
		"fine-grid-on-top.ldtk": {"\n########\n"},
		"hidden.tmx":            {"as marker, not as walker", "as marker, not as spikes", "no kind: walker", "no kind: spikes"},
		"old-properties.json":   {"##\n", `property "music"`},
		"ldtk-project.json":     {"\n########\n"},
	} {
		result, err := convert(filepath.Join("testdata", name), importer.Mapping{})
		got := "\n"
		for _, level := range result.Levels {
			got += summary(level.Level) + strings.Join(level.Notes, "\n") + "\n"
		}
		for _, line := range want {
			if text, unwanted := strings.CutPrefix(line, "no "); strings.Contains(got, text) == unwanted || err != nil {
				t.Errorf("%s: want %q, got %v%s", name, line, err, got)
			}
		}
	}
}

func TestALayerThatIsTakenAsSolidIsSoInEveryLevel(t *testing.T) {
	level := func(name, cells string) string {
		return `{"identifier": "` + name + `", "pxWid": 32, "pxHei": 16, "layerInstances": [{"__identifier": "Stuff", "__type": "IntGrid",
			"layerDefUid": 7, "__cWid": 2, "__cHei": 1, "__gridSize": 16, "intGridCsv": [` + cells + `]}]}`
	}
	for _, got := range imported(t, "w.ldtk", project(`"levels": [`+level("A", "9, 9")+","+level("B", "1, 9")+`]`)) {
		if row := got.Level.Terrain.Row(0); row != "##" {
			t.Errorf("%s has %q", got.FileName, row)
		}
	}
}

func TestTheUnitIsTheHeroWhereTheGridIsNoGuide(t *testing.T) {
	const ground = "0,0,0,0, 0,0,0,0, 1,1,1,1"
	hero := func(height string) string {
		return `<objectgroup><object type="hero" width="10" height="` + height + `"/></objectgroup>`
	}
	for content, want := range map[string]string{
		hero("20"): "[2, 1.5]", hero("20") + tileLayer("Ground", ground): "[4, 3]",
		hero("20") + tileLayer("Sky", ground): "[2, 1.5]", hero("30") + tileLayer("Ground", ground): "[1.333, 1]",
	} {
		if got := imported(t, "m.tmx", tmx(content))[0].Level.Size.String(); got != want {
			t.Errorf("%s gives %s, want %s", content, got, want)
		}
	}
}

func TestAGamesOwnObjectsKeepTheirFields(t *testing.T) {
	expect(t, imported(t, "m.tmj", `{"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": [
		{"type": "objectgroup", "name": "L", "objects": [
			{"id": 1, "type": "Chest", "width": 10, "height": 10, "properties": [{"name": "size", "type": "int", "value": 5},
				{"name": "keys", "type": "list", "value": [{"type": "object", "value": 2}, {"type": "object", "value": 3}]},
				{"name": "lock", "type": "class", "value": {"picked": true}}]},
			{"id": 2, "type": "teleporter", "x": 10, "width": 10, "height": 20, "properties": [{"name": "exit", "type": "object", "value": 3}]},
			{"id": 3, "name": "sign", "x": 20, "width": 10, "height": 10, "text": {"text": "Hello"}}]}]}`)[0], `
chest: {like: marker, fields: {keys: {type: ref, list: true}, map-size: {type: whole}, lock-picked: {type: bool}}}
id: chest, kind: chest, at: [0, 2], keys: [teleporter, sign], map-size: 5, lock-picked: true
id: teleporter, kind: teleporter, at: [1, 1], to: sign
id: sign, kind: marker, at: [2, 2], text: Hello
kept the link "keys" of objects "Chest" in layer "L" only as a field: only a switch drives, and only what has `+"`when`"+`
took 1 object "Chest" in layer "L" as marker, since nothing says what it is
took 1 object "sign" in layer "L" as marker, since nothing says what it is`)
}
