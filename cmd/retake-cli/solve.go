package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/sim"
	"retake/timeline/search"
	"retake/timeline/search/solve"
	"retake/timeline/verify"
)

func solveCommand() *cobra.Command {
	var out output
	var options solve.Options
	cmd := &cobra.Command{
		Use:   "solve LEVEL [--characters N] [--budget 100Mticks] -o REPLAY",
		Short: "Search for takes that win a level",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := out.check(replayKind, args[0]); err != nil {
				return err
			}
			file, err := loadLevel(args[0])
			if err != nil {
				return err
			}
			stage := sim.Compile(file.Level)
			for _, problem := range levels.Problems(stage) {
				note(cmd, file.PositionOf(problem.Entity).String(), problem.Message)
			}
			bar := newProgressBar(cmd)
			options.Progress = bar.show
			recording, err := solve.Solve(cmd.Context(), stage, options)
			bar.erase()
			if errors.Is(err, search.ErrNotFound) {
				fmt.Fprintf(cmd.OutOrStdout(), "%s: no solution: %v\n", args[0], err)
				return errFinding
			} else if err != nil {
				return err
			}
			if err := out.saveReplay(args[0], recording, nil); err != nil {
				return err
			}
			cast := recording.Cast()
			fmt.Fprintf(cmd.OutOrStdout(), "%s: solved with %s moving, %s\n", out.path,
				verify.Count(search.Movers(&cast), "character"), describeGoal(recording))
			return nil
		},
	}
	countFlag(cmd, &options.Characters, "characters", sim.MaxCharacters, "the most characters that may move (default all)")
	searchFlags(cmd, &options.Options, search.DefaultWork, "how long to search")
	out.addTo(cmd, "file", "the `REPLAY` to write")
	return cmd
}
