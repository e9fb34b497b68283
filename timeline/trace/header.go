package trace

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"retake/levels/textfile"
)

// layout is what a trace's header row says.
type layout struct {
	separator rune
	// line is the header's own, and fields its number of columns.
	line, fields     int
	when, body, x, y int
	// whenName is the first column's heading, as written.
	whenName string
	// secondsPerUnit is 0 for a tick column.
	secondsPerUnit float64
}

// headerWindow is how far into a file its header may be, and how long.
const headerWindow = 256 << 10

var errNoHeader = errors.New("no header row: a trace needs the columns tick (or time), body, x and y")

// readHeader consumes the text up to the end of the header row.
func readHeader(name string, text *bufio.Reader) (layout, error) {
	window, err := text.Peek(headerWindow)
	if err != nil && !errors.Is(err, io.EOF) {
		return layout{}, textfile.Position{File: name}.Errorf("%w", err)
	}
	best := textfile.Position{File: name, Line: 1}.Errorf("%w", errNoHeader)
	mostFound, number, consumed := 1, 0, 0
	for line := range bytes.Lines(window) {
		number, consumed = number+1, consumed+len(line)
		for _, separator := range ",;\t" {
			headings, err := newCSVReader(bytes.NewReader(line), separator).Read()
			if err != nil {
				continue
			}
			l, found, err := layoutOf(headings)
			if err == nil {
				l.separator, l.line = separator, number
				_, err = text.Discard(consumed)
				return l, err
			}
			if found > mostFound {
				mostFound, best = found, textfile.Position{File: name, Line: number}.Errorf("%w", err)
			}
		}
	}
	return layout{}, best
}

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	r := csv.NewReader(text)
	r.Comma, r.FieldsPerRecord, r.ReuseRecord, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return r
}

var secondsPer = map[string]float64{
	"":             1,
	"s":            1,
	"sec":          1,
	"secs":         1,
	"seconds":      1,
	"ms":           0.001,
	"milliseconds": 0.001,
}

// layoutOf also counts the needed columns that it found, to tell a faulty header from a title.
func layoutOf(headings []string) (l layout, found int, err error) {
	names, units := make([]string, len(headings)), make([]string, len(headings))
	for i, heading := range headings {
		names[i], units[i] = splitHeading(heading)
	}
	when := "tick"
	if !slices.Contains(names, when) && slices.Contains(names, "time") {
		when = "time"
	}
	var missing []string
	column := func(name string) int {
		i := slices.Index(names, name)
		if i < 0 {
			missing = append(missing, name)
			return i
		}
		found++
		if slices.Contains(names[i+1:], name) {
			err = fmt.Errorf("two columns are named %q", name)
		}
		return i
	}
	l = layout{fields: len(headings), when: column(when), body: column("body"), x: column("x"), y: column("y")}
	if missing != nil {
		return l, found, fmt.Errorf("the header lacks %s; a trace needs the columns tick (or time), body, x and y",
			strings.Join(missing, " and "))
	}
	l.whenName = strings.TrimSpace(headings[l.when])
	if when == "time" {
		l.secondsPerUnit = secondsPer[units[l.when]]
		if l.secondsPerUnit == 0 {
			err = fmt.Errorf("time must be in seconds or milliseconds, not %q", units[l.when])
		}
	}
	return l, found, err
}

// splitHeading reads "Time (s)" and "x [px]".
func splitHeading(heading string) (name, unit string) {
	name = strings.ToLower(strings.TrimLeft(heading, "# \t"))
	if i := strings.IndexAny(name, "(["); i >= 0 {
		name, unit = name[:i], strings.Trim(name[i:], "()[] ")
	}
	return strings.TrimSpace(name), unit
}
