package trace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/verify"
)

// The limits of a trace. There is room for a body for every entity and ball of a level.
const (
	maxRows   = 50_000_000
	maxBodies = 350_000
)

var (
	errLimit       = errors.New("more than the limit")
	errOneRun      = errors.New("a trace holds one run")
	errTooManyRows = fmt.Errorf("%w of 50 million rows for a trace", errLimit)
)

// Load reads a trace file. Its errors are *textfile.Error, or the context's.
func Load(ctx context.Context, path string, options Options) (*Trace, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, textfile.FileError(path, err)
	}
	defer func() { _ = file.Close() }()
	const shortestRow = int64(len("0,a,0,0\n"))
	switch info, err := file.Stat(); {
	case err == nil && info.IsDir():
		return nil, textfile.Position{File: path}.Errorf("this is a folder, not a trace")
	case err == nil && info.Size() > maxRows*shortestRow &&
		exceedsRows(io.NewSectionReader(file, 0, info.Size()), maxRows):
		return nil, textfile.Position{File: path}.Errorf("%w", errTooManyRows)
	}
	return read(ctx, path, file, options, maxRows)
}

// exceedsRows only counts the lines that hold a digit, which is far quicker than reading them.
func exceedsRows(data io.Reader, limit int) bool {
	buffer, counted := make([]byte, textfile.Megabyte), false
	for count := 0; ; {
		n, err := data.Read(buffer)
		for _, c := range buffer[:n] {
			if c == '\n' || c == '\r' {
				counted = false
			} else if !counted && '0' <= c && c <= '9' {
				count, counted = count+1, true
			}
		}
		if count > limit || err != nil {
			return count > limit
		}
	}
}

func read(ctx context.Context, name string, data io.ReadSeeker, options Options, limit int) (*Trace, error) {
	r, err := newRows(name, data, options.Columns)
	if err != nil {
		return nil, err
	}
	l := r.log
	if err := r.fill(ctx, limit); err != nil {
		return nil, err
	}
	dropped := 0
	for _, id := range l.Bodies() {
		count, step, ok := l.bodies[id].settle(l)
		if ok {
			dropped += count
			continue
		}
		if t := r.readByOtherName(ctx, data, options, limit); t != nil {
			return t, nil
		}
		return nil, findConflict(ctx, name, data, options, id, step)
	}
	if dropped > 0 {
		r.note("skipped %s of %s with no position, or with another row for the same body and moment",
			verify.Count(dropped, "row"), name)
	}
	l.mergeSpellings()
	r.settleClock()
	return l.with(options), ctx.Err()
}

