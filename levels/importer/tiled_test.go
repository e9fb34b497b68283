package importer_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
)

// tmx is a map of 4 x 3 cells of 10 pixels.
func tmx(content string) string {
	return `<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10">
		<tileset firstgid="1" name="set" tilewidth="10" tileheight="10"/>` + content + `</map>`
}

func tmj(layer string) string {
	return `{"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "tilesets": [{"firstgid": 1}],
		"layers": [{"type": "tilelayer", "name": "Ground", "width": 4, "height": 3, ` + layer + `}]}`
}

func dataLayer(name, data string) string {
	return `<layer name="` + name + `" width="4" height="3">` + data + `</layer>`
}

func tileLayer(name, csv string) string {
	return dataLayer(name, `<data encoding="csv">`+csv+`</data>`)
}

const cells = "1,0,0,0,\n2147483649,0,0,0,\n1,2,1,1"

func packed(t *testing.T, compression string, raw []byte) string {
	t.Helper()
	var out bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&out)
	case "zlib":
		w = zlib.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, err := w.Write(raw)
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return packed(t, "", out.Bytes())
}

func TestEveryLayerEncoding(t *testing.T) {
	var raw []byte
	var elements string
	for word := range strings.SplitSeq(strings.ReplaceAll(cells, "\n", ""), ",") {
		gid, _ := strconv.ParseUint(word, 10, 32)
		raw, elements = binary.LittleEndian.AppendUint32(raw, uint32(gid)), elements+`<tile gid="`+word+`"/>`
	}
	maps := []string{
		"\uFEFF" + strings.ReplaceAll(tmx(tileLayer("Ground", cells)), "\n", "\r\n"),
		tmx(dataLayer("Ground", "<data>"+elements+"</data>")), tmj(`"data": [` + cells + `]`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		text := packed(t, compression, raw)
		maps = append(maps,
			tmx(dataLayer("Ground", fmt.Sprintf("<data encoding='base64' compression='%s'>\n  %s\n</data>", compression, text))),
			tmj(fmt.Sprintf(`"encoding": "base64", "compression": %q, "data": %q`, compression, text)))
	}
	for _, text := range maps {
		expect(t, imported(t, "m.tmx", text)[0], `
#
#
####
took 6 cells in layer "Ground" as platform, by the layer`)
	}
}

const infiniteJSON = `{"orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1}],
	"properties": [{"name": "gravity", "type": "float", "value": 30}, {"name": "music", "value": "a.ogg"}],
	"layers": [{"type": "group", "name": "Collision", "offsetx": 8, "layers": [{"type": "tilelayer", "name": "1", "chunks": [
		{"x": -50002, "y": -1, "width": 2, "height": 2, "data": [0, 0, 0, 1]}, {"x": -50000, "y": -1, "width": 2, "height": 2, "data": [0, 0, 1, 1]}]}]},
		{"type": "objectgroup", "objects": [{"id": 1, "class": "Player2", "point": true, "x": -399996, "y": 0, "width": 0, "height": 0}]}]}`

func TestAnInfiniteMapIsCutToItsContent(t *testing.T) {
	got := imported(t, "m.tmj", infiniteJSON)[0]
	expect(t, got, `
###
id: orange, kind: spawn, at: [0.125, 1], character: 2
left out the property "music" of the level
took 3 cells in layer "1" as platform, by the layer
took 1 object "Player2" in layer "" as spawn, by the name`)
	if got.Level.Size.String() != "[3, 5]" || got.Level.Tuning[sim.Gravity] != 30*sim.Unit {
		t.Errorf("the size is %v and the tuning %v", got.Level.Size, got.Level.Tuning)
	}
}

func TestSceneryDoesNotBecomeSolid(t *testing.T) {
	const full, floor = "1,1,1,1, 1,1,1,1, 1,1,1,1", "0,0,0,0, 0,0,0,0, 1,1,1,1"
	expect(
		t,
		imported(t, "m.tmx", tmx(`<imagelayer name="Sun"/><group name="Background">`+tileLayer("Walls", full)+`</group>
		<group parallaxx="0.5">`+tileLayer("Ground", full)+`</group>`+tileLayer("Tile Layer 1", floor)))[0],
		`
####
left out 12 cells in layer "Walls": scenery with no image
left out 12 cells in layer "Ground": scenery with no image
took 4 cells in layer "Tile Layer 1" as platform, since nothing else is solid`,
	)
	expect(t, imported(t, "m.tmx", tmx(tileLayer("Paint", full)+tileLayer("Solids", floor)+`
		<objectgroup name="Collision"><object name="tree" width="10" height="20"/></objectgroup>`))[0], `
####
id: tree, kind: platform, at: [0, 1], size: [1, 2]
left out 12 cells in layer "Paint": scenery with no image
took 4 cells in layer "Solids" as platform, by the layer
took 1 object "tree" in layer "Collision" as platform, by the layer`)
}

var shapedTiles = tmx(`<tileset firstgid="10" name="shaped" tilewidth="10" tileheight="10">
	<tile id="0"><objectgroup><object width="8" height="2"/></objectgroup></tile>
	<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
	<tile id="2" type="Ladder"/><tile id="3" class="exit"/></tileset>` +
	tileLayer("Ground", fmt.Sprintf("10,0,%d,0, %d,0,12,13, 1,11,12,0", 10|1<<31|1<<30, 10|1<<29|1<<31)))

func TestTilesSayWhatTheyAre(t *testing.T) {
	expect(t, imported(t, "m.tmx", shapedTiles)[0], `
..H
.#H
id: exit, kind: goal, at: [3, 1]
id: platform, kind: platform, at: [0.8, 1.2], size: [0.2, 0.8]
id: platform-2, kind: platform, at: [2.2, 2], size: [0.8, 0.2]
id: platform-3, kind: platform, at: [0, 2.8], size: [0.8, 0.2]
took 3 cells in layer "Ground" as platform, by the collision shapes
left out 1 cell in layer "Ground": scenery with no image
took 1 cell in layer "Ground" as platform, by a property
took 1 object "exit" in layer "Ground" as goal, by the name`)
}

func TestOriginsRotationsAndTemplates(t *testing.T) {
	expect(t, imported(t, "m.tmx", tmx(`<objectgroup name="Things" offsety="10">
		<object id="1" type="crate" gid="1" x="0" y="10" width="10" height="20"/>
		<object id="2" type="crate" x="30" y="0" width="20" height="10" rotation="90"/>
		<object id="3" template="parts\box.tx" x="10" y="10"/>
		<object id="4" template="parts/box.tx" name="flat" x="10" y="10" height="4" rotation="-90"/>
		<object id="5" type="wall" width="5" height="5" rotation="30"/>
		<object id="6" type="wall" x="30" y="0"><polygon points="0,0 5,0 5,5 10,5 10,10 0,10"/></object>
		<object id="7" type="wall"><polygon points="0,0 5,5 0,5"/></object>
		<object id="8" type="goal" x="500" y="0"/></objectgroup>`),
		"parts/box.tx", `<template><tileset firstgid="5" source="../art/set.tsj"/><object gid="6" width="10" height="10"/></template>`,
		"art/set.tsj", `{"objectalignment": "center", "tilewidth": 10, "tileheight": 10, "tiles": [{"id": 1, "type": "Box"}]}`)[0], `
id: crate, kind: crate, at: [0, 1], size: [1, 2]
id: crate-2, kind: crate, at: [2, 0], size: [1, 2]
id: box, kind: crate, at: [0.5, 0.5]
id: flat, kind: crate, at: [0.8, 0.5], size: [0.4, 1]
id: platform, kind: platform, at: [3, 1], size: [1, 0.5]
id: platform-2, kind: platform, at: [3, 1.5], size: [0.5, 0.5]
left out 1 object "wall" in layer "Things": it is not turned by a right angle
took 1 object "wall" in layer "Things" as platform, by the name
left out 1 object "wall" in layer "Things": it has slopes
left out 1 object "goal" in layer "Things": outside the map
took 2 objects "Box" in layer "Things" as crate, by the name`)
}

const wiredObjects = `<objectgroup name="Things">
	<object id="1" name="Red Plate" type="Button" width="10" height="5"><properties><property name="opens" type="object" value="3"/></properties></object>
	<object id="2" name="handle" type="DoorSwitch" x="10" width="10" height="10"/>
	<object id="3" type="Door" x="20" width="10" height="20"><properties><property name="when" value="Handle, ghost"/>
		<property name="Needs" value="ALL"/><property name="speed" value="-1"/></properties></object>
	<object id="4" type="moving_platform" y="20" width="10" height="5"><properties><property name="route" type="object" value="5"/></properties></object>
	<object id="5" x="3" y="20"><polyline points="0,0 20,0 20,-10"/></object>
	<object id="6" type="CoinSpawn"/></objectgroup>`

func TestPropertiesAndLinks(t *testing.T) {
	expect(t, imported(t, "m.tmx", tmx(wiredObjects))[0], `
coinspawn: {like: marker}
id: Red-Plate, kind: button, at: [0, 2.5], size: [1, 0.5]
id: handle, kind: lever, at: [1, 2]
id: door, kind: pillar, at: [2, 1], size: [1, 2], move: [0, -2], when: [Red-Plate, handle], needs: all
id: moving_platform, kind: mover, at: [0, 0.5], size: [1, 0.5], path: [[2, 0], [2, 1]]
id: coinspawn, kind: coinspawn, at: [-0.5, 2]
left out the property "speed" of objects "Door" in layer "Things": speed must be within the limits of 0.001 and 10000
left out the link "when" of pillar "door": "ghost" is not among the imported objects
took 1 object "DoorSwitch" in layer "Things" as lever, by the name
took 1 object "Door" in layer "Things" as pillar, by the name
took 1 object "moving_platform" in layer "Things" as mover, by the name
took 1 object "CoinSpawn" in layer "Things" as marker, since nothing says what it is`)
}

func TestMergedPlatformsCoverTheSolidCellsOnce(t *testing.T) {
	for seed := range uint64(50) {
		r, words := simtest.Rand(seed), make([]string, 12)
		for i := range words {
			words[i] = strconv.Itoa(r.IntN(3))
		}
		// With cells of a quarter unit, none can be terrain.
		level := imported(t, "m.tmx", tmx(tileLayer("Ground", strings.Join(words, ","))), levels.MappingFileName, "unit: 40")[0].Level
		const side = sim.Unit / 4
		for i, word := range words {
			cell, covers := sim.BoxAt(
				sim.Vec{X: sim.Fixed(i%4) * side, Y: sim.Fixed(2-i/4) * side},
				sim.Vec{X: side, Y: side},
			), 0
			for _, e := range level.Entities {
				if e.Box().Overlaps(cell) {
					covers++
				}
			}
			if covers > 1 || (covers == 1) != (word != "0") {
				t.Fatalf("seed %d: %d platforms cover cell %d of %v", seed, covers, i, words)
			}
		}
	}
}

func TestMapsThatAreRefused(t *testing.T) {
	bomb := `<data encoding="base64" compression="zlib">` + packed(t, "zlib", make([]byte, 1<<20)) + `</data>`
	whole := tmx(tileLayer("Ground", cells))
	for text, want := range map[string]string{
		strings.Replace(whole, "orthogonal", "isometric", 1):         "this map is isometric",
		strings.Replace(whole, "orthogonal", "hexagonal", 1):         "this map is hexagonal",
		strings.Replace(whole, "orthogonal", "staggered", 1):         "staggered",
		strings.ReplaceAll(whole, `width="4"`, `width="5000"`):       "limit of 4,096 x 4,096",
		strings.Replace(whole, `name="set"`, `source="gone.tsx"`, 1): "gone.tsx",
		strings.TrimSuffix(whole, "</map>"):                          "m.tmx:4:22: not valid XML",
		tmx("\n<<<<<<< HEAD\n"):                                      "m.tmx:3:1: unresolved merge conflict",
		tmx(dataLayer("Ground", bomb)):                               "does not fit its 4 x 3 cells",
		tmx(tileLayer("Ground", "1,1")):                              "does not fit its 4 x 3 cells",
		"{\n\"width\": \"wide\"}":                                    `m.tmx:2:15: "Width" cannot be this string`,
		`<tileset name="set"/>`:                                      "not a Tiled map",
	} {
		expectRefusal(t, want, "m.tmx", text)
	}
}
