package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"retake/sim"
)

// ErrNotFound does not mean that there is none.
var ErrNotFound = errors.New("none found")

// Progress is how far a search is.
type Progress struct {
	// Fraction is the share of the budget or of the work that is behind, from 0 to 1.
	Fraction float64
	// Doing is a short phrase for a status line.
	Doing string
}

// Options are common to all searches.
type Options struct {
	Budget Budget
	Seed   uint64
	// Workers is the number of goroutines, or 0 for one on each core. It changes no result, only the speed.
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
	steps, weight     int64
	started, reported time.Time
	whole             *Meter
}

// Start starts counting for a search on a stage.
func (o Options) Start(stage *sim.Stage, doing string) *Meter {
	if o.Budget == (Budget{}) {
		o.Budget.Work = DefaultWork
	}
	return &Meter{Options: o, Doing: doing, weight: Weight(stage), started: time.Now()}
}

// Part returns a meter for one of that many equal parts of what is left. Its work counts for both.
func (m *Meter) Part(parts int, doing string) *Meter {
	part := &Meter{Options: m.Options, Doing: doing, weight: m.weight, started: time.Now(), whole: m}
	if m.Budget.Time != 0 {
		part.Budget.Time = max(1, (m.Budget.Time-time.Since(m.started))/time.Duration(parts))
	}
	if m.Budget.Work != 0 {
		part.Budget.Work = max(1, (m.Budget.Work-m.steps*m.weight)/int64(parts))
	}
	return part
}

// Add counts simulated ticks, and reports progress when that is due.
func (m *Meter) Add(steps int) {
	doing := m.Doing
	m.steps += int64(steps)
	for m.whole != nil {
		m = m.whole
		m.steps += int64(steps)
	}
	if m.Progress != nil && time.Since(m.reported) >= progressInterval {
		m.reported = time.Now()
		m.Progress(Progress{min(1, m.used()), doing})
	}
}

// Steps is the number of ticks simulated so far.
func (m *Meter) Steps() int64 { return m.steps }

// StepsLeft is the number of ticks that would spend the budget's work. It is huge for a time alone.
func (m *Meter) StepsLeft() int {
	if m.Budget.Work == 0 {
		return math.MaxInt
	}
	return int(max(0, (m.Budget.Work+m.weight-1)/m.weight-m.steps))
}

// Spent reports whether the budget is used up, or that of which it is a part.
func (m *Meter) Spent() bool { return m.used() >= 1 || m.whole != nil && m.whole.Spent() }

// Late reports whether the budget is a time, and that has passed.
func (m *Meter) Late() bool { return m.Budget.Time != 0 && time.Since(m.started) >= m.Budget.Time }

func (m *Meter) used() (fraction float64) {
	if m.Budget.Time != 0 {
		fraction = float64(time.Since(m.started)) / float64(m.Budget.Time)
	}
	if m.Budget.Work != 0 {
		fraction = max(fraction, float64(m.steps*m.weight)/float64(m.Budget.Work))
	}
	return fraction
}

// Effort is the work so far, for the user.
func (m *Meter) Effort() Effort { return Effort{m.Budget, m.steps, m.weight} }

// Limit returns a context that ends with the budget's time, for work that does not watch the meter.
func (m *Meter) Limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if m.Budget.Time == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, m.started.Add(m.Budget.Time))
}

// NotFound is the error of a search that ends with nothing: the context's, or else ErrNotFound with the effort.
func (m *Meter) NotFound(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return fmt.Errorf("%w within %v", ErrNotFound, m.Effort())
}
