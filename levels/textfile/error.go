// Package textfile reads and writes the files that users keep: it decodes their
// text, places errors in it, and replaces files without ever leaving half of one.
package textfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"unicode/utf8"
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

// AtOffset returns the place of a byte in a text that starts at p.
func (p Position) AtOffset(text []byte, offset int) Position {
	before := text[:min(max(offset, 0), len(text))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return Position{p.File, max(p.Line, 1) + bytes.Count(before, []byte("\n")), max(p.Column, 1) + utf8.RuneCount(line)}
}

// FileError names the path once, and not the system call.
func FileError(path string, err error) error {
	if _, placed := errors.AsType[*Error](err); placed {
		return err
	} else if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return &Error{Position{File: path}, err}
}

// PlaceJSONError gives an error of json.Unmarshal, which may be nil, its file and line.
func PlaceJSONError(path string, text []byte, err error) error {
	if err == nil {
		return nil
	}
	place := Position{File: path}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		place = place.AtOffset(text, int(syntax.Offset)-1)
	} else if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place = place.AtOffset(text, int(wrongType.Offset)-1)
	}
	return place.Errorf("%w", err)
}
