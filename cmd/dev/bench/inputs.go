package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/replaytest"
	playruns "retake/timeline/runs"
	"retake/timeline/script"
)

// inputFolder takes the files that commands are timed on, and keeps the errors of writing them.
type inputFolder struct {
	path string
	err  error
}

func (f *inputFolder) write(name string, data []byte) {
	path := filepath.Join(f.path, name)
	f.err = errors.Join(f.err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600))
}

// writeArt writes a square of speckled tiles, 16 pixels each way, in 256 colours or fewer.
func (f *inputFolder) writeArt(name string, side int) {
	random, tiles := simtest.Rand(2), image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y, shade := i%side, i/side, random.IntN(4)*20
		tiles.SetRGBA(x, y, color.RGBA{uint8(shade + x/16%7*20), uint8(shade + y/16%8*20), uint8(shade), 0xff})
	}
	var file bytes.Buffer
	f.err = errors.Join(f.err, png.Encode(&file, tiles))
	f.write(name, file.Bytes())
}

// record writes NAME.yaml and NAME.replay, in which the characters wander.
func (f *inputFolder) record(name string, text []byte, ticks int) (*sim.Level, timeline.Cast) {
	f.write(name+".yaml", text)
	stage, path := mustCompile(text), filepath.Join(f.path, name)
	recording := replaytest.Together(stage, simtest.Wander(simtest.Rand(1), ticks))
	f.err = errors.Join(f.err, replay.New(path+".replay", path+".yaml", recording).Save())
	return stage.Level, recording.Cast()
}

// versions writes a level with its replay and first take, and two edits of it with theirs.
func (f *inputFolder) versions(text []byte, ticks int) {
	level, cast := f.record("level", text, ticks)
	f.write("take.txt", script.Format(cast[0]))
	f.record("nudged", levels.Format(level.Map(nudged(simtest.Rand(1)))), ticks)
	f.record("retimed", levels.Format(level.Map(retimed)), ticks)
}

const halfMinute = 30 * sim.TickRate

func writeRooms(f *inputFolder, scale int) {
	f.versions(levels.Format(randomRooms(simtest.Rand(2), 12*scale).Level), halfMinute)
}

// caves is rows of rough ground, from the top down, with ten times the cells at a scale of ten.
func caves(scale int) []string {
	random, side := simtest.Rand(2), math.Sqrt(float64(scale)/10)
	rows := make([]string, int(250*side))
	for y := range rows {
		row := make([]byte, int(1000*side))
		for x := range row {
			row[x] = "#####=H^........................"[random.IntN(32)]
		}
		rows[y] = string(row)
	}
	rows[len(rows)-2] = strings.Repeat(".", len(rows[0]))
	return rows
}

func writeCaves(f *inputFolder, scale int) {
	rows := caves(scale)
	s := newSketch(len(rows[0]), len(rows), "")
	s.addCharacters(3, 1)
	s.add("goal, at: [%d, 1]", len(rows[0])-2)
	s.WriteString("terrain: |\n  " + strings.Join(rows, "\n  ") + "\n")
	f.versions([]byte(s.String()), halfMinute)
}

func writePrefabs(f *inputFolder, scale int) {
	s := newSketch(1010, 520, "")
	s.addCharacters(3, 1)
	s.add("goal, at: [1000, 1]")
	for i := range 60 * scale {
		s.add("block, at: [%d, %d], set: {a/a/door: {speed: 4}}", i%25*40, 1+i/25*20)
	}
	s.WriteString(`kinds:
  airlock:
    entities:
      - {id: plate, kind: button, at: [0, 0]}
      - {id: door, kind: pillar, at: [6, 0], size: [1, 4], move: [0, 4], when: [plate]}
  hall: {entities: [{id: a, kind: airlock, at: [0, 0]}, {id: b, kind: airlock, at: [10, 0], flip: true}]}
  block: {entities: [{id: a, kind: hall, at: [0, 0]}, {id: b, kind: hall, at: [20, 0]}]}
`)
	f.versions([]byte(s.String()), halfMinute)
}

func writeChain(f *inputFolder, scale int) {
	s, links := newSketch(210, 120, ""), 500*scale
	s.addCharacters(3, 1)
	s.WriteString("  - {id: link0, kind: button, at: [6, 1]}\n")
	for i := range links {
		fmt.Fprintf(s, "  - {id: link%d, kind: logic, at: [%d, %d], when: [link%d]}\n", i+1, i%100*2, 10+i/100*2, i)
	}
	s.add("goal, at: [200, 1], when: [link%d]", links)
	f.versions([]byte(s.String()), halfMinute)
}

