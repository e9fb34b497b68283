// Package search holds what the analyses of a level share: budgets, progress,
// work on every core, and the straight run that every result must pass.
package search

import (
	"context"
	"errors"
	"time"
)

// DefaultTime is the budget of a search that is given none.
const DefaultTime = 30 * time.Second

// ErrNotFound does not mean that there is none.
var ErrNotFound = errors.New("none found within the budget")

// Budget ends a search at the first of its limits; zero is no limit, and the zero Budget is DefaultTime.
type Budget struct {
	Time time.Duration
	// Steps counts simulated ticks. Unlike Time, it gives the same result at any speed.
	Steps int64
}

// Progress is how far a search is.
type Progress struct {
	// Fraction is the share of the budget or of the work that is behind, from 0 to 1.
	Fraction float64
	Steps    int64
	// Doing is a short phrase for a status line.
	Doing string
}

// Options are common to all searches.
type Options struct {
	Budget Budget
	Seed   uint64
	// Workers is the number of goroutines, or 0 for one on each core.
	Workers int
	// Progress, unless nil, is called one call at a time, at most 20 times a second.
	Progress func(Progress)
}

const progressInterval = 50 * time.Millisecond

// Meter counts a search's work against its budget. It belongs to one goroutine.
type Meter struct {
	Options
	// Doing is passed on with the progress.
	Doing             string
	steps             int64
	started, reported time.Time
	whole             *Meter
}

// Start starts the clock.
func (o Options) Start(doing string) *Meter {
	if o.Budget == (Budget{}) {
		o.Budget.Time = DefaultTime
	}
	return &Meter{Options: o, Doing: doing, started: time.Now()}
}

// Part returns a meter for one of that many equal parts of what is left. Its work counts for both.
func (m *Meter) Part(parts int, doing string) *Meter {
	part := &Meter{Options: m.Options, Doing: doing, started: time.Now(), whole: m}
	if m.Budget.Time != 0 {
		part.Budget.Time = max(1, (m.Budget.Time-time.Since(m.started))/time.Duration(parts))
	}
	if m.Budget.Steps != 0 {
		part.Budget.Steps = max(1, (m.Budget.Steps-m.steps)/int64(parts))
	}
	return part
}

// Add counts simulated ticks, and reports progress when that is due.
func (m *Meter) Add(steps int) {
	doing := m.Doing
	for m.steps += int64(steps); m.whole != nil; m.steps += int64(steps) {
		m = m.whole
	}
	if m.Progress != nil && time.Since(m.reported) >= progressInterval {
		m.reported = time.Now()
		m.Progress(Progress{min(1, m.used()), m.steps, doing})
	}
}

// Steps is the number of ticks simulated so far.
func (m *Meter) Steps() int64 { return m.steps }

// Spent reports whether the budget is used up.
func (m *Meter) Spent() bool { return m.used() >= 1 }

func (m *Meter) used() (fraction float64) {
	if m.Budget.Time != 0 {
		fraction = float64(time.Since(m.started)) / float64(m.Budget.Time)
	}
	if m.Budget.Steps != 0 {
		fraction = max(fraction, float64(m.steps)/float64(m.Budget.Steps))
	}
	return fraction
}

// Limit returns a context that ends with the budget's time, for work that does not watch the meter.
func (m *Meter) Limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if m.Budget.Time == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, m.started.Add(m.Budget.Time))
}

// NotFound is the error of a search that ends with nothing: the context's, or else ErrNotFound.
func NotFound(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return ErrNotFound
}
