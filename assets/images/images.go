// Package images loads the image files that a level names, within limits and from one folder only.
package images

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // A format that Decode reads.
	_ "image/jpeg" // The same.
	_ "image/png"  // The same.
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"retake/assets/bitmap"
)

// The limits.
const (
	MaxSide      = 16_384
	MaxPixels    = 4096 * 4096
	MaxFileBytes = 64 << 20
	// MaxSetPixels is for all images of a level.
	MaxSetPixels = 8 * MaxPixels
)

// Set is the images of one level. It never changes. A nil Set has none.
type Set struct{ byPath map[string]*loaded }

type loaded struct {
	bitmap *bitmap.Bitmap
	err    error
	// from is the file as it was read, or nil.
	from fs.FileInfo
}

// Of is a set of images that are in no file yet, by path.
func Of(byPath map[string]*image.RGBA) *Set {
	set := &Set{map[string]*loaded{}}
	for path, img := range byPath {
		set.byPath[path] = &loaded{bitmap: bitmap.New(img)}
	}
	return set
}

// Get returns an image, or why it cannot be shown. Both are nil for a path that was not loaded.
func (s *Set) Get(path string) (*bitmap.Bitmap, error) {
	if s == nil || s.byPath[path] == nil {
		return nil, nil
	}
	return s.byPath[path].bitmap, s.byPath[path].err
}

var (
	errNoFolder    = errors.New("cannot be found until the level is saved")
	errOutside     = errors.New("is outside the project's folder")
	errBackslash   = errors.New("needs forward slashes")
	errMissing     = errors.New("is missing")
	errNoFile      = errors.New("is not a regular file")
	errNoImage     = errors.New("is not a PNG, JPEG or GIF image")
	errLargeFile   = errors.New("is larger than the limit of 64 MB")
	errLargeInAll  = errors.New("takes the level's images past the limit of 128 megapixels")
	errEmptyBounds = errors.New("has no pixels")
)

// Load reads the images at those paths under a folder, which is empty for a level with no file. It takes from an
// earlier set, which may be nil, the files that are unchanged, and returns that very set if nothing differs.
func Load(ctx context.Context, folder string, paths []string, earlier *Set) *Set {
	root, rootErr := os.OpenRoot(folder)
	if rootErr == nil {
		defer func() { _ = root.Close() }()
	} else if folder == "" {
		rootErr = errNoFolder
	}
	if earlier == nil {
		earlier = &Set{}
	}
	set, room := &Set{map[string]*loaded{}}, MaxSetPixels
	for _, path := range paths {
		if set.byPath[path] != nil || ctx.Err() != nil {
			continue
		}
		one := &loaded{err: rootErr}
		if rootErr == nil {
			one = load(root, path, room, earlier.byPath[path])
		}
		if one.err != nil {
			one.err = plainError(one.err)
		} else {
			room -= pixelsIn(one.bitmap.Size())
		}
		set.byPath[path] = one
	}
	if maps.EqualFunc(set.byPath, earlier.byPath, (*loaded).same) {
		return earlier
	}
	return set
}

func (l *loaded) same(o *loaded) bool {
	return l.bitmap == o.bitmap && fmt.Sprint(l.err) == fmt.Sprint(o.err)
}

func pixelsIn(size image.Point) int { return size.X * size.Y }

// plainError words an error to follow the image's path.
func plainError(err error) error {
	pathErr, isOfSystem := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errMissing
	case isOfSystem:
		return fmt.Errorf("cannot be read: %w", pathErr.Err)
	}
	return err
}

// CheckPath refuses a path that is spelt so as to leave the folder, on any system.
func CheckPath(name string) error {
	switch {
	case strings.Contains(name, `\`):
		return errBackslash
	case !fs.ValidPath(path.Clean(name)) || !filepath.IsLocal(name):
		return errOutside
	}
	return nil
}

func load(root *os.Root, path string, room int, earlier *loaded) *loaded {
	if err := CheckPath(path); err != nil {
		return &loaded{err: err}
	}
	switch info, err := root.Stat(path); {
	case err != nil:
		return &loaded{err: err}
	case !info.Mode().IsRegular(): // A pipe would keep us waiting.
		return &loaded{err: errNoFile}
	case info.Size() > MaxFileBytes:
		return &loaded{err: errLargeFile}
	case earlier != nil && earlier.bitmap != nil && pixelsIn(earlier.bitmap.Size()) <= room &&
		os.SameFile(info, earlier.from) && info.Size() == earlier.from.Size() && info.ModTime().Equal(earlier.from.ModTime()):
		return earlier
	default:
		data, err := read(root, path)
		if err != nil {
			return &loaded{err: err}
		}
		bitmap, err := decode(data, room)
		return &loaded{bitmap, err, info}
	}
}

func read(root *os.Root, path string) ([]byte, error) {
	file, err := root.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, MaxFileBytes))
}

func decode(data []byte, room int) (*bitmap.Bitmap, error) {
	img, err := Decode(data, room)
	if err != nil {
		return nil, err
	}
	return bitmap.New(img), nil
}

// Decode reads an image that is within the limits, and has no more pixels than there is room for.
func Decode(data []byte, room int) (image.Image, error) {
	switch size, _, err := image.DecodeConfig(bytes.NewReader(data)); {
	case errors.Is(err, image.ErrFormat):
		return nil, errNoImage
	case err != nil:
		return nil, fmt.Errorf("is damaged: %w", err)
	case max(size.Width, size.Height) > MaxSide || size.Width*size.Height > MaxPixels:
		return nil, fmt.Errorf("is %d x %d, past the limit of 16 megapixels and 16,384 a side", size.Width, size.Height)
	case size.Width*size.Height > room:
		return nil, errLargeInAll
	}
	switch img, _, err := image.Decode(bytes.NewReader(data)); {
	case err != nil:
		return nil, fmt.Errorf("is damaged: %w", err)
	case img.Bounds().Empty():
		return nil, errEmptyBounds
	default:
		return img, nil
	}
}
