package importer_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/assets/images/imagestest"
	"retake/levels"
	"retake/sim"
)

// sheet has two tiles of 2 x 2 pixels: one red with a green top-left corner, and one blue.
var sheet = imagestest.PNG(imagestest.Drawn("grbb", "rrbb"))

// artMap is 3 x 1 cells of those tiles.
func artMap(content string) string {
	return `<map orientation="orthogonal" width="3" height="1" tilewidth="2" tileheight="2" backgroundcolor="#ff000000">
		<tileset firstgid="1" name="set" tilewidth="2" tileheight="2" columns="2"><image source="sheet.png"/></tileset>` + content + `</map>`
}

func row(name, csv string) string {
	return `<layer name="` + name + `" width="3" height="1"><data encoding="csv">` + csv + `</data></layer>`
}

// seen spells the strongest colour of each of the map's pixels, as Retake draws the level.
func seen(level *sim.Level, own map[string]*image.RGBA) string {
	const zoom = 20
	img := image.NewRGBA(image.Rect(0, 0, 6*zoom, 2*zoom))
	cam := canvas.Camera{Size: img.Rect.Max}
	cam.Fit(level.Bounds(), 0)
	new(art.Renderer).Draw(img, cam, &art.Scene{World: sim.Compile(level).NewWorld(), Images: images.Of(own)})
	letter := func(c color.RGBA) string {
		switch strongest := max(c.R, c.G, c.B, 40); strongest {
		case c.R:
			return "r"
		case c.G:
			return "g"
		case c.B:
			return "b"
		}
		return "."
	}
	var text strings.Builder
	for i := range 12 {
		text.WriteString(letter(img.RGBAAt(i%6*zoom+zoom/2, i/6*zoom+zoom/2)))
	}
	return text.String()[:6] + " " + text.String()[6:]
}

func TestALevelLooksAsItsMap(t *testing.T) {
	for content, want := range map[string]string{
		row("Ground", "1,2147483649,1073741825"):                                                            "grrgrr rrrrgr",
		row("Sky", "2,2,0") + row("Ground", "0,1,1"):                                                        "bbgrgr bbrrrr",
		row("Ground", "1,1,0") + row("Plants", "0,2,2"):                                                     "grbbbb rrbbbb",
		strings.Replace(row("Sky", "2,2,2"), "name", `visible="0" name`, 1):                                 "...... ......",
		`<imagelayer offsetx="2"><image source="sheet.png" trans="0000ff"/></imagelayer>`:                   "..gr.. ..rr..",
		`<objectgroup><object gid="1" x="4" y="0" width="2" height="2" rotation="90"/></objectgroup>`:       "....rg ....rr",
		`<objectgroup><object type="gem" gid="2147483649" x="0" y="2" width="4" height="2"/></objectgroup>`: "rrgg.. rrrr..",
		`<objectgroup><object type="hero" gid="1" x="0" y="2"/></objectgroup>` + row("Plants", "2,0,0"):     "bb.... bb....",
	} {
		got := imported(t, "m.tmx", artMap(content), "sheet.png", sheet)[0]
		if picture := seen(got.Level, got.Images); picture != want {
			t.Errorf("%s\nlooks like %s, want %s\n%s", content, picture, want, summary(got.Level))
		}
	}
}

func TestAnLDtkLevelLooksAsItsMap(t *testing.T) {
	got := imported(t, "w.ldtk", `{"jsonVersion": "1.5.3", "defaultGridSize": 2,
		"defs": {"tilesets": [{"uid": 1, "relPath": "sheet.png", "tileGridSize": 2}]},
		"levels": [{"identifier": "A", "pxWid": 6, "pxHei": 2, "__bgColor": "#000000", "layerInstances": [
			{"__identifier": "Things", "__type": "Entities", "__gridSize": 2, "entityInstances": [
				{"__identifier": "Gem", "px": [4, 0], "width": 2, "height": 2, "__tile": {"tilesetUid": 1, "x": 2, "w": 2, "h": 2}}]},
			{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 2, "__tilesetDefUid": 1, "intGridCsv": [1, 0, 0],
				"autoLayerTiles": [{"px": [0, 0], "src": [2, 0]}, {"px": [0, 0], "src": [0, 0], "f": 3}]}]}]}`, "sheet.png", sheet)[0]
	if picture := seen(got.Level, got.Images); picture != "rr..bb rg..bb" {
		t.Errorf("it looks like %s", picture)
	}
}

func TestErasingImportedCellsDigsThroughTheirArt(t *testing.T) {
	got := imported(t, "m.tmx", artMap(row("Sky", "2,0,0")+row("Ground", "1,1,0")+row("Plants", "0,0,2")), "sheet.png", sheet)[0]
	dug := got.Level.WithTerrain(got.Level.Terrain.Filled(image.Rect(0, 0, 1, 1), sim.NoCell))
	if picture := seen(dug, got.Images); picture != "bbgrbb bbrrbb" {
		t.Errorf("it looks like %s", picture)
	}
}

func TestTerrainWhoseArtIsLostKeepsTheBuiltInLook(t *testing.T) {
	expect(t, imported(t, "m.tmx", artMap(row("Ground", "1,1,0")), "sheet.png", "text")[0], `
##
left out the image "sheet.png": it is not a PNG, JPEG or GIF image
took 2 cells in layer "Ground" as platform, by the layer`)
	ignored := imported(t, "m.tmx", artMap(row("Sky", "1,1,0")), "sheet.png", sheet, levels.MappingFileName, "layers: {sky: ignore}")[0]
	if len(ignored.Images) > 0 {
		t.Error("an ignored layer has art")
	}
}