// fill reads all rows into the log.
func (r *rows) fill(ctx context.Context, limit int) error {
	l, count := r.log, 0
	r.keepHeadings(r.layout)
	var body *series
	err := r.each(ctx, func(id string, step int64, row []value) error {
		count++
		if count > limit {
			return r.at(0).Errorf("%w", errTooManyRows)
		}
		body = l.bodies[id]
		if body == nil {
			if len(l.bodies) == maxBodies {
				return r.at(0).Errorf("%w of 350,000 bodies for a trace", errLimit)
			}
			body = &series{}
			l.bodies[strings.Clone(id)] = body
		}
		body.add(step, row)
		if len(l.moments) == 0 || step != l.last() {
			l.moments = append(l.moments, step)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if count == 0 {
		text := "the trace has no rows under its header"
		if r.strays.count > 0 {
			text += fmt.Sprintf("; line %d is none: %.60q", r.strays.line, r.strays.text)
		}
		return textfile.Position{File: l.Name, Line: r.header.line}.Errorf("%s", text)
	}
	if !r.lines.ended && !l.cutOff && r.separator != jsonLines {
		l.unfinished = body
	}
	l.unnamed = r.bodies[0].name < 0 && len(l.bodies) == 1 && l.bodies[onlyBody] != nil
	slices.Sort(l.moments)
	l.moments = slices.Compact(l.moments)
	return nil
}

// readByOtherName is for a log in which several bodies have one name, and an id tells them apart. It may return nil.
func (r *rows) readByOtherName(ctx context.Context, data io.ReadSeeker, options Options, limit int) *Trace {
	cell := r.bodies[0].otherName
	if _, err := data.Seek(0, io.SeekStart); cell < 0 || err != nil {
		return nil
	}
	other := r.headings[cell].text
	other = other[strings.LastIndex(other, ".")+1:]
	byOther := options
	byOther.Columns += ",body=" + other
	t, err := read(ctx, r.log.Name, data, byOther, limit)
	if err != nil {
		return nil
	}
	t.notes = append(t.notes, fmt.Sprintf("the bodies of %s go by `%s`, since their names repeat", t.Name, other))
	return t.with(options)
}

// findConflict reads the file again, since rows do not keep their lines.
func findConflict(ctx context.Context, name string, data io.ReadSeeker, options Options, id string, step int64) error {
	if _, err := data.Seek(0, io.SeekStart); err != nil { // A pipe.
		return textfile.Position{File: name}.Errorf("%q has two positions at one moment", id)
	}
	r, err := newRows(name, data, options.Columns)
	if err != nil {
		return err
	}
	var seen series
	firstLine := 0
	err = r.each(ctx, func(other string, at int64, row []value) error {
		if other != id || at != step || row[xColumn] == blank && r.bodies[0].placed() {
			return nil
		}
		seen.add(step, row)
		firstLine = cmp.Or(firstLine, r.lineNumber)
		if column := seen.firstDifference(r.log, 0, seen.len()-1); column >= 0 && (column <= yColumn || !seen.placed) {
			return r.conflict(id, r.log.columns[column].heading, firstLine)
		}
		return nil
	})
	return cmp.Or(err, textfile.Position{File: name}.Errorf("the file changed while it was read"))
}

func (r *rows) conflict(id, field string, firstLine int) error {
	if b := r.bodies[0]; b.name >= 0 || b.owner != "" {
		return r.at(0).Errorf("%q has another %s at %s %s, on line %d; %w",
			id, field, r.whenName(), r.cell(r.when), firstLine, errOneRun)
	}
	r.keepHeadings(r.layout)
	return r.at(0).Errorf("line %d has the same %s, and the header lacks body; its headings are %s; %w",
		firstLine, r.whenName(), listHeadings(r.log.headings), ErrHeadings)
}

// settleClock decides what the steps are: counted frames, times that are all on ticks, or other times.
func (r *rows) settleClock() {
	const stepsPerTick, slack = timeRate / sim.TickRate, 5
	l := r.log
	if !strings.EqualFold(r.whenName(), "tick") {
		l.unit = "frame"
	}
	switch {
	case r.secondsPerUnit == 0:
	case r.mayCount && l.divideSteps(timeRate, 0):
		r.note("`%s` in %s is taken for a counter, since it is always whole", r.whenName(), l.Name)
	case r.secondsPerUnit == 1 && l.first() > 1000*calendarSeconds*timeRate && l.divideSteps(1000, 1000):
		l.ownRate = timeRate // A date that far ahead is in milliseconds.
	case l.divideSteps(stepsPerTick, slack):
		l.ownRate = sim.TickRate
	default:
		l.ownRate = timeRate
	}
}

// divideSteps does nothing unless each step is near a multiple of the divisor, and no body has two at one.
func (l *log) divideSteps(divisor, slack int64) (done bool) {
	quotient := func(step int64) int64 {
		if step < 0 {
			return (step - divisor/2) / divisor
		}
		return (step + divisor/2) / divisor
	}
	for _, step := range l.moments {
		if off := step - divisor*quotient(step); max(off, -off) > slack {
			return false
		}
	}
	divided := map[*series]blocks[int64]{}
	for _, body := range l.bodies {
		var steps blocks[int64]
		for i := range body.len() {
			steps.add(quotient(body.steps.get(i)))
			if i > 0 && steps.get(i) == steps.get(i-1) {
				return false
			}
		}
		divided[body] = steps
	}
	for body, steps := range divided {
		body.steps = steps
		body.measureStride()
	}
	for i, step := range l.moments {
		l.moments[i] = quotient(step)
	}
	l.moments = slices.Compact(l.moments)
	return true
}
