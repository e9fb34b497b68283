package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"retake/timeline/export"
	"retake/timeline/verify"
)

func verifyCommand() *cobra.Command {
	var level levelFlag
	var choice verify.LevelChoice
	var options verify.Options
	var junit output
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "verify REPLAY|DIR... [--level LEVEL] [--tolerance U] [--goal-only] [--json] [--junit FILE]",
		Short: "Play replays, and explain where they leave their recordings",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, findErrs := verify.Find(args)
			if err := checkJUnitOutput(junit, append(paths, level.path)); err != nil {
				return err
			}
			stage, err := level.stage()
			if err != nil {
				return err
			}
			choice.Stage = stage
			bar := newProgressBar(cmd)
			results, err := verify.Files(cmd.Context(), paths, choice, options, bar.counter("verifying", len(paths)))
			bar.erase()
			if err != nil {
				return err
			}
			results = append(results, verify.Unreadable(findErrs)...)
			errs := []error{printResults(cmd, results, asJSON), writeJUnit(junit, results)}
			for _, result := range results {
				errs = append(errs, result.Err)
			}
			return outcome(slices.ContainsFunc(results, (*verify.Result).Failed), errs...)
		},
	}
	level.addTo(cmd)
	ownCopyFlag(cmd, &choice)
	toleranceFlag(cmd, &options.Tolerance)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().StringVar(&junit.path, "junit", "", "also write JUnit XML to this `FILE`")
	cmd.Flags().BoolVar(&options.GoalOnly, "goal-only", false, "show desyncs, but fail only on a lost goal")
	cmd.Flags().BoolVar(&options.SyncTest, "synctest", false,
		"rewind and re-run on every tick, and name the first field that differs")
	return cmd
}

func checkJUnitOutput(junit output, inputs []string) error {
	if junit.path == "" {
		return nil
	}
	return junit.check(junitKind, inputs...)
}

func writeJUnit(junit output, results []*verify.Result) error {
	if junit.path == "" {
		return nil
	}
	data, err := verify.JUnit(results)
	if err != nil {
		return err
	}
	return junit.write(data)
}

func printResults(cmd *cobra.Command, results []*verify.Result, asJSON bool) error {
	for _, result := range results {
		note(cmd, result.File, result.Notes...)
	}
	stdout := cmd.OutOrStdout()
	if asJSON {
		return export.WriteJSON(stdout, verify.NewDocument(results))
	}
	var failed, unread int
	for _, result := range results {
		if result.Err != nil {
			unread++
			continue
		}
		if result.Failed() {
			failed++
		}
		fmt.Fprintf(stdout, "%s: %s\n", result.File, result.Summary())
		for _, line := range result.Details() {
			fmt.Fprintf(stdout, "  %s\n", line)
		}
	}
	if len(results) > 1 {
		fmt.Fprintf(stdout, "%d passed, %d failed, %d could not be read\n", len(results)-failed-unread, failed, unread)
	}
	return nil
}
