package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/timeline/verify"
)

func acceptCommand() *cobra.Command {
	var choice verify.LevelChoice
	cmd := &cobra.Command{
		Use:   "accept REPLAY|DIR... [--own-copy]",
		Short: "Make what plays now the recording",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, errs := verify.Find(args)
			found := false
			for _, path := range paths {
				lostGoal, err := accept(cmd, path, choice)
				errs, found = append(errs, err), found || lostGoal
			}
			return outcome(found, errs...)
		},
	}
	ownCopyFlag(cmd, &choice)
	return cmd
}

func accept(cmd *cobra.Command, path string, choice verify.LevelChoice) (lostGoal bool, err error) {
	opened, err := openReplay(cmd, path, choice)
	if err != nil {
		return false, err
	}
	accepted, changed, err := opened.Accept()
	if err != nil {
		return false, err
	}
	verdict := "unchanged, " + describeGoal(accepted)
	lostGoal = opened.Recording.Win != nil && accepted.Win == nil
	switch {
	case lostGoal:
		verdict = fmt.Sprintf("accepted, but the goal is lost: it was reached at tick %d, and now is not",
			opened.Recording.Win.Tick)
	case changed:
		verdict = "accepted, " + describeGoal(accepted)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", path, verdict)
	return lostGoal, nil
}
