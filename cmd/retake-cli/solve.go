package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/sim"
	"retake/timeline/export"
	"retake/timeline/search"
	"retake/timeline/search/solve"
	"retake/timeline/verify"
)

func solveCommand() *cobra.Command {
	var out output
	var options solve.Options
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve LEVEL [--characters N] [--budget 100Mticks] [--json] -o REPLAY",
		Short: "Search for takes that win a level",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := out.check(replayKind, args[0]); err != nil {
				return err
			}
			file, err := loadLevel(cmd, args[0])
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
			if failure, ok := errors.AsType[*solve.Failure](err); ok {
				return printFailure(cmd, args[0], failure, asJSON)
			} else if err != nil {
				return err
			}
			if err := out.saveReplay(args[0], recording, nil); err != nil {
				return err
			}
			cast := recording.Cast()
			if asJSON {
				won := &solution{out.path, search.Movers(&cast), recording.Win.Tick}
				return export.WriteJSON(cmd.OutOrStdout(), solveDocument{Level: args[0], Solution: won})
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s: solved with %s moving, %s\n", out.path,
				verify.Count(search.Movers(&cast), "character"), describeGoal(recording))
			return nil
		},
	}
	countFlag(cmd, &options.Characters, "characters", sim.MaxCharacters, "the most characters that may move (default all)")
	searchFlags(cmd, &options.Options, search.DefaultWork, "how long to search")
	jsonFlag(cmd, &asJSON)
	out.addTo(cmd, "file", "the `REPLAY` to write")
	return cmd
}

// solveDocument has either a solution or a failure.
type solveDocument struct {
	Level    string         `json:"level"`
	Solution *solution      `json:"solution"`
	Failure  *solve.Failure `json:"failure"`
}

type solution struct {
	Replay     string `json:"replay"`
	Characters int    `json:"characters"`
	GoalTick   int    `json:"goal_tick"`
}

func printFailure(cmd *cobra.Command, level string, failure *solve.Failure, asJSON bool) error {
	if asJSON {
		return outcome(true, export.WriteJSON(cmd.OutOrStdout(), solveDocument{Level: level, Failure: failure}))
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: no solution: %v\n", level, failure)
	printHeadway(cmd.OutOrStdout(), failure)
	return errFinding
}

// printHeadway says how far a search got, if its error tells.
func printHeadway(out io.Writer, err error) {
	if failure, tells := errors.AsType[*solve.Failure](err); tells {
		for _, line := range failure.Details() {
			fmt.Fprintln(out, "  "+line)
		}
	}
}
