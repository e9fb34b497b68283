package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/timeline/cause"
	"retake/timeline/export"
	"retake/timeline/verify"
)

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
