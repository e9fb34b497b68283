package trace

import (
	"bufio"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"retake/levels/textfile"
	"retake/sim"
)

// rows streams the samples of a trace.
type rows struct {
	layout
	name    string
	options Options
	csv     *csv.Reader
	// allowance is the bytes that the row may still take. It stops one that never ends, as after a stray quote.
	allowance *io.LimitedReader
	numbers   numberReader
	record    []string
}

func newRows(name string, data io.Reader, options Options) (*rows, error) {
	text := bufio.NewReaderSize(transform.NewReader(data, textfile.Decoder()), headerWindow)
	start, _ := text.Peek(headerWindow) // The next read returns any error again.
	if !slices.Contains(start, '\n') {  // Excel's "CSV (Macintosh)" ends lines with CR.
		text = bufio.NewReaderSize(transform.NewReader(text, runes.Map(endLine)), headerWindow)
	}
	l, err := readHeader(name, text)
	if err != nil {
		return nil, err
	}
	allowance := &io.LimitedReader{R: text}
	return &rows{
		layout: l, name: name, options: options, allowance: allowance, csv: newCSVReader(allowance, l.separator),
	}, nil
}

func endLine(r rune) rune {
	if r == '\r' {
		return '\n'
	}
	return r
}

// each stops at the first error. The id that visit gets keeps its whole row in memory.
func (r *rows) each(ctx context.Context, limit int, visit func(id string, s sample) error) error {
	const rowsBetweenChecks = 1 << 14
	for count := 0; ; {
		var err error
		r.allowance.N = longestRow
		r.record, err = r.csv.Read()
		if err != nil || r.allowance.N == 0 {
			return r.readError(err)
		}
		id, s, err := r.parse()
		switch {
		case err != nil && r.holdsNoSample():
			continue
		case err != nil:
			return err
		case count == limit:
			return r.at(0).Errorf("%w", errTooManyRows)
		case count%rowsBetweenChecks == 0 && ctx.Err() != nil:
			return ctx.Err()
		}
		count++
		if err := visit(id, s); err != nil {
			return err
		}
	}
}

const longestRow = 4 * textfile.Megabyte

var errLongRow = errors.New("a row is longer than the limit of 4 MB; a quote may be left open")

func (r *rows) readError(err error) error {
	if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
		if r.allowance.N == 0 {
			parseErr.Err, parseErr.Column = errLongRow, 1
		}
		return textfile.Position{
			File: r.name, Line: r.line + parseErr.StartLine, Column: parseErr.Column,
		}.Errorf("%w",
			parseErr.Err)
	} else if r.allowance.N == 0 {
		return textfile.Position{File: r.name}.Errorf("%w", errLongRow)
	} else if errors.Is(err, io.EOF) {
		return nil
	}
	return textfile.Position{File: r.name}.Errorf("%w", err)
}

func (r *rows) at(column int) textfile.Position {
	line, offset := r.csv.FieldPos(column)
	return textfile.Position{File: r.name, Line: r.line + line, Column: offset}
}

func (r *rows) field(column int) string {
	if column >= len(r.record) {
		return ""
	}
	return strings.TrimSpace(r.record[column])
}

func filled(field string) bool { return strings.TrimSpace(field) != "" }

// holdsNoSample knows empty rows, comments, a repeated header, and rows with both x and y left blank.
func (r *rows) holdsNoSample() bool {
	return !slices.ContainsFunc(r.record, filled) ||
		r.body != 0 && strings.HasPrefix(r.field(0), "#") && !filled(r.field(r.y)) || strings.HasPrefix(r.field(0), "# ") ||
		strings.TrimPrefix(r.field(r.when), "\ufeff") == r.whenName ||
		len(r.record) >= r.fields && r.field(r.x) == "" && r.field(r.y) == ""
}

func (r *rows) parse() (id string, s sample, err error) {
	switch extra := r.record[min(r.fields, len(r.record)):]; {
	case len(r.record) == 1 && textfile.Conflict(r.at(0), []byte(r.record[0])) != nil:
		return "", s, r.at(0).Errorf("%w", textfile.ErrConflict)
	case len(r.record) <= max(r.when, r.body, r.x, r.y):
		return "", s, r.at(0).Errorf("this row has %d of the header's %d columns", len(r.record), r.fields)
	case slices.ContainsFunc(extra, filled):
		return "", s, r.at(r.fields).Errorf(
			"this row has %d columns and the header has %d; decimal commas need quotes, or semicolons between columns",
			len(r.record), r.fields)
	case r.field(r.body) == "":
		return "", s, r.at(r.body).Errorf("the body is empty")
	}
	step, err := r.step()
	if err != nil {
		return "", s, r.at(r.when).Errorf("%s %.40q %w", r.whenName, r.field(r.when), err)
	}
	x, err := r.coordinate("x", r.x, false, r.options.Origin.X)
	if err != nil {
		return "", s, err
	}
	y, err := r.coordinate("y", r.y, r.options.YDown, r.options.Origin.Y)
	return unescapeID(r.field(r.body)), newSample(step, x, y), err
}

func (r *rows) step() (uint32, error) {
	read, stepsPerUnit := r.numbers.readTick, 1.0
	if r.secondsPerUnit != 0 {
		read, stepsPerUnit = r.numbers.read, r.secondsPerUnit*timeRate
	}
	number, err := read(r.field(r.when))
	if err != nil {
		return 0, err
	}
	if step := math.Round(number * stepsPerUnit); step >= 0 && step <= math.MaxUint32 {
		return uint32(step), nil
	}
	return 0, fmt.Errorf("is not from 0 to %.0f; count from the start of the level",
		math.Floor(math.MaxUint32/stepsPerUnit))
}

func (r *rows) coordinate(name string, column int, flipped bool, origin sim.Fixed) (int64, error) {
	units, err := r.numbers.read(r.field(column))
	if r.options.Scale != 0 {
		units /= r.options.Scale
	}
	if err == nil && math.Abs(units) > maxCoordinate {
		err = errors.New("is beyond the limit of a billion units")
	}
	if err != nil {
		return 0, r.at(column).Errorf("%s %.40q %w", name, r.field(column), err)
	}
	if flipped {
		units = -units
	}
	return int64(math.Round(units*float64(sim.Unit))) + int64(origin), nil
}
