// Package textfile reads and writes the files that users keep: it decodes their
// text, places errors in it, and replaces files without ever leaving half of one.
package textfile

import (
	"errors"
	"fmt"
	"strings"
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

// typos is the edit distance, in which swapping two neighbouring letters counts as one edit.
func typos(word, candidate string) int {
	a, b := []rune(word), []rune(candidate)
	// The rows hold the distances from a[:i-2], a[:i-1] and a[:i] to each start of b.
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(old[j], row[j-1], old[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = old[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
