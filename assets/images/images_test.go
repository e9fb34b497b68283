package images

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/assets/bitmap"
	"retake/assets/canvas"
	"retake/assets/images/imagestest"
	"retake/sim"
)

// claiming is a small PNG whose header states another size.
func claiming(width, height uint32) string {
	data := []byte(imagestest.PNG(imagestest.Drawn("r")))
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func write(t *testing.T, path, data string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestABadImageIsAnErrorOfItsOwn(t *testing.T) {
	above, good := t.TempDir(), imagestest.PNG(imagestest.Drawn("rg"))
	folder := filepath.Join(above, "project")
	for name, data := range map[string]string{
		"../other.png": good, "art/good.png": good, "cut.png": good[:len(good)-20], "text.png": "hello",
		"huge.png": claiming(5000, 5000), "long.png": claiming(20_000, 1),
	} {
		write(t, filepath.Join(folder, name), data)
	}
	wanted := map[string]string{
		"art/good.png": "<nil>", "./art/../art/good.png": "<nil>", "gone.png": "is missing", "cut.png": "is damaged",
		"text.png": "is not a PNG", "huge.png": "is 5000 x 5000", "long.png": "is 20000 x 1", "art": "is not a regular",
		"../other.png": "is outside", filepath.ToSlash(filepath.Join(above, "other.png")): "is outside",
		`art\good.png`: "needs forward",
	}
	_ = os.Symlink("../other.png", filepath.Join(folder, "link.png")) // Not every system makes one.
	if _, err := os.Readlink(filepath.Join(folder, "link.png")); err == nil {
		wanted["link.png"] = "cannot be read: path escapes"
	}
	for path, want := range wanted {
		bitmap, err := Load(t.Context(), folder, []string{path}, nil).Get(path)
		if !strings.HasPrefix(fmt.Sprint(err), want) || (bitmap == nil) == (err == nil) {
			t.Errorf("%s: %v", path, err)
		}
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = root.Close() }()
	if got := load(root, "art/good.png", 1, nil); got.bitmap != nil {
		t.Error("an image is loaded past the limit of a set")
	}
}

func TestOnlyAChangedFileIsReadAgain(t *testing.T) {
	folder, paths := t.TempDir(), []string{"a.png", "b.png", "gone.png"}
	write(t, filepath.Join(folder, "a.png"), imagestest.PNG(imagestest.Drawn("r")))
	write(t, filepath.Join(folder, "b.png"), imagestest.PNG(imagestest.Drawn("r")))
	first := Load(t.Context(), folder, paths, nil)
	if Load(t.Context(), folder, paths, first) != first {
		t.Error("nothing changed, but the set did")
	}
	write(t, filepath.Join(folder, "b.png"), imagestest.PNG(imagestest.Drawn("rgb")))
	second := Load(t.Context(), folder, paths, first)
	if second.byPath["a.png"] != first.byPath["a.png"] || second.byPath["b.png"].bitmap.Size().X != 3 {
		t.Error("the wrong file was read")
	}
	for clip, want := range map[sim.Clip]string{
		{Image: "b.png", Frames: 2}:                             "do not divide into 2 frames",
		{Image: "b.png", Frames: 1, Part: [4]int32{2, 0, 2, 1}}: "is not inside it",
	} {
		if err := second.Check(Use{Clip: clip}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v: %v", clip, err)
		}
	}
}

func TestEveryCellGetsTheTileWhoseRimFacesTheAir(t *testing.T) {
	const side = 16
	for _, layout := range []Layout{Blob, Sides} {
		tiles, err := TilesOf(bitmap.New(Template(layout, side)), ByShape)
		if err != nil {
			t.Fatal(err)
		}
		distinct := map[*canvas.Bitmap]bool{}
		for n := range Neighbours(len(tiles)) {
			if !n.has(0, 0) {
				continue
			}
			distinct[tiles[n]] = true
			img := image.NewRGBA(image.Rect(0, 0, side, side))
			canvas.New(img).DrawBitmap(tiles[n], canvas.Placement{Rect: canvas.RectOf(img.Rect), Opacity: 1})
			for i := range 9 {
				right, down := i%3-1, i/3-1
				got := img.RGBAAt(side/2+7*right, side/2+7*down)
				isRim := got.R != templateGround[0].R && got.R != templateGround[1].R
				if isRim != (!n.has(right, 0) || !n.has(0, down) || layout == Blob && !n.has(right, down)) {
					t.Fatalf("layout %d, neighbours %09b: wrong at %d, %d", layout, n, right, down)
				}
			}
		}
		if len(distinct) != int(layout) {
			t.Errorf("layout %d has %d tiles", layout, len(distinct))
		}
	}
}
