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

// HeadBytes is how much of a file HeadMatches looks at.
const HeadBytes = Megabyte

// ReadHead returns the start of a regular file, for HeadMatches.
func ReadHead(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, HeadBytes))
}

// IsLink reports whether a path is itself a symbolic link.
func IsLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// HeadMatches reports whether the start of a file's text holds the mark of some kind of file.
func HeadMatches(data []byte, mark *regexp.Regexp) bool {
	text, err := Decode("", data[:min(len(data), HeadBytes)])
	return err == nil && mark.Match(MendLineEnds(text))
}
