// Package textfile reads and writes the files that users keep: it decodes their
// text, places errors in it, and replaces files without ever leaving half of one.
package textfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Position is a place in a file. Line and Column count from 1; 0 is unknown.
type Position struct {
	File         string
	Line, Column int
}

func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, max(p.Column, 1))
}

// Error reads "FILE:LINE:COLUMN: what is wrong".
type Error struct {
	Position
	Err error
}

func (e *Error) Error() string { return e.String() + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// Cause returns an error without its position.
func Cause(err error) error {
	if placed, ok := errors.AsType[*Error](err); ok {
		return placed.Err
	}
	return err
}

// Errorf returns an *Error at that position.
func (p Position) Errorf(format string, args ...any) error {
	return &Error{p, fmt.Errorf(format, args...)}
}

// longestSuggested keeps the edit distance cheap on absurd input.
const longestSuggested = 100

// Suggest ends a message about an unknown word: with the nearest known one or,
// where none is near and there are few, with all of them.
func Suggest(word string, known []string) string {
	nearest, least := "", max(2, len(word)/3)+1
	if len(word) <= longestSuggested {
		for _, candidate := range known {
			if d := typos(strings.ToLower(word), strings.ToLower(candidate)); d < least {
				nearest, least = candidate, d
			}
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("; did you mean %q?", nearest)
	case len(known) > 0 && len(known) <= 20:
		return "; expected one of: " + strings.Join(known, ", ")
	}
	return ""
}

// typos counts swapped letters as one slip, where the edit distance says two.
func typos(word, candidate string) int {
	distance := levenshtein.ComputeDistance(word, candidate)
	if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(word))), slices.Sorted(slices.Values([]byte(candidate)))) {
		return 1
	}
	return distance
}
