package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/run"
	"retake/editor/tab"
	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/fragility"
	"retake/timeline/search/repair"
	"retake/timeline/search/shortcuts"
	"retake/timeline/search/solve"
	"retake/timeline/verify"
)

// refuseUnplayable stops what would judge a level without the entities that cannot be read.
func (w *Workspace) refuseUnplayable(t *Tab) (refused bool) {
	return w.Refuse(levels.Unresolved(t.Level())) != nil
}

// searchWork may find nothing, which is an answer and no failure.
type searchWork func(ctx context.Context, job *jobs.Job, v run.Version, options search.Options) (func(), error)

func (w *Workspace) startSearch(t *Tab, label string, work searchWork) {
	t.WhenSettled(func() {
		if w.refuseUnplayable(t) {
			return
		}
		v := t.Version()
		t.Jobs.Start(label, func(ctx context.Context, job *jobs.Job) (func(), error) {
			finish, err := work(ctx, job, v, search.Options{Progress: func(p search.Progress) { job.SetShare(p.Fraction) }})
			if failure, failed := errors.AsType[*solve.Failure](err); failed {
				question := failureQuestion(t, v.Stage, failure)
				return func() { w.Ask(question) }, nil
			}
			if errors.Is(err, search.ErrNotFound) || errors.Is(err, repair.ErrIntact) || errors.Is(err, repair.ErrNeverWon) {
				return func() { w.Ask(host.Question{Title: label, Text: host.Sentence(err.Error())}) }, nil
			}
			return finish, err
		})
	})
}

func (w *Workspace) solve(t *Tab, characters int) {
	w.startSearch(t, "Solving", func(ctx context.Context, _ *jobs.Job, v run.Version, o search.Options) (func(), error) {
		found, err := solve.Solve(ctx, v.Stage, solve.Options{Options: o, Characters: characters})
		return func() {
			cast := found.Cast()
			text := fmt.Sprintf("This wins at %s, with %s moving.",
				timeline.Clock(found.Win.Tick), verify.Count(search.Movers(&cast), "character"))
			t.Propose(tab.Proposal{Label: "Use the solver's takes", Text: text, Takes: found, Level: v.Stage.Authored})
		}, err
	})
}

// failureQuestion has the words of the command line, and offers to play the attempt that got nearest.
func failureQuestion(t *Tab, stage *sim.Stage, failure *solve.Failure) host.Question {
	lines := []string{host.Sentence(failure.Error())}
	for _, line := range failure.Details() {
		lines = append(lines, host.Sentence(line))
	}
	question := host.Question{Title: "No win found", Text: strings.Join(lines, "\n")}
	if nearest := failure.Nearest; nearest != nil && nearest.Tick > 0 {
		attempt := tab.Proposal{
			Label: "Use the solver's attempt", Text: "This does not win. " + lines[1],
			Takes: nearest.Recording(stage), Level: stage.Authored,
		}
		question.Dismiss = "Close"
		question.Choices = []host.Choice{host.Button("Watch the nearest attempt", func() { t.Propose(attempt) })}
	}
	return question
}

func (w *Workspace) findShortcuts(t *Tab) {
	t.SetShortcuts(run.Version{}, nil)
	var listed []shortcuts.Finding
	find := func(ctx context.Context, job *jobs.Job, v run.Version, o search.Options) (func(), error) {
		list := func(f shortcuts.Finding) {
			job.Post(func() {
				listed = append(listed, f)
				t.SetShortcuts(v, listed)
				w.Show(host.ProblemPanel)
			})
		}
		report, err := shortcuts.Find(ctx, v.Stage, v.Recording, shortcuts.Options{Options: o, Found: list})
		return func() { w.tellShortcuts(report) }, err
	}
	w.startSearch(t, "Looking for shortcuts", find)
}

// tellShortcuts has the words of the command line. A shortcut speaks for itself, so it needs no dialog.
func (w *Workspace) tellShortcuts(report *shortcuts.Report) {
	if slices.ContainsFunc(report.Findings, func(f shortcuts.Finding) bool { return f.Recording != nil }) {
		w.Say(host.Sentence(report.Summary()) + " Click one under Problems to watch it.")
		return
	}
	var lines []string
	for _, f := range report.Findings {
		lines = append(lines, host.Sentence(f.Message))
	}
	for _, note := range report.Notes {
		lines = append(lines, host.Sentence(note))
	}
	lines = append(lines, host.Sentence(report.Summary())+" That is no proof that there is none.")
	w.Ask(host.Question{Title: "No shortcut found", Text: strings.Join(lines, "\n")})
}

