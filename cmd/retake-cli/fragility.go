package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/export"
	"retake/timeline/search"
	"retake/timeline/search/fragility"
)

func fragilityCommand() *cobra.Command {
	const mostRuns, widestWindow = 10_000_000, 10 * sim.TickRate
	var level levelFlag
	var asJSON bool
	options := fragility.Options{
		Runs: fragility.DefaultRuns, SlipEvery: fragility.DefaultSlipEvery, Window: fragility.DefaultWindow,
	}
	cmd := &cobra.Command{
		Use:   "fragility REPLAY [--runs 1000] [--budget 100Mticks] [--seed S] [--json]",
		Short: "Measure how well a win survives slipped steps and mistimed presses",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			opened, err := level.openReplay(cmd, args[0])
			if err != nil {
				return err
			}
			bar := newProgressBar(cmd)
			options.Progress = bar.show
			report, err := fragility.Measure(cmd.Context(), opened.Stage, opened.Recording, options)
			bar.erase()
			if err != nil {
				return err
			}
			if !report.Won {
				note(cmd, args[0], "the replay does not win even with no slip")
			}
			if asJSON && report.CutShort {
				note(cmd, args[0], report.Shortfall())
			}
			if asJSON {
				return outcome(!report.Won, export.WriteJSON(cmd.OutOrStdout(), report))
			}
			return outcome(!report.Won, printFragility(cmd.OutOrStdout(), args[0], report))
		},
	}
	level.addTo(cmd)
	countFlag(cmd, &options.Runs, "runs", mostRuns, "how many runs with slips")
	countFlag(cmd, &options.SlipEvery, "slip-every", timeline.MaxTicks, "one slip in this many ticks")
	countFlag(cmd, &options.Window, "window", widestWindow, "the most ticks by which a press is tried early and late")
	searchFlags(cmd, &options.Options, search.DefaultWork, "how long to measure at most")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printFragility(stdout io.Writer, path string, report *fragility.Report) error {
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s: %d of %d runs with slips win, and %d with correction\n",
		path, report.Wins, report.Runs, report.CorrectedWins)
	if report.CutShort {
		fmt.Fprintf(table, "%s: %s\n", path, report.Shortfall())
	}
	if len(report.Presses) > 0 {
		fmt.Fprintln(table, "time\ttick\tbody\tpress\tearly\tlate")
	}
	ticks := func(leeway int) string {
		if leeway == report.Window {
			return fmt.Sprintf("%d+", leeway)
		}
		return fmt.Sprint(leeway)
	}
	for _, p := range report.Presses {
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\t%s",
			timeline.Clock(p.Tick), p.Tick, p.Body, p.Control, ticks(p.Early), ticks(p.Late))
		if p.Leeway() == 1 {
			fmt.Fprint(table, "\ttick-perfect")
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
