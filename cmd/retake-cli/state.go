package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"retake/timeline"
	"retake/timeline/export"
	"retake/timeline/playback"
)

func stateCommand() *cobra.Command {
	var level levelFlag
	var tickFlags []string
	var mode playback.Mode
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "state REPLAY --ticks 500,20,499 [--level LEVEL] [--mode MODE] [--json]",
		Short: "Print the bodies and switches at some ticks, seeking in the order given",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ticks := make([]int, len(tickFlags))
			for i, text := range tickFlags {
				var err error
				ticks[i], err = parseTick(text)
				if err != nil {
					return misuse(cmd, err)
				}
			}
			opened, err := level.openReplay(cmd, args[0])
			if err != nil {
				return err
			}
			if len(ticks) == 0 {
				ticks = []int{opened.Recording.Len()}
			}
			player := playback.New(mode, opened.Stage, opened.Recording, 0)
			states := make([]export.State, len(ticks))
			for i, tick := range ticks {
				states[i] = export.StateOf(player.Seek(tick))
			}
			if asJSON {
				return export.WriteJSON(cmd.OutOrStdout(), states)
			}
			return printStates(cmd.OutOrStdout(), states)
		},
	}
	level.addTo(cmd)
	modeFlag(cmd, &mode)
	cmd.Flags().StringSliceVar(&tickFlags, "ticks", nil, "the `TICKS`, separated by commas (default the last)")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printStates(stdout io.Writer, states []export.State) error {
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	number := func(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }
	for _, state := range states {
		fmt.Fprintf(table, "tick %d (%s), hash %s\n", state.Tick, timeline.Clock(state.Tick), state.Hash)
		fmt.Fprintln(table, "  id\tx\ty\tsize or state")
		for _, id := range slices.Sorted(maps.Keys(state.Bodies)) {
			body, last := state.Bodies[id], "off"
			switch {
			case body.At == nil:
				fmt.Fprintf(table, "  %s\t\t\t%d balls\n", id, len(body.Balls))
				continue
			case body.Size != nil:
				last = number(body.Size[0]) + " x " + number(body.Size[1])
			case *body.On:
				last = "on"
			}
			fmt.Fprintf(table, "  %s\t%s\t%s\t%s\n", id, number(body.At[0]), number(body.At[1]), last)
		}
	}
	return table.Flush()
}
