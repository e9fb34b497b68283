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
				hasProblems, err := checkLevel(cmd, path, &shortcuts)
				errs, found = append(errs, err), found || hasProblems
			}
			return outcome(found, errs...)
		},
	}
	shortcuts.addTo(cmd)
	return cmd
}

func checkLevel(cmd *cobra.Command, path string, shortcuts *shortcutCheck) (hasProblems bool, err error) {
	file, err := loadLevel(path)
	if err != nil {
		return false, err
	}
	stage := sim.Compile(file.Level)
	problems, verdict := levels.Problems(stage), ""
	if shortcuts.wanted {
		var found []levels.Problem
		found, verdict, err = shortcuts.problems(cmd, path, stage)
		problems = append(problems, found...)
	} else if len(problems) == 0 {
		verdict = "ok"
	}
	for _, problem := range problems {
		fmt.Fprintf(cmd.OutOrStdout(), "%v: %s\n", file.PositionOf(problem.Entity), problem.Message)
	}
	if verdict != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", path, verdict)
	}
	return len(problems) > 0, err
}
