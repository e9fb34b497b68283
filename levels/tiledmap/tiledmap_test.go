package tiledmap_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/assets/images/imagestest"
	"retake/levels"
	"retake/levels/importer"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/levels/tiledmap"
	"retake/sim"
	"retake/sim/simtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// folder holds pairs of a name and a text.
func folder(t *testing.T, files ...string) string {
	t.Helper()
	root := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(root, pair[0]), []byte(pair[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func load(path string) *sim.Level { return must(project.Loader{}.Load(path)).Level }

func parse(text string) *sim.Level {
	return must(levels.Parse(textfile.Position{}, []byte(text))).Level
}

func export(t *testing.T, level *sim.Level, artFolder, extension string) (path string, notes []string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "map"+extension)
	return path, must(tiledmap.Write(t.Context(), path, level, artFolder))
}

func importInto(t *testing.T, mapPath, folder string) importer.Planned {
	t.Helper()
	plan := must(importer.PlanImport(mapPath, folder, importer.Options{}))
	if err := plan.Write(); err != nil {
		t.Fatal(err)
	}
	return plan.Levels[0]
}

// spelt is all that a level means, apart from where its images are.
func spelt(level *sim.Level) string {
	level = images.Renamed(level.Expanded().Standalone(), textfile.Stem)
	text := fmt.Sprintf("%q %q %q %v %v %v\n", level.Name, level.Hint, level.Note, level.Size, level.Tuning, level.Scenery)
	text += string(levels.KindsJSON(level.OwnKinds)) + levels.FormatTerrain(level.Terrain)
	for _, m := range level.Materials.All() {
		text += fmt.Sprintln(m, m.Facing, m.Tiles, m.Layout)
	}
	for _, e := range level.Entities {
		text += fmt.Sprintf("\n%q %s %q", e.ID, e.Kind.Name, e.Note)
		for _, p := range e.Kind.Props {
			text += " " + levels.FormatValue(p, e.Get(p))
		}
	}
	return text
}

func expectBack(t *testing.T, level *sim.Level, mapPath string) *sim.Level {
	t.Helper()
	planned := importInto(t, mapPath, t.TempDir())
	back := load(planned.Path)
	if got, want := spelt(back), spelt(level); got != want {
		t.Fatalf("got\n%s\nwant\n%s\nnotes: %q", got, want, planned.Notes)
	}
	if slices.ContainsFunc(planned.Notes, func(note string) bool { return !strings.Contains(note, "sprites and pictures") }) {
		t.Errorf("notes: %q", planned.Notes)
	}
	return back
}

const definitions = `version: 2
size: [16, 12]
kinds:
  thorn: {like: spikes, size: [1, 0.5], facing: down}
  crate: {fields: {friends: {type: ref, list: true}}}
  cell:
    entities:
      - {id: plate, kind: button, at: [0, 0]}
      - {id: door, kind: pillar, at: [3, 0], size: [1, 2], move: [0, 2], when: [plate]}
      - {id: thorn, kind: thorn, at: [1.5, 3]}
materials:
  "<": {like: spikes, facing: left}
  "v": {like: thorn}
  "H": {like: platform, one_way: true}
  "&": {like: ladder}
`

func randomLevel(seed uint64) *sim.Level {
	r, defined := simtest.Rand(seed), parse(definitions)
	level := simtest.LevelWith(r, simtest.Kinds().With(defined.Kinds.Named("thorn")))
	level.Kinds = level.Kinds.With(defined.OwnKinds...)
	level.Shared.Kinds, level.Materials = level.Kinds, defined.Materials
	level = level.Map(func(e *sim.Entity) *sim.Entity { return e.Recast(level.Kinds.Named(e.Kind.Name)) })
	level.Size.Y -= sim.Fixed(r.IntN(3)) * 700 * sim.Milli
	level.Tuning[sim.JumpHeight] += sim.Fixed(r.IntN(2)) * 123 * sim.Milli
	for range r.IntN(8) {
		x, y := r.IntN(16), r.IntN(12)
		level.Terrain = level.Terrain.Filled(image.Rect(x, y, x+1+r.IntN(4), y+1+r.IntN(2)), sim.Cell("#=^H<v&"[r.IntN(7)]))
	}
	entities := level.Entities
	for _, id := range []string{"west", "West", `<a b="c">&amp;`} {
		entities = append(entities, simtest.Entity(r, level, id, level.Kinds.Named("cell")))
	}
	friends := level.Kinds.Named("crate").Prop("friends")
	box := sim.NewEntity("terrain box", level.Kinds.Named("crate"), sim.Vec{X: sim.Unit, Y: 9 * sim.Unit})
	var ids sim.Value
	for range r.IntN(13) {
		ids.Items = append(ids.Items, sim.Value{Text: level.Entities[r.IntN(len(level.Entities))].ID})
	}
	entities = append(entities, box.With(friends, ids).WithMarks(sim.Marks{Note: "]]> </map>\n\t<!-- 🦉"}))
	return level.WithEntities(entities)
}

func TestRandomLevelsComeBack(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			level := randomLevel(seed)
			path, _ := export(t, level, "", tiledmap.Extensions[seed%2])
			back := expectBack(t, level, path)
			before, after := sim.Compile(level).NewWorld(), sim.Compile(back).NewWorld()
			for tick, controls := range simtest.Controls(simtest.Rand(seed), 150) {
				before.Step(controls)
				after.Step(controls)
				if before.Hash() != after.Hash() {
					t.Fatalf("the worlds differ after tick %d", tick)
				}
			}
		})
	}
}

