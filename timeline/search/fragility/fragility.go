// Package fragility measures how well a winning replay survives an engine
// that drops or repeats a step, and a hand that presses early or late.
package fragility

import (
	"cmp"
	"context"
	"fmt"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/verify"
)

// The defaults of Options.
const (
	DefaultRuns      = 1000
	DefaultSlipEvery = 2 * sim.TickRate
	DefaultWindow    = 10
)

// Options steer Measure. A zero Runs, SlipEvery or Window is the default.
type Options struct {
	search.Options
	Runs int
	// SlipEvery is the mean number of ticks between two slips.
	SlipEvery int
	// Window is the most ticks by which a press is tried early and late.
	Window int
	// Samples is how many runs keep their tracks.
	Samples int
}

// Report is what Measure found. It is also the JSON of the command line.
type Report struct {
	// Runs counts those that were played to their end.
	Runs int `json:"runs"`
	Wins int `json:"wins"`
	// CorrectedWins counts the same runs when drifted bodies are put back once a second.
	CorrectedWins int    `json:"corrected_wins"`
	Seed          uint64 `json:"seed"`
	SlipEvery     int    `json:"slip_every"`
	Window        int    `json:"window"`
	// Won is whether the replay wins as it is. If not, it has no Presses.
	Won bool `json:"won"`
	// CutShort is set where the budget ended before RunsWanted and PressesWanted were done.
	CutShort      bool `json:"cut_short"`
	RunsWanted    int  `json:"runs_wanted"`
	PressesWanted int  `json:"presses_wanted"`
	// Presses are those before the win that were measured, by tick.
	Presses []Press `json:"presses"`
	// Samples are the first runs, without correction.
	Samples []Sample      `json:"-"`
	Effort  search.Effort `json:"-"`
}

// Shortfall says what a report that was cut short does cover.
func (r *Report) Shortfall() string {
	return fmt.Sprintf("cut short by %v: %d of %d runs and %d of %d presses were measured",
		r.Effort, r.Runs, r.RunsWanted, len(r.Presses), r.PressesWanted)
}

// Sample is the paths of one run, up to its win or the end.
type Sample struct {
	Won bool
	// Tracks is by character, and empty for one with no spawn.
	Tracks [sim.MaxCharacters]timeline.Track
}

// original is a replay as it plays with no slip. The workers only read it.
type original struct {
	stage  *sim.Stage
	cast   timeline.Cast
	tracks []timeline.Track
	hashes []uint64
	// end is the last tick at which a changed run may win.
	end, goalTick int
}

// measurement is a Measure under way.
type measurement struct {
	*original
	report  *Report
	played  *timeline.Timeline
	wanted  []Press
	samples int
}

// Measure plays a recording's takes on a stage. Only a cancelled context is an error.
func Measure(ctx context.Context, stage *sim.Stage, recording *timeline.Recording, options Options) (*Report, error) {
	played, err := verify.Play(ctx, stage, recording, timeline.DefaultBudget)
	if err != nil {
		return nil, err
	}
	s := newMeasurement(played, recording, options)
	report := s.report
	if show := options.Progress; show != nil {
		options.Progress = func(p search.Progress) {
			done := float64(report.Runs+len(report.Presses)) / float64(report.RunsWanted+report.PressesWanted)
			p.Fraction = max(p.Fraction, done)
			show(p)
		}
	}
	// Where the budget is too small for both, the runs and the presses get half of it each.
	const slipping = "replaying with slips"
	meter := options.Start(stage, slipping)
	s.measureRuns(ctx, meter.Part(min(2, 1+report.PressesWanted), slipping))
	s.measurePresses(ctx, meter.Part(1, "moving the presses"))
	s.measureRuns(ctx, meter)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	report.CutShort = report.Runs < report.RunsWanted || len(report.Presses) < report.PressesWanted
	report.Effort = meter.Effort()
	return report, nil
}

func newMeasurement(played *timeline.Timeline, recording *timeline.Recording, options Options) *measurement {
	s := &original{
		stage: played.Stage(), cast: recording.Cast(), hashes: played.Hashes(),
		end: recording.Len() + search.Grace, goalTick: played.GoalTick(),
	}
	for body := range s.stage.Bodies {
		s.tracks = append(s.tracks, played.Track(body))
	}
	wanted := s.presses()
	return &measurement{original: s, played: played, wanted: wanted, samples: options.Samples, report: &Report{
		RunsWanted: cmp.Or(options.Runs, DefaultRuns), PressesWanted: len(wanted), Presses: []Press{},
		SlipEvery: cmp.Or(options.SlipEvery, DefaultSlipEvery), Window: cmp.Or(options.Window, DefaultWindow),
		Seed: options.Seed, Won: s.goalTick != sim.NoTick,
	}}
}
