package images

import (
	"fmt"
	"os"
)

// Files holds the bytes of image files by path, for where there is no folder to read from.
type Files map[string][]byte

// Add reads the files of a set that was loaded from that folder. It leaves out those that cannot be shown.
func (f Files) Add(folder string, set *Set) error {
	for path, one := range set.byPath {
		if one.bitmap == nil || f[path] != nil {
			continue
		}
		root, err := os.OpenRoot(folder)
		if err == nil {
			f[path], err = read(root, path)
			_ = root.Close()
		}
		if err != nil {
			return fmt.Errorf("the image %q %w", path, plainError(err))
		}
	}
	return nil
}

// Load is the package's Load for these files. The earlier set, which may be nil, is of the same files.
func (f Files) Load(paths []string, earlier *Set) *Set {
	set := &Set{map[string]*loaded{}}
	for _, path := range paths {
		one := &loaded{err: errMissing}
		if earlier != nil && earlier.byPath[path] != nil {
			one = earlier.byPath[path]
		} else if f[path] != nil {
			one.bitmap, one.err = decode(f[path], MaxPixels)
		}
		set.byPath[path] = one
	}
	return set
}
