// Package tiledmap writes a level as a map of the Tiled editor, which engines load and package importer reads back.
package tiledmap

import (
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"regexp"
	"slices"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
)

// Extensions end the names of maps: in XML, and in JSON.
var Extensions = []string{".tmx", ".tmj"}

// The properties that are Retake's own. No field can have such a name.
const (
	// DefinitionsProperty is the map's: a level file with all that Tiled has no place for.
	DefinitionsProperty = "retake.definitions"
	// CellProperty is a tile's: the character of its material.
	CellProperty = "retake.cell"
	// ArtProperty marks a layer that only shows what other properties say.
	ArtProperty = "retake.art"
	// LikeProperty and NoteProperty are an object's: the built-in kind that it plays as, and the designer's note.
	LikeProperty, NoteProperty = "retake.like", "retake.note"
)

const generator = "Retake"

var mark = regexp.MustCompile(`\A\s*(<\?.*?\?>\s*<map generator=|{\s*"generator":\s*)"` + generator + `"`)

// Resembles knows an exported map by its start, until Tiled has saved it.
func Resembles(head []byte) bool { return textfile.HeadMatches(head, mark) }

// exporter makes one map.
type exporter struct {
	mapImages
	level *sim.Level
	file  mapFile
	// view leads from the level to the map's pixels.
	view canvas.Projection
	// objectIDs is by entity.
	objectIDs map[string]int
	notes     []string
}

// Write writes a map, in the spelling that its path asks for, and its images into a folder beside it. The level's own
// images start at artFolder. The notes list what the map lacks.
func Write(ctx context.Context, path string, level *sim.Level, artFolder string) (notes []string, err error) {
	return new(Batch).Write(ctx, path, level, artFolder)
}

// Batch writes one map after another, and does not decode or encode again the images that they share.
// Its zero value is ready.
type Batch struct{ last mapImages }

// Write writes the next map, as the function Write does.
func (b *Batch) Write(ctx context.Context, path string, level *sim.Level, artFolder string) ([]string, error) {
	x := &exporter{mapImages: b.last.next(), objectIDs: map[string]int{}}
	if level.FirstPlaceholder() != nil {
		x.note("left out the entities whose kind is missing")
	}
	x.level = level.Expanded().Standalone()
	x.loadImages(ctx, artFolder)
	x.build()
	encode := x.file.asJSON
	if textfile.HasExtension(path, Extensions[0]) {
		encode = x.file.asXML
		x.noteTextLostInXML()
	}
	data, err := encode()
	if err := errors.Join(err, x.err, ctx.Err()); err != nil {
		return nil, err
	}
	b.last = x.mapImages
	files := x.contents(filepath.Dir(path))
	if len(files) > 0 {
		if err := textfile.MakeFolderFor(files[0].Path); err != nil {
			return nil, err
		}
	}
	return x.notes, textfile.Write(append(files, textfile.Content{Path: path, Data: data})...)
}

func (x *exporter) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(x.notes, text) {
		x.notes = append(x.notes, text)
	}
}

// Cells is the size of a level's map. It holds cells that lie outside the level too.
func Cells(size sim.Vec, terrain sim.Terrain) image.Point {
	return sim.CellsUnder(sim.Box{Max: size}).Union(terrain.Bounds()).Max
}

func (x *exporter) build() {
	materials := x.paintedMaterials()
	cells, unit := Cells(x.level.Size, x.level.Terrain), x.unit(materials)
	x.view = canvas.Projection{Origin: canvas.Point{0, float64(cells.Y * unit)}, Scale: float64(unit) / float64(sim.Unit)}
	centre := x.view.Point(x.level.Bounds().Centre())
	x.file = mapFile{
		Generator: generator, Type: "map", Version: "1.8", Orientation: "orthogonal", RenderOrder: "right-down",
		Width: cells.X, Height: cells.Y, TileWidth: unit, TileHeight: unit, BackgroundColor: x.level.Scenery.Background,
		ParallaxOriginX: number(centre[0]), ParallaxOriginY: number(centre[1]), NextLayerID: 1, NextObjectID: 1,
		Tilesets: []*tileset{},
	}
	for _, e := range x.level.Entities {
		x.objectIDs[e.ID] = x.newObjectID()
	}
	terrain := x.terrainLayer(materials)
	x.addPictures(false)
	x.addLayer(terrain)
	x.addSprites()
	named := images.Renamed(x.level, x.copyOf)
	x.addLayer(x.entityLayer(named))
	x.addPictures(true)
	x.file.Properties = x.mapProperties(named)
}

func (x *exporter) newObjectID() int {
	x.file.NextObjectID++
	return x.file.NextObjectID - 1
}

func (x *exporter) addLayer(l *layer) {
	l.ID = x.file.NextLayerID
	x.file.Layers, x.file.NextLayerID = append(x.file.Layers, l), l.ID+1
}

func (x *exporter) mapProperties(level *sim.Level) properties {
	all := properties{text("name", level.Name), text("hint", level.Hint)}
	for i, p := range sim.TuningProps {
		all = append(all, x.propertiesOf(p, sim.Value{Number: level.Tuning[i]})...)
	}
	definitions := &sim.Level{
		Note: level.Note, Size: level.Size, Tuning: sim.DefaultTuning(),
		Kinds: level.Kinds, OwnKinds: level.OwnKinds, Materials: level.Materials, Scenery: level.Scenery,
	}
	definitions.Scenery.Background = ""
	return append(all, text(DefinitionsProperty, string(levels.Format(definitions))))
}
