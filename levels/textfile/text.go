package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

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
