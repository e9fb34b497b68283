package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/sim"
)

func checkCommand() *cobra.Command {
	var shortcuts shortcutCheck
	cmd := &cobra.Command{
		Use:   "check LEVEL... [--shortcuts]",
		Short: "Find errors and likely mistakes in levels",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, paths []string) error {
			var errs []error
			found := false
			for _, path := range paths {
				file, err := loadLevel(path)
				if err != nil {
					errs = append(errs, err)
					continue
				}
				stage := sim.Compile(file.Level)
				cheats, err := shortcuts.problems(cmd, path, stage)
				errs = append(errs, err)
				problems := append(levels.Problems(stage), cheats...)
				for _, problem := range problems {
					fmt.Fprintf(cmd.OutOrStdout(), "%v: %s\n", file.PositionOf(problem.Entity), problem.Message)
					found = true
				}
				if len(problems) == 0 && err == nil {
					fmt.Fprintf(cmd.OutOrStdout(), "%s: ok\n", path)
				}
			}
			return outcome(found, errs...)
		},
	}
	shortcuts.addTo(cmd)
	return cmd
}
