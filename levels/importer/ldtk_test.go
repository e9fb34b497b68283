package importer_test

import (
	"slices"
	"testing"
)

func project(content string) string {
	return `{"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"layers": [{"uid": 7,
		"intGridValues": [{"value": 1, "identifier": "moss", "groupUid": 1}, {"value": 2, "identifier": "ladder"}, {"value": 3, "identifier": "water"}],
		"intGridValuesGroups": [{"uid": 1, "identifier": "walls"}]}]}, ` + content + `}`
}

const cave = `{"identifier": "Cave", "pxWid": 32, "pxHei": 24, "fieldInstances": [{"__identifier": "Hint", "__type": "String", "__value": "Go on"}],
	"layerInstances": [
	{"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "__pxTotalOffsetX": 8, "entityInstances": [
		{"__identifier": "Door", "iid": "d", "px": [4, 16], "__pivot": [0.5, 1], "width": 8, "height": 16},
		{"__identifier": "Lever", "iid": "l", "px": [12, 12], "__pivot": [0.5, 0.5], "width": 8, "height": 8, "fieldInstances": [
			{"__identifier": "On", "__type": "Bool", "__value": true},
			{"__identifier": "wires", "__type": "Array<EntityRef>", "__value": [{"entityIid": "d"}, null, {"entityIid": "elsewhere"}]}]},
		{"__identifier": "Lift", "iid": "m", "px": [8, 0], "__grid": [1, 0], "__pivot": [0, 0], "width": 8, "height": 4, "fieldInstances": [
			{"__identifier": "to", "__type": "Point", "__value": {"cx": 2, "cy": 1}}]}]},
	{"__identifier": "Stuff", "__type": "IntGrid", "layerDefUid": 7, "__cWid": 4, "__cHei": 3, "__gridSize": 8, "intGridCsv": [2,0,0,0, 2,0,0,3, 1,1,1,1]},
	{"__identifier": "Walls", "__type": "AutoLayer", "__cWid": 4, "__cHei": 3, "__gridSize": 8, "autoLayerTiles": [{"px": [8, 8]}]}]}`

func TestLDtkLevelsInlineAndInTheirOwnFiles(t *testing.T) {
	for _, level := range []string{cave, `{"identifier": "Cave", "layerInstances": null, "externalRelPath": "w/Cave.ldtkl"}`} {
		got := imported(t, "w.ldtk", project(`"levels": [`+level+`]`), "w/Cave.ldtkl", cave)[0]
		expect(t, got, `
H
H
####
id: door, kind: pillar, at: [1, 1], size: [1, 2], move: [0, -2], when: [lever]
id: lever, kind: lever, at: [2, 1], on: true
id: lift, kind: mover, at: [2, 2.5], size: [1, 0.5], path: [[1, -1]]
left out the tiles that have no image file, such as LDtk's own icons
took 1 cell in layer "Walls" as scenery, by the layer
left out 1 cell "water" in layer "Stuff": scenery with no image
took 4 cells "moss" in layer "Stuff" as platform, by the name
left out the link "wires" of lever "lever": it leads out of this level
took 1 object "Door" in layer "Things" as pillar, by the name
took 1 object "Lift" in layer "Things" as mover, by the name`)
		if got.Level.Hint != "Go on" || got.FileName != "Cave.yaml" {
			t.Errorf("%s has the hint %q", got.FileName, got.Level.Hint)
		}
	}
}

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	level := func(name string) string { return `{"identifier": "` + name + `", "pxWid": 16, "pxHei": 16}` }
	var names []string
	for _, got := range imported(t, "w.ldtk", project(`"levels": [`+level("../../up")+","+level(`C:\\Up`)+","+level("UP")+","+level("..")+","+level("NUL")+`],
		"worlds": [{"identifier": "Été", "levels": [`+level("One")+`]}, {"identifier": "Ice", "levels": [`+level("One")+`]}]`)) {
		names = append(names, got.FileName)
	}
	if want := []string{
		"up.yaml", "C-Up.yaml", "UP-2.yaml", "level.yaml", "level-NUL.yaml", "Été-One.yaml", "Ice-One.yaml",
	}; !slices.Equal(
		names, want,
	) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestProjectsThatAreRefused(t *testing.T) {
	expectRefusal(t, "gone.ldtkl", "w.ldtk", project(`"levels": [{"externalRelPath": "gone.ldtkl"}]`))
	expectRefusal(t, "limit of 4,096 x 4,096", "w.ldtk", project(`"levels": [{"pxWid": 160000, "pxHei": 16}]`))
	expectRefusal(t, "not an LDtk project", "w.ldtk", "{}")
	expectRefusal(t, "import the project's .ldtk file", "Cave.ldtkl", cave)
}
