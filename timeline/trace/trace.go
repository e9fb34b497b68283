// Package trace reads the logs that any engine can write, as CSV or JSON Lines, finds where two
// of them differ, and says what the difference looks like.
package trace

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"retake/sim"
	"retake/timeline"
)

// log is what a file holds, in its own numbers. It is never changed once read.
type log struct {
	// Name is the file's path, for messages.
	Name string
	// notes tell what was skipped or guessed.
	notes []string
	// headings are those of the header, as written.
	headings []string
	columns  []column
	texts    texts
	bodies   map[string]*series
	// unnamed marks a log of one body that has no name.
	unnamed bool
	// moments are the steps that have rows, in order.
	moments []int64
	// unit is "tick" or "frame", as the log calls its steps.
	unit string
	// ownRate is the steps in a second of a log that has times in place of a counter, and else 0.
	ownRate float64
	// cutOff is set if the last line was half written.
	cutOff bool
	// unfinished is the body on a last line that has no line end, and so may have lost digits.
	unfinished *series
	// stage is set for what was captured from a replay.
	stage *sim.Stage
}

// column is something that a log tells of its bodies.
type column struct {
	// name is a heading or a part of one, as in velocity.x. key is the same for its usual spellings.
	name, heading, key string
	// clock marks a time or a counter, which says nothing of the game's state.
	clock bool
	// secondsPerUnit is set for a clock that measures time.
	secondsPerUnit float64
	// exact marks a seed or a hash, and fractional a column with any number that is not whole.
	exact, fractional bool
}

// Every log's first columns.
const (
	xColumn = iota
	yColumn
)

// Position is the field that x and y make together.
const Position = "position"

// timeRate is the steps in a second of a log of times that are not on ticks.
const timeRate = 10_000

func newLog(name string) *log {
	return &log{
		Name: name, unit: "tick", bodies: map[string]*series{}, texts: texts{known: map[string]value{}},
		columns: []column{{name: "x", heading: Position, key: "x"}, {name: "y", heading: Position, key: "y"}},
	}
}

// Bodies lists the ids, sorted.
func (l *log) Bodies() []string { return slices.Sorted(maps.Keys(l.bodies)) }

func (l *log) first() int64 { return l.moments[0] }

func (l *log) last() int64 { return l.moments[len(l.moments)-1] }

func (l *log) timed() bool { return l.ownRate == timeRate }

func (l *log) isReplay() bool { return l.stage != nil }

// columnOf returns the index of the column with a key, or -1.
func (l *log) columnOf(key string) int {
	return slices.IndexFunc(l.columns, func(c column) bool { return c.key == key })
}

func equal(l *log, v value, other *log, w value) bool {
	if v.isText() || w.isText() {
		return v.isText() && w.isText() && bytes.Equal(l.texts.get(v), other.texts.get(w))
	}
	return v == w || v.float() == w.float()
}

// Options say how a game's log maps to a level. The zero value changes nothing.
type Options struct {
	// Columns says what headings mean, as in "tick=frame,x=pos_x". It counts only when a file is read.
	Columns string
	// Rate is the game's ticks a second, for a tick column. 0 means 50.
	Rate float64
	// Scale is the game's pixels in a unit. 0 means 1.
	Scale float64
	YDown bool
	// Origin is where the game's 0, 0 is in the level.
	Origin sim.Vec
	// Centres is for a game that logs the middle of each box, and not its bottom-left corner.
	Centres bool
	// Align takes the first row for tick 0.
	Align bool

	// xLeft serves only to recognise a mirrored log.
	xLeft bool
}

func (o Options) scale() float64 { return cmp.Or(o.Scale, 1) }

// space leaves out what has no bearing on positions.
func (o Options) space() Options {
	return Options{Scale: o.scale(), YDown: o.YDown, Origin: o.Origin, Centres: o.Centres, xLeft: o.xLeft}
}

// Trace is a log, and the way in which it is to be taken.
type Trace struct {
	*log
	options Options
	// rate is the steps in a second, and zero is the step of tick 0.
	rate float64
	zero int64
}

// calendarSeconds is more than any game runs for, and less than any date.
const calendarSeconds = 1e8

func (l *log) with(o Options) *Trace {
	t := &Trace{log: l, options: o, rate: cmp.Or(l.ownRate, o.Rate, sim.TickRate)}
	if o.Align || t.seconds(l.first()) > calendarSeconds {
		t.zero = l.first()
	}
	return t
}

// With takes the same log in another way.
func (t *Trace) With(o Options) *Trace { return t.with(o) }

// Options are those that the trace is taken with.
func (t *Trace) Options() Options { return t.options }

// LastTick is where the trace ends, at 50 ticks a second.
func (t *Trace) LastTick() int { return tickAt(t.end()) }

func (t *Trace) seconds(step int64) float64 { return float64(step-t.zero) / t.rate }

func (t *Trace) stepAt(seconds float64) int64 { return int64(math.Round(seconds*t.rate)) + t.zero }

func (t *Trace) start() float64 { return t.seconds(t.first()) }

func (t *Trace) end() float64 { return t.seconds(t.last()) }

// frameAt is the game's own number for a moment. A log of times has its moments counted.
func (t *Trace) frameAt(seconds float64) int64 {
	if t.ownRate == 0 {
		return t.stepAt(seconds)
	}
	index, _ := slices.BinarySearch(t.moments, t.stepAt(seconds))
	return int64(index)
}

// frames reads "frame 7" or "frames 7-12".
func (t *Trace) frames(from, to float64) string {
	if t.frameAt(from) == t.frameAt(to) {
		return fmt.Sprintf("%s %d", t.unit, t.frameAt(from))
	}
	return fmt.Sprintf("%ss %d-%d", t.unit, t.frameAt(from), t.frameAt(to))
}

func (t *Trace) frame(seconds float64) string { return t.frames(seconds, seconds) }

func (t *Trace) span() string {
	if t.ownRate != 0 {
		return clock(t.start()) + " to " + clock(t.end())
	}
	return t.frames(t.start(), t.end())
}

func tickAt(seconds float64) int { return max(0, int(math.Round(seconds*sim.TickRate))) }

// clock is timeline.Clock for a moment between ticks.
func clock(seconds float64) string {
	hundredths := max(0, int(math.Round(seconds*100)))
	whole := timeline.Clock(hundredths / 100 * sim.TickRate)
	return fmt.Sprintf("%s%02d", whole[:len(whole)-2], hundredths%100)
}
