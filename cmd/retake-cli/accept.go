package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/timeline/verify"
)

func acceptCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "accept REPLAY|DIR...",
		Short: "Make what plays now the recording",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, err := verify.Find(args)
			errs, found := []error{err}, false
			for _, path := range paths {
				lostGoal, err := accept(cmd, path)
				errs, found = append(errs, err), found || lostGoal
			}
			return outcome(found, errs...)
		},
	}
}

func accept(cmd *cobra.Command, path string) (lostGoal bool, err error) {
	opened, err := openReplay(cmd, path, nil)
	if err != nil {
		return false, err
	}
	result, changed, err := opened.Accept()
	if err != nil {
		return false, err
	}
	verdict := "unchanged, " + describeGoal(result.GoalTick)
	switch {
	case result.LostGoal():
		verdict = fmt.Sprintf("accepted, but the goal is lost: it was reached at tick %d, and now is not", result.RecordedGoalTick)
	case changed:
		verdict = "accepted, " + describeGoal(result.GoalTick)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", path, verdict)
	return result.LostGoal(), nil
}
