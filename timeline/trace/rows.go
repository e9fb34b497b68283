package trace

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"retake/levels/textfile"
)

// rows streams what a log says of each body at each moment.
type rows struct {
	header
	log      *log
	renames  []rename
	lines    *lines
	splitter *splitter
	object   jsonObject
	// layouts has those of the JSON lines so far, by their paths. One that is no row's is nil.
	layouts map[string]*layout
	numbers numberReader
	// columnIndex finds the log's columns by key.
	columnIndex map[string]int

	line       string
	lineNumber int
	cells      []string
	// width is that of the latest row.
	width int
	row   []value

	strays struct {
		count, line int
		text        string
	}
}

// visitor gets a row by column. Neither that nor the id may be kept.
type visitor func(id string, step int64, row []value) error

func newRows(name string, data io.Reader, columns string) (*rows, error) {
	renames, err := parseRenames(columns)
	if err != nil {
		return nil, textfile.Position{File: name}.Errorf("%w", err)
	}
	text, window := newLines(data)
	h, err := findHeader(name, window, renames)
	if err != nil {
		return nil, err
	}
	for range h.line {
		text.next()
	}
	return &rows{
		header: h, log: newLog(name), renames: renames, lines: text, splitter: newSplitter(h.separator),
		layouts: map[string]*layout{}, columnIndex: map[string]int{},
	}, nil
}

func (r *rows) whenName() string { return r.headings[r.when].text }

// errStray is a line that is no row: something else that the game printed.
var errStray = errors.New("this is no row")

// each stops at the first error.
func (r *rows) each(ctx context.Context, visit visitor) error {
	const linesBetweenChecks = 1 << 14
	for {
		line, found := r.lines.next()
		if !found {
			break
		}
		r.line, r.lineNumber = line, r.lines.number
		if r.lineNumber%linesBetweenChecks == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if err := r.readLine(visit); err != nil {
			if err := r.skipOrFail(err); err != nil {
				return err
			}
		}
	}
	if err := r.lines.err(); err != nil {
		return textfile.Position{File: r.log.Name, Line: r.lines.number + 1}.Errorf("%w", err)
	}
	if s := r.strays; s.count == 1 {
		r.note("skipped line %d of %s, which is no row: %.60q", s.line, r.log.Name, s.text)
	} else if s.count > 1 {
		r.note("skipped %d lines of %s that are no rows, from line %d: %.60q", s.count, r.log.Name, s.line, s.text)
	}
	return nil
}

func (r *rows) note(format string, args ...any) {
	r.log.notes = append(r.log.notes, fmt.Sprintf(format, args...))
}

// skipOrFail passes over a line that is no row, and over a last one that was being written.
func (r *rows) skipOrFail(err error) error {
	line := strings.TrimSpace(r.line)
	switch {
	case errors.Is(err, errLimit), errors.Is(err, errLongRow), errors.Is(err, errOneRun), errors.Is(err, ErrHeadings):
		return err
	case line != "" && textfile.Conflict(r.at(0), []byte(line)) != nil:
		return r.at(0).Errorf("%w", textfile.ErrConflict)
	case strings.Trim(line, string(r.separator)+"\"[] \t") == "" || strings.HasPrefix(line, "#") || r.repeatsHeader():
	case !r.lines.ended && r.lineNumber == r.lines.number && r.mayBeCut(err):
		r.log.cutOff = true
		r.note("%s is cut off in line %d, and is compared as far as it goes", r.log.Name, r.lineNumber)
	case errors.Is(err, errStray):
		if r.strays.count == 0 {
			r.strays.line, r.strays.text = r.lineNumber, strings.Clone(line)
		}
		r.strays.count++
	default:
		return err
	}
	return nil
}

// mayBeCut holds unless a cell before the last is at fault. A vector that is left open makes several cells.
func (r *rows) mayBeCut(err error) bool {
	bad, isCell := errors.AsType[*cellError](err)
	return !isCell || bad.cell == len(r.cells)-1 ||
		strings.LastIndexAny(r.line, "([<{") > strings.LastIndexAny(r.line, ")]>}")
}

func (r *rows) repeatsHeader() bool {
	return r.separator != jsonLines && strings.TrimPrefix(r.cell(r.when), "\ufeff") == r.whenName()
}