const painted = `version: 2
name: "Art & <craft>"
size: [16, 8]
background: "#000000"
kinds:
  coin: {like: pickup, sprite: {image: strip.png, frames: 2, on: dot.png}}
  hidden: {like: marker, sprite: dot.png}
materials:
  "#": {tiles: rock.png}
  "^": {tiles: dot.png}
  "X": {like: platform, tiles: none}
terrain: |
  ...........X.X..
  ##..........^^.#
  ###..###########
pictures:
  - {image: strip.png, at: [0, 7], size: [2, 1], repeat_x: true}
  - {image: dot.png, at: [11, 2], size: [3, 1], on_terrain: true}
  - {image: strip.png, at: [1, 4], size: [4, 2], mirror: true, front: true}
entities:
  - {id: coin, kind: coin, at: [6, 4]}
  - {id: turned, kind: hidden, at: [8, 4], size: [2, 1], sprite: {image: strip.png, rotate: 90, offset: [0, 0.5]}}
  - {id: wall, kind: platform, at: [11, 5], size: [3.5, 1], sprite: {image: strip.png, tile: true}, mirror: true}
  - {id: mob, kind: walker, at: [6, 1], facing: left, sprite: {image: strip.png, size: [2, 1]}}
`

func paintedFolder(t *testing.T) string {
	t.Helper()
	return folder(t, "a.yaml", painted, "rock.png", imagestest.PNG(images.Template(images.Blob, 16)),
		"strip.png", imagestest.PNG(imagestest.Drawn("rrgg", "bbgg")), "dot.png", imagestest.PNG(imagestest.Drawn("gr", "bb")))
}

func drawn(t *testing.T, levelPath string) *image.RGBA {
	t.Helper()
	level, cam := load(levelPath), canvas.Camera{Size: image.Pt(256, 128)}
	cam.Fit(level.Bounds(), 0)
	img := image.NewRGBA(image.Rectangle{Max: cam.Size})
	scene := &art.Scene{World: sim.Compile(level).NewWorld(), Images: levels.LoadImages(t.Context(), levelPath, level)}
	new(art.Renderer).Draw(img, cam, scene)
	return img
}

func TestArtComesBack(t *testing.T) {
	source := filepath.Join(paintedFolder(t), "a.yaml")
	for _, extension := range tiledmap.Extensions {
		path, notes := export(t, load(source), filepath.Dir(source), extension)
		expectBack(t, load(source), path)
		back := importInto(t, path, t.TempDir()).Path
		if len(notes) > 0 || !bytes.Equal(drawn(t, back).Pix, drawn(t, source).Pix) {
			t.Errorf("%s: the level looks different; notes: %q", extension, notes)
		}
	}
}

func runTiled(t *testing.T, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), simtest.Tool(t, program), args...)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+t.TempDir())
	if printed, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, printed)
	}
}

func TestTiledSavesWhatItOpened(t *testing.T) {
	source := paintedFolder(t)
	for _, level := range []*sim.Level{load(filepath.Join(source, "a.yaml")), randomLevel(3)} {
		for i, extension := range tiledmap.Extensions {
			path, _ := export(t, level, source, extension)
			saved := filepath.Join(filepath.Dir(path), "saved"+tiledmap.Extensions[1-i])
			runTiled(t, "tiled", "--export-map", []string{"json", "tmx"}[i], path, saved)
			expectBack(t, level, saved)
			if !tiledmap.Resembles(must(os.ReadFile(path))) || tiledmap.Resembles(must(os.ReadFile(saved))) {
				t.Error("only the map that Tiled has not saved may be replaced")
			}
		}
	}
}

