package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Megabyte is the unit of file size limits.
const Megabyte = 1 << 20

// Read returns a file's bytes, or refuses more than limit of them. What names
// the kind of file in that refusal.
func Read(path, what string, limit int64) ([]byte, error) {
	file, err := os.Open(finishInterruptedSave(path))
	if err != nil {
		return nil, FileError(path, err)
	}
	defer func() { _ = file.Close() }()
	tooLarge := Position{File: path}.Errorf("larger than the limit of %d MB for %s", limit/Megabyte, what)
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1)) // A pipe has no size.
	if err != nil {
		return nil, FileError(path, err)
	}
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, nil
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

// Decoder turns UTF-8, or UTF-16 with a byte order mark, into UTF-8 with no mark.
func Decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode applies Decoder to a whole file.
func Decode(file string, data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(Decoder(), data)
	if err != nil {
		return nil, &Error{Position{File: file}, err}
	}
	return text, nil
}

// KeptByteOrderMark returns what a file's text starts with when it is saved again, as UTF-8.
func KeptByteOrderMark(data []byte) string {
	const mark = "\uFEFF"
	if bytes.HasPrefix(data, []byte(mark)) || !utf8.Valid(data) { // The latter is UTF-16.
		return mark
	}
	return ""
}

// MendLineEnds turns each CR that no LF follows into an LF, in place, so that every line ends in one.
func MendLineEnds(text []byte) []byte {
	for rest := text; ; {
		i := bytes.IndexByte(rest, '\r')
		if i < 0 {
			return text
		}
		if i+1 == len(rest) || rest[i+1] != '\n' {
			rest[i] = '\n'
		}
		rest = rest[i+1:]
	}
}

// LineEnd returns the line end that the text uses.
func LineEnd(text []byte) string {
	if i := bytes.IndexByte(text, '\n'); i > 0 && text[i-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}
