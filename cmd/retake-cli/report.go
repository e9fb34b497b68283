package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"retake/editor/report"
	"retake/timeline/verify"
)

func reportCommand() *cobra.Command {
	v := verifier{choice: verify.LevelChoice{OwnCopy: true}}
	var out output
	cmd := &cobra.Command{
		Use:   "report REPLAY|DIR... [--level LEVEL] [--tolerance U] -o OUT.html",
		Short: "Write one HTML page with pictures, drift plots and causes of the desyncs",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 || verify.IsFolder(args[0]) {
				return reportOnMany(cmd, args, &v, out)
			}
			if err := out.check(pageKind, args[0], v.level.path); err != nil {
				return err
			}
			opened, err := v.level.openReplay(cmd, args[0])
			if err != nil {
				return err
			}
			images := loadImages(cmd, cmp.Or(v.level.path, opened.LevelFile, args[0]), opened.Stage)
			page, result, err := report.HTML(cmd.Context(), report.Subject{
				Path: args[0], Stage: opened.Stage, Recording: opened.Recording, Tolerance: v.options.Tolerance,
				Annotate: opened.Annotate, Images: images,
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
	v.level.addTo(cmd)
	toleranceFlag(cmd, &v.options.Tolerance)
	return cmd
}

func reportOnMany(cmd *cobra.Command, args []string, v *verifier, out output) error {
	triage, err := v.run(cmd, args, func(inputs []string) error { return out.check(pageKind, inputs...) })
	if err != nil {
		return err
	}
	printNotes(cmd, triage.Results)
	page, err := report.Files(cmd.Context(), triage, v.choice)
	if err == nil {
		err = out.write(page)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", out.path, triage.Summary())
	return outcome(triage.Failed(), triage.Errors()...)
}
