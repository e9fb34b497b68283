package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"retake/editor/report"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/timeline/verify"
)

// verifier plays many replays, for verify and report.
type verifier struct {
	level      levelFlag
	choice     verify.LevelChoice
	options    verify.Options
	requireWin bool
}

func verifyCommand() *cobra.Command {
	var v verifier
	var junit, page output
	var asJSON, details bool
	cmd := &cobra.Command{
		Use:   "verify REPLAY|DIR... [--goal-only] [--require-win] [--json] [--junit FILE] [-o OUT.html]",
		Short: "Play replays, and explain where they leave their recordings",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			if asJSON {
				if err := refuseIdleFlags(cmd, "is for text; the JSON has every desync", "details"); err != nil {
					return err
				}
			}
			triage, err := v.run(cmd, args, func(inputs []string) error {
				return cmp.Or(junit.checkIfNamed(junitKind, inputs...), page.checkIfNamed(pageKind, inputs...))
			})
			if err != nil {
				return err
			}
			errs := append(triage.Errors(), junit.writeIfNamed(triage.JUnit),
				page.writeIfNamed(func() ([]byte, error) { return report.Files(cmd.Context(), triage, v.choice) }))
			return outcome(triage.Failed(), append(errs, printTriage(cmd, triage, asJSON, details))...)
		},
	}
	v.level.addTo(cmd)
	ownCopyFlag(cmd, &v.choice)
	toleranceFlag(cmd, &v.options.Tolerance)
	jsonFlag(cmd, &asJSON)
	junitFlag(cmd, &junit)
	flags := cmd.Flags()
	flags.StringVarP(&page.path, "output", "o", "", "also write an HTML report to this `FILE`")
	flags.BoolVar(&details, "details", false, "list the desyncs of every replay, not of a few for each edit")
	flags.BoolVar(&v.options.GoalOnly, "goal-only", false, "show desyncs, but fail only on a lost goal")
	flags.BoolVar(&v.requireWin, "require-win", false, "also fail for a level that no replay wins")
	flags.BoolVar(&v.options.SyncTest, "synctest", false,
		"rewind and re-run on every tick, and name the first field that differs")
	return cmd
}

// run has the outputs checked before it plays anything.
func (v *verifier) run(cmd *cobra.Command, args []string, checkOutputs func([]string) error) (*verify.Triage, error) {
	paths, findErrs := verify.Find(args)
	var required []string
	if v.requireWin && v.level.path == "" {
		required = requiredLevels(cmd, args)
	}
	findErrs = slices.DeleteFunc(findErrs, func(err error) bool { return onlyLacksWins(err, required) })
	if err := checkOutputs(slices.Concat(paths, required, []string{v.level.path})); err != nil {
		return nil, err
	}
	stage, err := v.level.stage(cmd)
	if err != nil {
		return verify.NewTriage(asResults(v.level.path, err)), nil
	}
	v.choice.Stage = stage
	bar := newProgressBar(cmd)
	results, err := verify.Files(cmd.Context(), paths, v.choice, v.options, bar.counter("verifying", len(paths)))
	bar.erase()
	if err != nil {
		return nil, err
	}
	for _, result := range results {
		if result.Err == nil {
			result.Level = cmp.Or(v.level.path, result.Level)
		}
	}
	triage := verify.NewTriage(append(results, verify.Unreadable(findErrs)...))
	if v.requireWin {
		triage.RequireWins(required)
		if len(triage.Required) == 0 && len(triage.Errors()) == 0 {
			err := errors.New("--require-win has no level to check: every replay played on its own copy")
			triage.Results = append(triage.Results, asResults(args[0], err)...)
		}
	}
	return triage, nil
}

// asResults makes an error a result, so that the reports tell of it. Otherwise CI would show a pass, or the last run's.
func asResults(path string, err error) []*verify.Result {
	return []*verify.Result{{File: path, Err: err}}
}

// requiredLevels lists the levels in the folders, and all that a project there lists,
// so that deleting or emptying a level along with its replay is no pass.
func requiredLevels(cmd *cobra.Command, args []string) (required []string) {
	folders := slices.DeleteFunc(slices.Clone(args), func(path string) bool { return !verify.IsFolder(path) })
	found, _ := findLevels(cmd, folders) // Find has had the same errors.
	for _, path := range found {
		if !levels.IsProjectPath(path) {
			required = append(required, path)
		} else if p, err := project.Load(path); err == nil { // Otherwise none of its levels is won.
			required = append(required, p.ListedPaths()...)
		}
	}
	return required
}

// onlyLacksWins matches the error for a folder with required levels and no replay. That is a finding, not bad input.
func onlyLacksWins(err error, required []string) bool {
	placed, ok := errors.AsType[*textfile.Error](err)
	return ok && errors.Is(err, verify.ErrNoReplay) && slices.ContainsFunc(required, func(level string) bool {
		below, err := filepath.Rel(placed.File, level)
		return err == nil && filepath.IsLocal(below)
	})
}