func (w *Workspace) repair(t *Tab) {
	w.startSearch(t, "Repairing", func(ctx context.Context, _ *jobs.Job, v run.Version, o search.Options) (func(), error) {
		result, err := repair.Repair(ctx, v.Stage, v.Recording, o)
		return func() {
			const mostListed = 3
			lines := []string{host.Sentence(result.Summary())}
			for _, change := range result.Changes[:min(len(result.Changes), mostListed)] {
				lines = append(lines, change.String())
			}
			t.Propose(tab.Proposal{
				Label: "Repair the replay", Text: strings.Join(lines, "\n"), Takes: result.Recording,
				From: max(0, result.BrokenAt-sim.TickRate), Level: v.Stage.Authored,
			})
		}, err
	})
}

// fanSize is how many of the slipped runs are drawn.
const fanSize = 24

func (w *Workspace) measureFragility(t *Tab) {
	measure := func(ctx context.Context, _ *jobs.Job, v run.Version, o search.Options) (func(), error) {
		report, err := fragility.Measure(ctx, v.Stage, v.Recording, fragility.Options{Options: o, Samples: fanSize})
		return func() {
			t.SetFragility(v, report)
			t.Banner = &host.Banner{
				Text: fragilityText(report), Dismiss: func() { t.SetFragility(v, nil) },
				Holds: func() bool { return t.Fragility() != nil },
			}
		}, err
	}
	w.startSearch(t, "Measuring fragility", measure)
}

func fragilityText(r *fragility.Report) string {
	text := fmt.Sprintf("With one-tick slips, %d of %d runs win; with correction once a second, %d.",
		r.Wins, r.Runs, r.CorrectedWins)
	if r.CutShort {
		text = host.Sentence(r.Shortfall()) + " " + text
	}
	if !r.Won {
		return "The replay does not win as it is. " + text
	}
	if len(r.Presses) > 0 {
		tightest := slices.MinFunc(r.Presses, func(a, b fragility.Press) int { return a.Leeway() - b.Leeway() })
		text += " The tightest press: " + run.PressText(tightest)
	}
	return text
}

func (w *Workspace) checkActions() []Action {
	idle := func(*Tab) bool { return w.Runner.Shown() == nil }
	recorded := func(t *Tab) bool { return idle(t) && t.Recorded() }
	var limited []Action
	for characters := 1; characters < sim.MaxCharacters; characters++ {
		limited = append(limited, Action{
			ID: "solve-" + strconv.Itoa(characters), Label: "At most " + verify.Count(characters, "character"),
			Enabled: idle, Run: func(t *Tab) { w.solve(t, characters) },
		})
	}
	return slices.Concat(
		inMenu("Check", Action{
			ID: "solve", Label: "Solve",
			Help: "Searches for takes that win.",
			Keys: keys("F6"), Enabled: idle, Run: func(t *Tab) { w.solve(t, 0) },
		}),
		inMenu("Check/Solve with", limited...),
		inMenu("Check",
			Action{
				ID: "shortcuts", Label: "Find shortcuts",
				Help: "Wins with fewer characters, and buttons or takes that a win does not need.",
				Keys: keys("F7"), Enabled: idle, Run: w.findShortcuts,
			},
			Action{
				ID: "fragility", Label: "Measure fragility",
				Help: "How the replay stands one-tick slips, and each press's leeway.",
				Keys: keys("F8"), Enabled: recorded, Run: w.measureFragility,
			},
			Action{
				ID: "repair", Label: "Repair the replay",
				Help: "Searches for a small change of inputs that wins again.",
				Keys: keys("F9"), Enabled: recorded, Run: w.repair,
			},
			toggle(Action{
				ID: "reach", Label: "Show the reach",
				Help: "Shades where the current character can get, given the other takes.",
				Keys: keys("Z"), StartsGroup: true,
			}, &w.showReach),
		),
		w.playtestActions(),
	)
}