// cellError is a fault in one cell of a row.
type cellError struct {
	error
	cell int
}

func (e *cellError) Unwrap() error { return e.error }

func (r *rows) errorAt(cell int, format string, args ...any) error {
	return &cellError{r.at(cell).Errorf(format, args...), cell}
}

func (r *rows) at(cell int) textfile.Position {
	offset := 0
	for i, text := range r.cells[:min(cell+1, len(r.cells))] {
		offset += max(0, strings.Index(r.line[offset:], text))
		if i < cell {
			offset = min(offset+len(text)+1, len(r.line))
		}
	}
	return textfile.Position{
		File: r.log.Name, Line: r.lineNumber, Column: len(strings.TrimSuffix(r.line[:offset], `"`)) + 1,
	}
}

func (r *rows) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	if text := r.cells[i]; text != "" && text[0]-'!' < 94 && text[len(text)-1]-'!' < 94 { // Printable ASCII.
		return text
	}
	return strings.TrimSpace(r.cells[i])
}

func (r *rows) readLine(visit visitor) error {
	var err error
	l := r.layout
	if r.separator == jsonLines {
		l, err = r.splitJSON()
	} else {
		err = r.splitCSV()
	}
	if err != nil {
		return err
	}
	step, err := r.step(l)
	if err != nil {
		return err
	}
	if extra := r.cells[min(len(l.headings), len(r.cells)):]; slices.ContainsFunc(extra, filled) {
		return r.errorAt(len(l.headings),
			"this row has %d columns and the header has %d; decimal commas need quotes, or semicolons between columns",
			len(r.cells), len(l.headings))
	}
	r.width = len(r.cells)
	for i := range l.bodies {
		if err := r.readBody(l, &l.bodies[i], step, visit); err != nil {
			return err
		}
	}
	return nil
}

func filled(cell string) bool { return strings.TrimSpace(cell) != "" }

func (r *rows) splitJSON() (*layout, error) {
	const mostLayouts = 1 << 10
	isObject := r.object.read(r.line)
	r.cells = r.object.cells
	if !isObject {
		return nil, errStray
	}
	if len(r.cells) > mostCells {
		return nil, r.at(0).Errorf("%w of %d values in a line", errLimit, mostCells)
	}
	l, known := r.layouts[string(r.object.paths)]
	if !known {
		if len(r.layouts) == mostLayouts {
			clear(r.layouts)
		}
		if found, _, err := layoutOf(r.object.headings(), r.renames); err == nil &&
			found.headings[found.when].text == r.whenName() {
			l = found
			r.keepHeadings(l)
		}
		r.layouts[string(r.object.paths)] = l
	}
	if l == nil {
		return nil, errStray
	}
	return l, nil
}

func (r *rows) keepHeadings(l *layout) {
	for _, h := range l.headings {
		if len(r.log.headings) < mostColumns && !slices.Contains(r.log.headings, h.text) {
			r.log.headings = append(r.log.headings, strings.Clone(h.text))
		}
	}
}

func (r *rows) splitCSV() (err error) {
	r.cells, err = r.splitter.split(r.line)
	if err != nil {
		if err := r.closeQuote(err); err != nil {
			return err
		}
	}
	if x := r.bodies[0].x; len(r.cells) < len(r.headings) && x >= 0 && strings.HasPrefix(r.cell(x), "(") {
		// A vector printed under two headings, x and y.
		plain := strings.Split(strings.NewReplacer("(", " ", ")", " ").Replace(r.line), string(r.separator))
		if len(plain) == len(r.headings) {
			r.cells = plain
		}
	}
	if len(r.cells) < r.needed || !r.lines.ended && len(r.cells) < min(r.width, len(r.headings)) &&
		r.headings[len(r.cells)].text != "" {
		return errStray
	}
	return nil
}