func TestTiledDrawsTheArtAsWeDo(t *testing.T) {
	source := filepath.Join(paintedFolder(t), "a.yaml")
	want := drawn(t, source)
	for _, extension := range tiledmap.Extensions {
		path, _ := export(t, load(source), filepath.Dir(source), extension)
		runTiled(t, "tmxrasterizer", "--no-smoothing", "--hide-layer", "entities", path, path+".png")
		got, wrong := must(png.Decode(bytes.NewReader(must(os.ReadFile(path+".png"))))), 0
		top := 0
		if extension == ".tmj" { // Tiled 1.8 reads no repeats from JSON, not even from its own.
			top = 16
		}
		for y := top + 2; y < want.Rect.Dy(); y += 4 {
			for x := 2; x < want.Rect.Dx(); x += 4 {
				ours, theirs := want.RGBAAt(x, y), color.RGBAModel.Convert(got.At(x, y)).(color.RGBA)
				theirs.A = ours.A // It draws no background.
				if ours != theirs {
					wrong++
				}
			}
		}
		if wrong > 0 {
			t.Errorf("%s: %d of the sampled pixels differ", extension, wrong)
		}
	}
}

const plain = `version: 2
size: [8, 4]
terrain: "########"
entities:
  - {id: plate, kind: button, at: [1, 1]}
  - {id: door, kind: pillar, at: [5, 1], size: [1, 2], move: [0, 2], when: [plate]}
  - {id: sign, kind: marker, at: [3, 1], text: "bell\a", sprite: lost.png}
`

func TestWhatAMapLacksIsSaid(t *testing.T) {
	for extension, count := range map[string]int{".tmx": 2, ".tmj": 1} {
		_, notes := export(t, parse(plain), t.TempDir(), extension)
		if len(notes) != count || !strings.Contains(notes[0], `"lost.png" is missing`) {
			t.Errorf("%s: %q", extension, notes)
		}
	}
}

func TestEditsInTiledAreImported(t *testing.T) {
	path, _ := export(t, parse(plain), "", ".tmx")
	target := folder(t, levels.ProjectFileName, "tuning: {gravity: 10}")
	importInto(t, path, target)
	const added = `<object id="7" name="door" type="pillar" x="192" y="32" width="32" height="64"><properties>` +
		`<property name="when.1" type="object" value="8"/><property name="when.2" type="object" value="99"/>` +
		`</properties></object><object id="8" name="pull" type="Switch" x="0" y="64" width="32" height="32"/>`
	edited := strings.NewReplacer(`type="button" x="32"`, `type="button" x="48"`, "</objectgroup>\n</map>",
		added+"</objectgroup></map>").Replace(string(must(os.ReadFile(path))))
	if err := os.WriteFile(path, []byte(edited), 0o644); err != nil {
		t.Fatal(err)
	}
	planned := importInto(t, path, target)
	back := load(planned.Path)
	if back.Find("plate").At.X != 1500*sim.Milli || !slices.Equal(back.Find("door-2").Links(), []string{"pull"}) ||
		back.Tuning != sim.DefaultTuning() || !strings.Contains(fmt.Sprint(planned.Notes), `link "when.2"`) {
		t.Errorf("got\n%s\nnotes: %q", levels.Format(back), planned.Notes)
	}
}

func TestALargeTerrainIsPacked(t *testing.T) {
	level := parse("size: [4096, 1025]")
	level.Terrain = level.Terrain.Filled(image.Rect(4000, 3, 4096, 9), sim.SolidCell)
	for _, extension := range tiledmap.Extensions {
		path, _ := export(t, level, "", extension)
		expectBack(t, level, path)
		if size := must(os.Stat(path)).Size(); size > textfile.Megabyte {
			t.Errorf("%s has %d bytes", extension, size)
		}
	}
}

func TestABatchWritesWhatSingleExportsDo(t *testing.T) {
	const level = "size: [2, 1]\npictures: [{image: a.png}, {image: a.png, on_terrain: true}]\nterrain: |\n  "
	red := folder(t, "a.png", imagestest.PNG(imagestest.Drawn("rr")))
	green := folder(t, "a.png", imagestest.PNG(imagestest.Drawn("gg")))
	var batch tiledmap.Batch
	for i, in := range []struct{ cells, art string }{{"#.", red}, {".#", red}, {".#", green}, {".#", green}} {
		alone, _ := export(t, parse(level+in.cells), in.art, ".tmx")
		path := filepath.Join(t.TempDir(), "map.tmx")
		must(batch.Write(t.Context(), path, parse(level+in.cells), in.art))
		// A map names its images by their content.
		if !bytes.Equal(must(os.ReadFile(path)), must(os.ReadFile(alone))) {
			t.Errorf("map %d differs", i)
		}
		count := func(path string) int { return len(must(os.ReadDir(filepath.Join(filepath.Dir(path), "retake-art")))) }
		if count(path) != count(alone) {
			t.Errorf("map %d has %d images, not %d", i, count(path), count(alone))
		}
	}
}
