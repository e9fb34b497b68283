package tiledmap

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/levels"
	"retake/levels/textfile"
)

// imageFolder is beside the map.
const imageFolder = "retake-art"

// mapImages is the images that go with a map.
type mapImages struct {
	// set is the level's own.
	set *images.Set
	// files is by path from the map's folder. copies leads from a path in the level to such a path.
	files  map[string][]byte
	copies map[string]string
	// gids holds the first global tile id of each tileset that shows a sprite or a picture.
	gids map[strip]uint32
	// encoded holds what this map has drawn, and earlier what the one before it in the batch drew.
	encoded, earlier map[drawing]encodedImage
	err              error
}

// drawing is one of the level's images as a strip or, with no strip, as it is.
type drawing struct {
	bitmap *canvas.Bitmap
	strip  strip
}

type encodedImage struct {
	data []byte
	size image.Point
}

// next starts the images of another map.
func (m *mapImages) next() mapImages {
	return mapImages{
		set: m.set, earlier: m.encoded, encoded: map[drawing]encodedImage{},
		files: map[string][]byte{}, copies: map[string]string{}, gids: map[strip]uint32{},
	}
}

func (m *mapImages) encode(img image.Image) encodedImage {
	data, err := images.Encode(img)
	m.err = errors.Join(m.err, err)
	return encodedImage{data, img.Bounds().Size()}
}

// encodeOnce draws only what the map before did not have. What shows on the terrain differs with each.
func (m *mapImages) encodeOnce(d drawing, draw func() *image.RGBA) encodedImage {
	file, known := m.earlier[d]
	if !known || d.strip.terrainView != (canvas.Projection{}) {
		file = m.encode(draw())
	}
	m.encoded[d] = file
	return file
}

func (x *exporter) loadImages(ctx context.Context, folder string) {
	var paths []string
	images.Renamed(x.level, func(path string) string { // It also finds a kind's sprite that no entity shows.
		paths = append(paths, path)
		return path
	})
	x.set = images.Load(ctx, folder, paths, x.set)
	for _, problem := range levels.ImageProblems(x.level, x.set) {
		x.note("%s, so the map does not show it", problem.Message)
	}
}

var notInNames, digestSuffix = regexp.MustCompile(`[^\pL\pM\pN_-]+`), regexp.MustCompile(`-[0-9a-f]{8}$`)

// add names an image by its content too, so that maps can share a folder and none replaces another's art.
func (m *mapImages) add(name string, img encodedImage) imageFile {
	digest, stem := sha256.Sum256(img.data), notInNames.ReplaceAllString(textfile.Stem(name), "-")
	path := fmt.Sprintf("%s/%.50s-%x.png", imageFolder, stem, digest[:4])
	m.files[path] = img.data
	return imageFile{path, img.size.X, img.size.Y}
}

// copyOf leaves the path of an image that cannot be read as it is.
func (m *mapImages) copyOf(path string) string {
	bitmap, _ := m.set.Get(path)
	if bitmap == nil {
		return path
	}
	if m.copies[path] == "" {
		whole := func() *image.RGBA { return stretched(bitmap, bitmap.Size(), false) }
		m.copies[path] = m.add(path, m.encodeOnce(drawing{bitmap: bitmap}, whole)).Source
	}
	return m.copies[path]
}

func stretched(bitmap *canvas.Bitmap, size image.Point, mirrored bool) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	canvas.New(img).DrawBitmap(bitmap, canvas.Placement{Rect: canvas.RectOf(img.Rect), Opacity: 1, Mirrored: mirrored})
	return img
}

func (m *mapImages) contents(mapFolder string) (all []textfile.Content) {
	for _, path := range slices.Sorted(maps.Keys(m.files)) {
		all = append(all, textfile.Content{Path: filepath.Join(mapFolder, filepath.FromSlash(path)), Data: m.files[path]})
	}
	return all
}

// addTileset takes an image of that many columns and rows.
func (x *exporter) addTileset(name string, img encodedImage, grid image.Point) *tileset {
	file := x.add(name, img)
	set := &tileset{
		FirstGID: 1, Name: textfile.Stem(file.Source), TileWidth: file.Width / grid.X, TileHeight: file.Height / grid.Y,
		TileCount: grid.X * grid.Y, Columns: grid.X, withImage: showing(file),
	}
	if count := len(x.file.Tilesets); count > 0 {
		last := x.file.Tilesets[count-1]
		set.FirstGID = last.FirstGID + uint32(last.TileCount)
	}
	x.file.Tilesets = append(x.file.Tilesets, set)
	return set
}

// NameOfImage is the stem that an exported image's path was made from.
func NameOfImage(path string) string { return digestSuffix.ReplaceAllString(textfile.Stem(path), "") }
