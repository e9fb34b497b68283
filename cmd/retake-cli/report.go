package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/editor/report"
	"retake/sim"
)

func reportCommand() *cobra.Command {
	var level levelFlag
	var out output
	var tolerance sim.Fixed
	cmd := &cobra.Command{
		Use:   "report REPLAY [--level LEVEL] [--tolerance U] -o OUT.html",
		Short: "Write one HTML page with pictures, drift plots and causes of the desyncs",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := out.check(reportKind, args[0], level.path); err != nil {
				return err
			}
			opened, err := level.openReplay(cmd, args[0])
			if err != nil {
				return err
			}
			page, result, err := report.HTML(cmd.Context(), report.Subject{
				Path: args[0], Stage: opened.Stage, Recording: opened.Recording, Tolerance: tolerance,
				Annotate: opened.Annotate,
			})
			if err != nil {
				return err
			}
			if err := out.write(page); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", out.path, result.Summary())
			return outcome(result.Failed())
		},
	}
	out.addTo(cmd, "file", "the HTML `FILE` to write")
	level.addTo(cmd)
	toleranceFlag(cmd, &tolerance)
	return cmd
}
