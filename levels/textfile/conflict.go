package textfile

import (
	"bytes"
	"errors"
	"regexp"
)

var conflictMarker = regexp.MustCompile(`^(<{7}|>{7})(\s|$)`)

// ErrConflict is the cause where Git left its markers in a file.
var ErrConflict = errors.New("unresolved merge conflict")

// ConflictedFile returns the path of the file whose markers an error is about, or nothing.
func ConflictedFile(err error) string {
	if placed, ok := errors.AsType[*Error](err); ok && errors.Is(err, ErrConflict) {
		return placed.File
	}
	return ""
}

// Conflict returns an error for the first merge conflict marker in a text that starts at origin.
func Conflict(origin Position, text []byte) error {
	offset := 0
	for line := range bytes.Lines(text) {
		if (line[0] == '<' || line[0] == '>') && conflictMarker.Match(line) {
			return origin.AtOffset(text, offset).Errorf("%w", ErrConflict)
		}
		offset += len(line)
	}
	return nil
}
