package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/sim"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check LEVEL...",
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
				problems := levels.Problems(sim.Compile(file.Level))
				for _, problem := range problems {
					fmt.Fprintf(cmd.OutOrStdout(), "%v: %s\n", file.PositionOf(problem.Entity), problem.Message)
					found = true
				}
				if len(problems) == 0 {
					fmt.Fprintf(cmd.OutOrStdout(), "%s: ok\n", path)
				}
			}
			return outcome(found, errs...)
		},
	}
}
