package textfile

import (
	"bytes"
	"errors"
	"regexp"
	"unicode/utf8"
)

// AtOffset returns the place of a byte in a text that starts at p.
func (p Position) AtOffset(text []byte, offset int) Position {
	before := text[:min(max(offset, 0), len(text))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return Position{p.File, max(p.Line, 1) + bytes.Count(before, []byte("\n")), max(p.Column, 1) + utf8.RuneCount(line)}
}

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