func writeKinds(f *inputFolder, scale int) {
	s, kinds := newSketch(210, 120, ""), 50*scale
	s.addCharacters(3, 1)
	s.add("goal, at: [200, 1]")
	for i := range 4 * kinds {
		s.add("coin%d, at: [%d, %d], value: %d", i%kinds, i%100*2, 2+i/100*2, i)
	}
	s.WriteString("kinds:\n")
	for i := range kinds {
		fmt.Fprintf(s, "  coin%d: {like: pickup, fields: {value: {type: whole}, line%d: {type: text}}}\n", i, i)
	}
	f.versions([]byte(s.String()), halfMinute)
}

func writeLongReplay(f *inputFolder, scale int) {
	text, err := os.ReadFile(puzzlePath)
	f.err = errors.Join(f.err, err)
	f.versions(text, hour/10*scale)
}

// writeGame is a project of copies of the campaign, and in "edited" the same with other tuning.
func writeGame(f *inputFolder, scale int) {
	kinds := "kinds:\n  goal: {sprite: art.png}\n"
	for i := range 20 * scale {
		kinds += fmt.Sprintf("  coin%d: {like: pickup, fields: {value: {type: whole}}}\n", i)
	}
	for folder, gravity := range map[string]int{"game": 60, "edited": 62} {
		f.write(folder+"/"+levels.ProjectFileName, fmt.Appendf(nil, "tuning: {gravity: %d}\n%s", gravity, kinds))
		f.writeArt(folder+"/art.png", 512)
		for part := range 2 * scale {
			for _, shipped := range levels.Campaign() {
				name := fmt.Sprint(folder, "/part", part, "/", shipped.Name)
				f.write(name+".yaml", shipped.Level)
				f.write(name+".replay", shipped.Replay)
			}
		}
	}
}

func writeRuns(f *inputFolder, scale int) {
	random, text := simtest.Rand(2), []byte(playruns.Header)
	for _, shipped := range levels.Campaign() {
		stage := mustCompile(shipped.Level)
		for range 30 * scale {
			w, cast := stage.NewWorld(), replaytest.CastOf(simtest.Wander(random, halfMinute))
			cast.Play(w, halfMinute, nil)
			run := playruns.New(shipped.Name+".yaml", w, []timeline.Take{{Inputs: cast[0]}}, playruns.Retaken)
			text = append(text, run.Line()...)
		}
	}
	f.write("player.runs", text)
}

// writeMaps is the caves as Tiled and LDtk save them. Tiled's has a tile of 16 pixels behind every cell.
func writeMaps(f *inputFolder, scale int) {
	random, rows := simtest.Rand(2), caves(scale)
	f.writeArt("tiles.png", 128)
	var back, ground, solid []string
	for _, cell := range strings.Join(rows, "") {
		filled := strings.Count("#", string(cell))
		back = append(back, fmt.Sprint(1+random.IntN(32)))
		ground, solid = append(ground, fmt.Sprint(filled*(33+random.IntN(32)))), append(solid, fmt.Sprint(filled))
	}
	width, height := len(rows[0]), len(rows)
	f.write("map.tmx", fmt.Appendf(nil, `<map orientation="orthogonal" %[1]s tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="64" columns="8">
<image source="tiles.png" width="128" height="128"/></tileset>
<layer id="1" name="Background" %[1]s><data encoding="csv">%[2]s</data></layer>
<layer id="2" name="Ground" %[1]s><data encoding="csv">%[3]s</data></layer>
<objectgroup id="3"><object id="1" type="player" x="32" y="%[4]d" width="12" height="16"/></objectgroup></map>`,
		fmt.Sprintf(`width="%d" height="%d"`, width, height), strings.Join(back, ","), strings.Join(ground, ","),
		16*(height-2)))
	f.write("map.ldtk", fmt.Appendf(nil, `{"jsonVersion": "1.5.3", "defaultGridSize": 16,
"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "Rock"}]}]},
"levels": [{"identifier": "Caves", "iid": "a", "pxWid": %d, "pxHei": %d, "layerInstances": [{"__identifier": "Ground",
"__type": "IntGrid", "__cWid": %d, "__cHei": %d, "__gridSize": 16, "layerDefUid": 1, "visible": true,
"intGridCsv": [%s]}]}]}`, 16*width, 16*height, width, height, strings.Join(solid, ",")))
}
