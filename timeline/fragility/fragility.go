// Package fragility measures how well a winning replay survives an engine
// that drops or repeats a step, and a hand that presses early or late.
package fragility

import (
	"cmp"
	"context"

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
	Runs int
	Seed uint64
	// SlipEvery is the mean number of ticks between two slips.
	SlipEvery int
	// Window is the most ticks by which a press is tried early and late.
	Window int
	// Samples is how many runs keep their tracks.
	Samples int
	// Workers and Progress are as in search.Options. The result does not depend on Workers.
	Workers  int
	Progress func(search.Progress)
}

// Report is what Measure found. It is also the JSON of the command line.
type Report struct {
	Runs int `json:"runs"`
	Wins int `json:"wins"`
	// CorrectedWins counts the same runs when drifted bodies are put back once a second.
	CorrectedWins int    `json:"corrected_wins"`
	Seed          uint64 `json:"seed"`
	SlipEvery     int    `json:"slip_every"`
	Window        int    `json:"window"`
	// Won is whether the replay wins as it is. If not, it has no Presses.
	Won bool `json:"won"`
	// Presses are those before the win, by tick.
	Presses []Press `json:"presses"`
	// Samples are the first runs, without correction.
	Samples []Sample `json:"-"`
}

// Sample is the paths of one run, up to its win or the end.
type Sample struct {
	Won bool
	// Tracks is by character, and empty for one with no spawn.
	Tracks [sim.MaxCharacters]timeline.Track
}

// subject is a replay as it plays with no slip. The workers only read it.
type subject struct {
	stage  *sim.Stage
	cast   timeline.Cast
	tracks []timeline.Track
	hashes []uint64
	// end is the last tick at which a changed run may win.
	end, goalTick int
}

// Measure plays a recording's takes on a stage. Only a cancelled context is an error.
func Measure(ctx context.Context, stage *sim.Stage, recording *timeline.Recording, options Options) (*Report, error) {
	played, err := verify.Play(ctx, stage, recording, timeline.DefaultBudget)
	if err != nil {
		return nil, err
	}
	s := &subject{stage: stage, cast: recording.Cast(), hashes: played.Hashes(), end: recording.Len() + search.Grace, goalTick: played.GoalTick()}
	for body := range stage.Bodies {
		s.tracks = append(s.tracks, played.Track(body))
	}
	report := newReport(options, s)

	done, total := 0, report.Runs+len(report.Presses)
	meter := search.Options{Progress: func(p search.Progress) {
		if p.Fraction = float64(done) / float64(total); options.Progress != nil {
			options.Progress(p)
		}
	}}.Start("replaying with slips")

	// A job is a few runs, or else one press.
	const runsInJob = 16
	nextRun, nextPress := 0, 0
	search.Pipeline[*job]{
		NewSlot: func() *job { return &job{subject: s, ctx: ctx, world: stage.NewWorld()} },
		Begin: func(j *job) bool {
			j.firstRun, j.runs, j.press = nextRun, min(runsInJob, report.Runs-nextRun), nil
			if nextRun += j.runs; j.runs == 0 && nextPress < len(report.Presses) {
				j.press = &report.Presses[nextPress]
				j.from = append(j.from[:0], played.Seek(max(0, j.press.Tick-report.Window)).Snapshot()...)
				nextPress++
			}
			return j.runs > 0 || j.press != nil
		},
		Work: func(j *job) { j.work(report) },
		Finish: func(j *job) bool {
			report.Wins += j.wins
			report.CorrectedWins += j.correctedWins
			done += max(1, j.runs)
			meter.Add(j.steps)
			return ctx.Err() == nil
		},
	}.Run(options.Workers)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return report, nil
}

func newReport(options Options, s *subject) *Report {
	report := &Report{
		Runs: cmp.Or(options.Runs, DefaultRuns), Seed: options.Seed, Won: s.goalTick != sim.NoTick,
		SlipEvery: cmp.Or(options.SlipEvery, DefaultSlipEvery), Window: cmp.Or(options.Window, DefaultWindow),
		Presses: s.presses(),
	}
	report.Samples = make([]Sample, min(options.Samples, report.Runs))
	return report
}

// job is one worker's share at a time. It writes only to its own press and samples.
type job struct {
	*subject
	ctx   context.Context
	world *sim.World

	firstRun, runs int
	press          *Press
	// from is a state before the earliest that the press is tried.
	from sim.Snapshot

	wins, correctedWins, steps int
}

func (j *job) work(report *Report) {
	j.wins, j.correctedWins, j.steps = 0, 0, 0
	if j.press != nil {
		j.press.Early, j.press.Late = j.leeway(-1, report.Window), j.leeway(1, report.Window)
	}
	for run := j.firstRun; run < j.firstRun+j.runs; run++ {
		var sample *Sample
		if run < len(report.Samples) {
			sample = &report.Samples[run]
		}
		slips := j.slips(report.Seed, run, report.SlipEvery)
		if j.slipped(slips, false, sample) {
			j.wins++
		}
		if j.slipped(slips, true, nil) {
			j.correctedWins++
		}
	}
}
