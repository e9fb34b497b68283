package trace

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"retake/levels/textfile"
)

const longestRow = 4 * textfile.Megabyte

var errLongRow = errors.New("a row is longer than the limit of 4 MB; a quote may be left open")

// lines streams a file's text.
type lines struct {
	// chunks gives many whole lines at a time, so that they share one string.
	chunks *bufio.Scanner
	chunk  string
	// number is that of the latest line, and ended is whether it had a line end.
	number int
	ended  bool
}

// newLines also returns the start of the text, to look for a header in.
func newLines(data io.Reader) (l *lines, window string) {
	const readSize = 256 << 10
	text := bufio.NewReaderSize(transform.NewReader(bufio.NewReaderSize(data, readSize), textfile.Decoder()), headerWindow)
	start, _ := text.Peek(headerWindow) // The next read returns any error again.
	if !slices.Contains(start, '\n') {  // Excel's "CSV (Macintosh)" ends lines with CR.
		text = bufio.NewReaderSize(transform.NewReader(text, runes.Map(endLine)), headerWindow)
		start, _ = text.Peek(headerWindow)
	}
	l = &lines{chunks: bufio.NewScanner(text)}
	l.chunks.Buffer(nil, longestRow)
	l.chunks.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		whole := bytes.LastIndexByte(data, '\n') + 1
		if atEnd {
			whole = len(data)
		}
		if whole == 0 {
			return 0, nil, nil
		}
		return whole, data[:whole], nil
	})
	return l, string(start)
}

func endLine(r rune) rune {
	if r == '\r' {
		return '\n'
	}
	return r
}

// next returns a line without its end. Keeping it keeps its whole chunk in memory.
func (l *lines) next() (line string, found bool) {
	if l.chunk == "" {
		if !l.chunks.Scan() {
			return "", false
		}
		l.chunk = l.chunks.Text()
	}
	line, l.chunk, l.ended = strings.Cut(l.chunk, "\n")
	l.number++
	return strings.TrimSuffix(line, "\r"), true
}

func (l *lines) err() error {
	if errors.Is(l.chunks.Err(), bufio.ErrTooLong) {
		return errLongRow
	}
	return l.chunks.Err()
}