// closeQuote goes on to the lines that a quoted cell takes. Only a line that starts like a row may.
func (r *rows) closeQuote(err error) error {
	first, _, _ := strings.Cut(r.line, string(r.separator))
	if r.when == 0 && !isNumber(strings.Trim(first, `" `)) || r.when > 0 && first == r.line {
		return errStray
	}
	var joined strings.Builder
	joined.WriteString(r.line)
	for quotes := strings.Count(r.line, `"`); errors.Is(err, csv.ErrQuote) && quotes%2 == 1; {
		line, found := r.lines.next()
		if !found {
			break
		}
		joined.WriteString("\n" + line)
		quotes += strings.Count(line, `"`)
		if joined.Len() > longestRow {
			return r.at(0).Errorf("%w", errLongRow)
		}
	}
	if r.lines.err() != nil {
		return r.at(0).Errorf("%w", errLongRow)
	}
	r.cells, err = r.splitter.split(joined.String())
	if bad, isCSV := errors.AsType[*csv.ParseError](err); isCSV {
		return r.at(0).Errorf("%w", bad.Err)
	}
	return err
}

func (r *rows) step(l *layout) (int64, error) {
	read, stepsPerUnit := r.numbers.readTick, 1.0
	if l.secondsPerUnit != 0 {
		read, stepsPerUnit = r.numbers.read, l.secondsPerUnit*timeRate
	}
	number, err := read(r.cell(l.when))
	step := math.Round(number * stepsPerUnit)
	switch {
	case errors.Is(err, errNotANumber) && !r.looksLikeRow(l):
		return 0, errStray
	case err == nil && !(math.Abs(step) < 1<<61):
		err = errors.New("is out of range")
	case err == nil:
		return int64(step), nil
	}
	return 0, r.errorAt(l.when, "%s %.40q %w", r.whenName(), r.cell(l.when), err)
}

// looksLikeRow tells a row with a faulty tick from a line of text.
func (r *rows) looksLikeRow(l *layout) bool {
	b := &l.bodies[0]
	return len(r.cells) == len(l.headings) && b.x >= 0 && isNumber(r.cell(b.x)) && isNumber(r.cell(b.y))
}

func (r *rows) readBody(l *layout, b *bodyLayout, step int64, visit visitor) error {
	r.row = r.row[:0]
	for range r.log.columns {
		r.row = append(r.row, blank)
	}
	if err := r.readPosition(l, b); err != nil {
		return err
	}
	tells := r.row[xColumn] != blank
	for i := range b.fields {
		f := &b.fields[i]
		if text := r.cell(f.cell); text != "" {
			column := r.readField(b, f, text)
			tells = tells || !r.log.columns[column].clock
		}
	}
	switch {
	case len(r.row) > mostColumns:
		return r.at(0).Errorf("%w of %d columns for a trace", errLimit, mostColumns)
	case !tells:
		return nil
	case b.name < 0:
		return visit(b.ownName(), step, r.row)
	case r.cell(b.name) == "" && r.row[xColumn] == blank:
		return errStray
	case r.cell(b.name) == "":
		return r.errorAt(b.name, "the body is empty")
	}
	return visit(unescapeID(r.cell(b.name)), step, r.row)
}

func (r *rows) readPosition(l *layout, b *bodyLayout) error {
	var parts [mostParts]string
	cells, count := [...]int{b.x, b.y}, 2
	switch {
	case b.position >= 0 && r.cell(b.position) != "":
		cells, count = [...]int{b.position, b.position}, splitVector(r.cell(b.position), &parts)
		if count == 0 {
			heading := l.headings[b.position].text
			return r.errorAt(b.position, "%s %.40q is not a vector, as (76, 336) is", heading, r.cell(b.position))
		}
	case b.x >= 0 && (r.cell(b.x) != "" || r.cell(b.y) != ""):
		parts[xColumn], parts[yColumn] = r.cell(b.x), r.cell(b.y)
	default:
		return nil
	}
	for axis, cell := range cells {
		f, err := r.numbers.read(parts[axis])
		if r.separator == jsonLines && parts[axis] == "" { // JavaScript writes NaN as null.
			f, err = math.NaN(), nil
		}
		if err != nil {
			return r.errorAt(cell, "%s %.40q %w", l.headings[cell].text, parts[axis], err)
		}
		r.row[axis] = number(f)
	}
	if count > 2 {
		column, known := r.columnIndex["z"]
		if !known {
			column = r.addColumn(newHeading("z", nil), "z", "z")
		}
		r.set(column, parts[2])
	}
	return nil
}
