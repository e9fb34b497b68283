package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"retake/editor/report"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/timeline/cause"
	"retake/timeline/export"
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
				return cmp.Or(checkJUnitOutput(junit, inputs), page.checkIfNamed(reportKind, inputs))
			})
			if err != nil {
				return err
			}
			// The files come first, since printing ends the program when a pipe is closed.
			errs := append(triage.Errors(), junit.writeIfNamed(triage.JUnit),
				page.writeIfNamed(func() ([]byte, error) { return report.Files(cmd.Context(), triage, v.choice) }))
			return outcome(triage.Failed(), append(errs, printTriage(cmd, triage, asJSON, details))...)
		},
	}
	v.level.addTo(cmd)
	ownCopyFlag(cmd, &v.choice)
	toleranceFlag(cmd, &v.options.Tolerance)
	jsonAndJUnitFlags(cmd, &asJSON, &junit)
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
		required = requiredLevels(cmd, slices.DeleteFunc(slices.Clone(args), isFile))
	}
	findErrs = slices.DeleteFunc(findErrs, func(err error) bool { return onlyLacksWins(err, required) })
	if err := checkOutputs(slices.Concat(paths, required, []string{v.level.path})); err != nil {
		return nil, err
	}
	stage, err := v.level.stage(cmd)
	if err != nil {
		return nil, err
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
	}
	return triage, nil
}

// requiredLevels includes those that a project lists in vain, so that deleting a level with its replay is no pass.
func requiredLevels(cmd *cobra.Command, folders []string) (required []string) {
	found, _ := findLevels(cmd, folders) // Find has had the same errors.
	for _, path := range found {
		if !levels.IsProjectPath(path) {
			required = append(required, path)
		} else if p, err := project.Load(path); err == nil { // Otherwise none of its levels is won.
			required = append(required, p.MissingLevels()...)
		}
	}
	return required
}

func isFile(path string) bool { return !verify.IsFolder(path) }

// onlyLacksWins is true of a folder that has no replay but has required levels, which are findings and no bad input.
func onlyLacksWins(err error, required []string) bool {
	placed, ok := errors.AsType[*textfile.Error](err)
	return ok && errors.Is(err, verify.ErrNoReplay) && slices.ContainsFunc(required, func(level string) bool {
		below, err := filepath.Rel(placed.File, level)
		return err == nil && filepath.IsLocal(below)
	})
}

func jsonAndJUnitFlags(cmd *cobra.Command, asJSON *bool, junit *output) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print JSON")
	cmd.Flags().StringVar(&junit.path, "junit", "", "also write JUnit XML to this `FILE`")
}

func checkJUnitOutput(junit output, inputs []string) error {
	return junit.checkIfNamed(junitKind, inputs)
}

func writeJUnit(junit output, results []*verify.Result) error {
	return junit.writeIfNamed(func() ([]byte, error) { return verify.JUnit(results) })
}

// printResults ranks no edits.
func printResults(cmd *cobra.Command, results []*verify.Result, asJSON bool) error {
	return printTriage(cmd, &verify.Triage{Results: results}, asJSON, true)
}

func printTriage(cmd *cobra.Command, triage *verify.Triage, asJSON, details bool) error {
	printNotes(cmd, triage.Results)
	stdout := cmd.OutOrStdout()
	if asJSON {
		return export.WriteJSON(stdout, triage.Document())
	}
	lines, leftOut := triage.Lines(details)
	if leftOut > 0 {
		lines = append(lines, "--details lists the desyncs of "+verify.Count(leftOut, "more replay"))
	}
	if len(triage.Results) > 1 || len(triage.Required) > 0 {
		lines = append(lines, triage.Summary())
	}
	for _, line := range lines {
		fmt.Fprintln(stdout, line)
	}
	return nil
}

// printNotes says each note once, however many replays have it.
func printNotes(cmd *cobra.Command, results []*verify.Result) {
	var notes []string
	files := map[string][]string{}
	for _, result := range results {
		for _, text := range result.Notes {
			if files[text] == nil {
				notes = append(notes, text)
			}
			files[text] = append(files[text], result.File)
		}
	}
	for _, text := range notes {
		note(cmd, cause.Enumerate(files[text]), text)
	}
}
