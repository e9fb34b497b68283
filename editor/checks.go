package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// checks is what the searches have found. Each result holds only for what it was made from.
type checks struct {
	shortcuts    []shortcuts.Finding
	shortcutsFor State
	fragility    *fragility.Report
	fragilityFor State
}

// startSearch is startJob for work that may find nothing, which is an answer and no failure.
func (t *Tab) startSearch(label string, work func(context.Context, search.Options) (finish func(), err error)) {
	w := t.workspace
	w.startJob(label, func(ctx context.Context, j *job) (func(), error) {
		finish, err := work(ctx, search.Options{Progress: func(p search.Progress) { j.setShare(p.Fraction) }})
		if errors.Is(err, search.ErrNotFound) || errors.Is(err, repair.ErrIntact) || errors.Is(err, repair.ErrNeverWon) {
			return func() { w.host.Ask(Question{Title: label, Text: sentence(err.Error())}) }, nil
		}
		return finish, err
	}).tab = t
}

func (t *Tab) solve(characters int) {
	s := t.subject()
	t.startSearch("Solving", func(ctx context.Context, options search.Options) (func(), error) {
		found, err := solve.Solve(ctx, s.Stage, solve.Options{Options: options, Characters: characters})
		return func() {
			cast := found.Cast()
			text := fmt.Sprintf("This wins at %s, with %s moving.",
				timeline.Clock(found.Win.Tick), verify.Count(search.Movers(&cast), "character"))
			t.offer(s.Stage.Level, "Use the solver's takes", text, found, 0)
		}, err
	})
}

func (t *Tab) findShortcuts() {
	t.dropProposal()
	s, w := t.subject(), t.workspace
	t.checks.shortcuts, t.checks.shortcutsFor = nil, State{Level: s.Stage.Level, Recording: s.Recording}
	list := func(f shortcuts.Finding) {
		w.post(func() {
			if t.checks.shortcutsFor.Level == s.Stage.Level {
				t.checks.shortcuts = append(t.checks.shortcuts, f)
				w.host.Show(ProblemPanel)
			}
		})
	}
	t.startSearch("Looking for shortcuts", func(ctx context.Context, options search.Options) (func(), error) {
		report, err := shortcuts.Find(ctx, s.Stage, s.Recording, shortcuts.Options{Options: options, Found: list})
		return func() { w.tellShortcuts(report) }, err
	})
}

// tellShortcuts has the words of the command line. A shortcut speaks for itself, so it needs no dialog.
func (w *Workspace) tellShortcuts(report *shortcuts.Report) {
	if slices.ContainsFunc(report.Findings, func(f shortcuts.Finding) bool { return f.Recording != nil }) {
		w.Say(sentence(report.Summary()) + " Click one under Problems to watch it.")
		return
	}
	var lines []string
	for _, f := range report.Findings {
		lines = append(lines, sentence(f.Message))
	}
	for _, note := range report.Notes {
		lines = append(lines, sentence(note))
	}
	lines = append(lines, sentence(report.Summary())+" That is no proof that there is none.")
	w.host.Ask(Question{Title: "No shortcut found", Text: strings.Join(lines, "\n")})
}

// Problem is a row of the problems list.
type Problem struct {
	levels.Problem
	// Shown is a replay of a shortcut, or nil.
	Shown *timeline.Recording
}

// AllProblems adds the shortcuts that have been found in the level as it is to Problems.
func (t *Tab) AllProblems() []Problem {
	var all []Problem
	for _, f := range t.checks.shortcuts {
		// A shortcut holds for the level. That no replay wins holds only for the takes that were tried.
		if made := t.checks.shortcutsFor; made.Level == t.Level() && (f.Recording != nil || made == t.shownState()) {
			all = append(all, Problem{levels.Problem{Entity: f.Entity, Message: f.Message}, f.Recording})
		}
	}
	for _, p := range t.Problems() {
		all = append(all, Problem{Problem: p})
	}
	return all
}

// ShowProblem selects the culprit, and plays a shortcut.
func (t *Tab) ShowProblem(p Problem) {
	if p.Entity != nil {
		t.Reveal(SelectionOf(p.Entity))
	}
	if p.Shown != nil {
		text := "Watching a shortcut: " + p.Message + ". Edit the level until it fails."
		t.propose("Use the shortcut's takes", text, p.Shown, 0)
	}
}

