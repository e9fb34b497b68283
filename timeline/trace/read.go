package trace

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"os"
	"strings"

	"retake/levels/textfile"
	"retake/sim"
)

// The limits of a trace. There is room for a body for every entity and ball of a level.
const (
	MaxRows   = 50_000_000
	MaxBodies = 350_000
)

var errTooManyRows = errors.New("more than the limit of 50 million rows for a trace")

// Options say how a game's numbers map to a level's. The zero value changes nothing.
type Options struct {
	// Rate is the game's ticks a second, for a tick column. 0 means 50.
	Rate float64
	// Scale is the game's pixels in a unit. 0 means 1.
	Scale float64
	YDown bool
	// Origin is where the game's 0, 0 is in the level.
	Origin sim.Vec
}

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
	case err == nil && info.Size() > MaxRows*shortestRow &&
		exceedsRows(io.NewSectionReader(file, 0, info.Size()), MaxRows):
		return nil, textfile.Position{File: path}.Errorf("%w", errTooManyRows)
	}
	return read(ctx, path, file, options, MaxRows)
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
	r, err := newRows(name, data, options)
	if err != nil {
		return nil, err
	}
	t := &Trace{Name: name, bodies: map[string]*series{}, rate: cmp.Or(options.Rate, sim.TickRate), first: math.MaxUint32}
	if r.secondsPerUnit != 0 {
		t.rate, t.timed = timeRate, true
	}
	err = r.each(ctx, limit, func(id string, s sample) error {
		body := t.bodies[id]
		if body == nil {
			if len(t.bodies) == MaxBodies {
				return r.at(r.body).Errorf("more than the limit of 350,000 bodies for a trace")
			}
			body = &series{}
			t.bodies[strings.Clone(id)] = body
		}
		body.add(s)
		t.first, t.last = min(t.first, s.step), max(t.last, s.step)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(t.bodies) == 0 {
		return nil, textfile.Position{File: name, Line: r.line}.Errorf("the trace has no rows under its header")
	}
	for _, id := range t.Bodies() {
		step, ok := t.bodies[id].settle()
		if !ok {
			return nil, findConflict(ctx, name, data, options, id, step)
		}
	}
	t.mergeSpellings()
	t.snapToTicks()
	return t, ctx.Err()
}

// findConflict reads the file again, since samples do not keep their lines.
func findConflict(ctx context.Context, name string, data io.ReadSeeker, options Options, id string, step uint32) error {
	if _, err := data.Seek(0, io.SeekStart); err != nil { // A pipe.
		return textfile.Position{File: name}.Errorf("%q has two positions at one moment", id)
	}
	r, err := newRows(name, data, options)
	if err != nil {
		return err
	}
	var first sample
	firstLine := 0
	return cmp.Or(r.each(ctx, MaxRows, func(other string, s sample) error {
		switch {
		case other != id || s.step != step:
		case firstLine == 0:
			first, firstLine = s, r.at(0).Line
		case s != first:
			return r.at(0).
				Errorf("%q has another position at %s %s, on line %d; a trace holds one run",
					id, r.whenName, r.field(r.when), firstLine)
		}
		return nil
	}), textfile.Position{File: name}.Errorf("the file changed while it was read"))
}

// snapToTicks turns times into ticks where each is on a tick of its own.
func (t *Trace) snapToTicks() {
	const stepsPerTick, slack = timeRate / sim.TickRate, 5
	if !t.timed {
		return
	}
	tickOf := func(step uint32) uint32 { return uint32((uint64(step) + slack) / stepsPerTick) }
	for _, body := range t.bodies {
		for i := range body.count {
			step := body.get(i).step
			if (uint64(step)+slack)%stepsPerTick > 2*slack || i > 0 && tickOf(step) == tickOf(body.get(i-1).step) {
				return
			}
		}
	}
	for _, body := range t.bodies {
		for i := range body.count {
			body.get(i).step = tickOf(body.get(i).step)
		}
		body.widestGap = (body.widestGap + stepsPerTick/2) / stepsPerTick
	}
	t.rate, t.timed, t.first, t.last = sim.TickRate, false, tickOf(t.first), tickOf(t.last)
}
