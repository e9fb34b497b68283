package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
)

// Reader is Read or ReadReferenced.
type Reader func(path, what string, limit int64) ([]byte, error)

// ReadReferenced is Read for a file that the user did not name: another file did, or it was
// found in a folder. It refuses a pipe or a device, which could keep the program waiting for ever.
func ReadReferenced(path, what string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, Position{File: path}.Errorf("not a regular file, so it cannot be %s", what)
	}
	return Read(path, what, limit)
}

// headBytes is how much of a file HeadMatches looks at.
const headBytes = Megabyte

// ReadHead returns the start of a regular file, for HeadMatches.
func ReadHead(path string) ([]byte, error) { return ReadHeadIn(Disk{}, path) }

// Disk is an fs.FS that takes any path of the system's, which os.DirFS does not.
type Disk struct{}

// Open is os.Open.
func (Disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat spares opening a pipe, which might wait for ever.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadHeadIn is ReadHead for one of some files.
func ReadHeadIn(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, headBytes))
}

// IsLink reports whether a path is itself a symbolic link.
func IsLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// HeadMatches reports whether the start of a file's text holds the mark of some kind of file.
func HeadMatches(data []byte, mark *regexp.Regexp) bool {
	text, err := Decode("", data[:min(len(data), headBytes)])
	return err == nil && mark.Match(MendLineEnds(text))
}