func (t *Tab) repair() {
	t.dropProposal()
	s := t.subject()
	t.startSearch("Repairing", func(ctx context.Context, options search.Options) (func(), error) {
		result, err := repair.Repair(ctx, s.Stage, s.Recording, options)
		return func() {
			const mostListed = 3
			lines := []string{sentence(result.Summary())}
			for _, change := range result.Changes[:min(len(result.Changes), mostListed)] {
				lines = append(lines, change.String())
			}
			from := max(0, result.BrokenAt-sim.TickRate)
			t.offer(s.Stage.Level, "Repair the replay", strings.Join(lines, "\n"), result.Recording, from)
		}, err
	})
}

func (t *Tab) shownState() State { return State{Level: t.Level(), Recording: t.Recording()} }

// Fragility is the measurement of the level and takes as they are, or nil.
func (t *Tab) Fragility() *fragility.Report {
	if t.checks.fragilityFor != t.shownState() || t.draft != nil {
		return nil
	}
	return t.checks.fragility
}

// fanSize is how many of the slipped runs are drawn.
const fanSize = 24

func (t *Tab) measureFragility() {
	s, state := t.subject(), t.shownState()
	t.startSearch("Measuring fragility", func(ctx context.Context, options search.Options) (func(), error) {
		report, err := fragility.Measure(ctx, s.Stage, s.Recording, fragility.Options{Options: options, Samples: fanSize})
		return func() {
			t.checks.fragility, t.checks.fragilityFor = report, state
			t.Banner = &Banner{Text: fragilityText(report), Dismiss: func() { t.Banner, t.checks.fragility = nil, nil }}
			t.fragilityBanner = t.Banner
		}, err
	})
}

func fragilityText(r *fragility.Report) string {
	text := fmt.Sprintf("With one-tick slips, %d of %d runs win; with correction once a second, %d.",
		r.Wins, r.Runs, r.CorrectedWins)
	if r.CutShort {
		text = sentence(r.Shortfall()) + " " + text
	}
	if !r.Won {
		return "The replay does not win as it is. " + text
	}
	if len(r.Presses) > 0 {
		tightest := slices.MinFunc(r.Presses, func(a, b fragility.Press) int { return a.Leeway() - b.Leeway() })
		text += " The tightest press: " + PressText(tightest)
	}
	return text
}

// PressText says how much leeway a press has.
func PressText(p fragility.Press) string {
	return fmt.Sprintf("%s's %s at %s may come %d ticks early or %d late.",
		p.Body, p.Control, timeline.Clock(p.Tick), p.Early, p.Late)
}

func (w *Workspace) checkActions() []Action {
	idle := func(*Tab) bool { return len(w.jobs) == 0 }
	recorded := func(t *Tab) bool { return idle(t) && t.isRecorded() }
	var limited []Action
	for characters := 1; characters < sim.MaxCharacters; characters++ {
		limited = append(limited, Action{
			ID: "solve-" + strconv.Itoa(characters), Label: "At most " + verify.Count(characters, "character"),
			Enabled: idle, Run: func(t *Tab) { t.solve(characters) },
		})
	}
	return slices.Concat(
		inMenu("Check", Action{
			ID: "solve", Label: "Solve",
			Help: "Searches for takes that win.",
			Keys: keys("F6"), Enabled: idle, Run: func(t *Tab) { t.solve(0) },
		}),
		inMenu("Check/Solve with", limited...),
		inMenu("Check",
			Action{
				ID: "shortcuts", Label: "Find shortcuts",
				Help: "Wins with fewer characters, and buttons or takes that a win does not need.",
				Keys: keys("F7"), Enabled: idle, Run: (*Tab).findShortcuts,
			},
			Action{
				ID: "fragility", Label: "Measure fragility",
				Help: "How the replay stands one-tick slips, and each press's leeway.",
				Keys: keys("F8"), Enabled: recorded, Run: (*Tab).measureFragility,
			},
			Action{
				ID: "repair", Label: "Repair the replay",
				Help: "Searches for a small change of inputs that wins again.",
				Keys: keys("F9"), Enabled: recorded, Run: (*Tab).repair,
			},
			toggle(Action{
				ID: "reach", Label: "Show the reach",
				Help: "Shades where the current character can get, given the other takes.",
				Keys: keys("Z"), StartsGroup: true,
			}, &w.ShowReach),
		),
	)
}
