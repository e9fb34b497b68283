package main

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"retake/levels"
	"retake/sim"
	"retake/timeline/replay"
	"retake/timeline/trace"
	"retake/timeline/verify"
)

func diffCommand() *cobra.Command {
	tolerance := trace.DefaultTolerance
	var asJSON bool
	var recorded, replayed trace.Source
	cmd := &cobra.Command{
		Use:   "diff RECORDED REPLAYED [--tolerance U] [--json]",
		Short: "Compare two CSV traces, or a trace and a replay",
		Args:  exactly(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := cmp.Or(refuseTraceFlagsOfReplays(cmd, args), spreadToSides(cmd.Flags())); err != nil {
				return err
			}
			recorded.Path, replayed.Path = args[0], args[1]
			first, second, err := trace.LoadPair(cmd.Context(), recorded, replayed)
			if err != nil {
				return err
			}
			result, err := trace.Compare(cmd.Context(), first, second, tolerance)
			if err != nil {
				return err
			}
			return outcome(result.Failed(), printResults(cmd, []*verify.Result{result}, asJSON))
		},
	}
	toleranceFlag(cmd, &tolerance)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().SortFlags = false
	traceFlags(cmd.Flags(), "", new(trace.Options))
	traceFlags(cmd.Flags(), sidePrefixes[0], &recorded.Options)
	traceFlags(cmd.Flags(), sidePrefixes[1], &replayed.Options)
	return cmd
}

var sidePrefixes = [...]string{"recorded-", "replayed-"}

func traceFlags(flags *pflag.FlagSet, prefix string, options *trace.Options) {
	help := func(name, text string) string {
		if prefix == "" {
			return text
		}
		return "--" + name + " for " + strings.ToUpper(strings.TrimSuffix(prefix, "-")) + " alone"
	}
	flags.Var(
		&parsedFlag[float64]{&options.Rate, "", "HZ", parsePositive}, prefix+"rate",
		help("rate", "ticks a second in a tick column (default 50)"),
	)
	flags.Var(
		&parsedFlag[float64]{&options.Scale, "", "PIXELS", parsePositive}, prefix+"scale",
		help("scale", "pixels in a unit (default 1)"),
	)
	flags.BoolVar(&options.YDown, prefix+"y-down", false, help("y-down", "y grows downward"))
	flags.Var(
		&parsedFlag[sim.Vec]{&options.Origin, "", "X,Y", parseOrigin}, prefix+"origin",
		help("origin", "where a trace's 0,0 is in the level, in units"),
	)
}

func refuseTraceFlagsOfReplays(cmd *cobra.Command, paths []string) error {
	var idle []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		for side, prefix := range sidePrefixes {
			plain, ofSide := strings.CutPrefix(flag.Name, prefix)
			if ofSide && replay.IsReplayPath(paths[side]) {
				idle = append(idle, flag.Name)
			}
			if ofSide && replay.IsReplayPath(paths[0]) && replay.IsReplayPath(paths[1]) {
				idle = append(idle, plain)
			}
		}
	})
	return refuseIdleFlags(cmd, "is for a trace, not a replay", idle...)
}

// spreadToSides gives each side the plain flags for which it has none of its own.
func spreadToSides(flags *pflag.FlagSet) error {
	var errs []error
	flags.VisitAll(func(plain *pflag.Flag) {
		for _, prefix := range sidePrefixes {
			if own := flags.Lookup(prefix + plain.Name); plain.Changed && own != nil && !own.Changed {
				errs = append(errs, own.Value.Set(plain.Value.String()))
			}
		}
	})
	return errors.Join(errs...)
}

func parsePositive(text string) (float64, error) {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || !(number >= 0.001 && number <= math.MaxUint16) {
		return 0, errors.New("it takes a number from 0.001 to 65535")
	}
	return number, nil
}

func parseOrigin(text string) (sim.Vec, error) {
	value, err := levels.ParseValue(
		&sim.Prop{Name: "the origin", Type: sim.PointProp, Min: -sim.MaxExtent, Max: sim.MaxExtent}, text,
	)
	return value.Vec, err
}
