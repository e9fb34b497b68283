package main

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"retake/levels"
	"retake/sim"
	"retake/timeline/replay"
	"retake/timeline/trace"
)

var sidePrefixes = [...]string{"recorded-", "replayed-"}

func traceFlags(flags *pflag.FlagSet, prefix string, options *trace.Options) {
	help := func(name, text string) string {
		if prefix == "" {
			return text
		}
		return "--" + name + " for " + strings.ToUpper(strings.TrimSuffix(prefix, "-")) + " alone"
	}
	add := func(name string, value pflag.Value, text string) { flags.Var(value, prefix+name, help(name, text)) }
	add("columns", (*columnsFlag)(&options.Columns), "what the headings mean, as in tick=frame,body=name,x=pos_x,y=pos_y")
	add("rate", &parsedFlag[float64]{&options.Rate, "", "HZ", parsePositive},
		"ticks a second in a tick column (default 50)")
	add("scale", &parsedFlag[float64]{&options.Scale, "", "PIXELS", parsePositive}, "pixels in a unit (default 1)")
	flags.BoolVar(&options.YDown, prefix+"y-down", false, help("y-down", "y grows downward"))
	add("origin", &parsedFlag[sim.Vec]{&options.Origin, "", "X,Y", parseOrigin},
		"where a trace's 0,0 is in the level, in units")
	flags.BoolVar(&options.Centres, prefix+"centres", false, help("centres", "positions are the middles of boxes"))
	flags.BoolVar(&options.Align, prefix+"align", false, help("align", "count each trace from its own first row"))
}

// columnsFlag adds up where it is given more than once.
type columnsFlag string

func (f *columnsFlag) String() string { return string(*f) }

func (f *columnsFlag) Type() string { return "NAME=HEADING" }

func (f *columnsFlag) Set(text string) error {
	all, err := trace.ParseColumns(strings.TrimPrefix(string(*f)+","+text, ","))
	*f = columnsFlag(all)
	return err
}

func refuseTraceFlagsOfReplays(cmd *cobra.Command, paths []string) error {
	var idle []string
	isTrace := func(path string) bool { return !replay.IsReplayPath(path) }
	hasTrace := [...]bool{isTrace(paths[0]), slices.ContainsFunc(paths[1:], isTrace)}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		for side, prefix := range sidePrefixes {
			plain, ofSide := strings.CutPrefix(flag.Name, prefix)
			if ofSide && !hasTrace[side] {
				idle = append(idle, flag.Name)
			}
			if ofSide && !hasTrace[0] && !hasTrace[1] {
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
	origin := &sim.Prop{Name: "the origin", Type: sim.PointProp, Min: -sim.MaxExtent, Max: sim.MaxExtent}
	value, err := levels.ParseValue(origin, text)
	return value.Vec, err
}
