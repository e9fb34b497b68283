package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"retake/editor/report"
	"retake/levels"
	"retake/sim"
	"retake/timeline/export"
	"retake/timeline/replay"
	"retake/timeline/trace"
	"retake/timeline/verify"
)

// diff holds the flags of that command.
type diff struct {
	recorded, replayed trace.Source
	tolerance          sim.Fixed
	ignore             []string
	asJSON             bool
	junit, page        output
}

func diffCommand() *cobra.Command {
	d := &diff{tolerance: trace.UsualTolerance}
	cmd := &cobra.Command{
		Use:   "diff RECORDED REPLAYED... [--tolerance U] [--ignore NAME] [--json] [--junit FILE] [-o OUT.html]",
		Short: "Compare two traces, a trace and a replay, or many runs of one input",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return misuse(cmd, fmt.Errorf("diff takes 2 files or more, not %d", len(args)))
			}
			return nil
		},
		RunE: d.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.Replace(name, "centers", "centres", 1))
	})
	toleranceFlag(cmd, &d.tolerance)
	flags.StringSliceVar(&d.ignore, "ignore", nil, "leave out the column or body of this `NAME`, which may hold *")
	flags.BoolVar(&d.asJSON, "json", false, "print JSON")
	flags.StringVar(&d.junit.path, "junit", "", "also write JUnit XML to this `FILE`")
	flags.StringVarP(&d.page.path, "output", "o", "", "also write an HTML report to this `FILE`")
	traceFlags(flags, "", new(trace.Options))
	traceFlags(flags, sidePrefixes[0], &d.recorded.Options)
	traceFlags(flags, sidePrefixes[1], &d.replayed.Options)
	return cmd
}

func (d *diff) run(cmd *cobra.Command, paths []string) error {
	err := cmp.Or(refuseTraceFlagsOfReplays(cmd, paths), spreadToSides(cmd.Flags()), checkJUnitOutput(d.junit, paths))
	if err == nil && d.page.path != "" {
		err = d.page.check(reportKind, paths...)
	}
	if err != nil {
		return err
	}
	var page report.Traces
	results, runs, err := d.compare(cmd, paths, func(c *trace.Comparison) {
		if d.page.path != "" {
			page.Add(c)
		}
	})
	if err != nil && cmd.Context().Err() == nil { // CI shows the report, and must not find the last run's.
		unread := []*verify.Result{{File: paths[len(paths)-1], Err: err}}
		return errors.Join(err, d.write(&page, unread, nil))
	} else if err != nil {
		return err
	}
	errs := []error{d.print(cmd, results, runs), d.write(&page, results, runs)}
	for _, result := range results {
		errs = append(errs, result.Err)
	}
	return outcome(slices.ContainsFunc(results, (*verify.Result).Failed), errs...)
}

// compare returns no runs for two files.
func (d *diff) compare(
	cmd *cobra.Command, paths []string, visit func(*trace.Comparison),
) ([]*verify.Result, *trace.Runs, error) {
	sources := []trace.Source{{Path: paths[0], Options: d.recorded.Options}}
	for _, path := range paths[1:] {
		sources = append(sources, trace.Source{Path: path, Options: d.replayed.Options})
	}
	settings := func(a, b *trace.Trace) trace.Settings {
		if cmd.Flags().Changed("tolerance") {
			return trace.Settings{Tolerance: d.tolerance, Ignore: d.ignore}
		}
		return trace.Settings{Tolerance: trace.DefaultTolerance(a, b), Ignore: d.ignore}
	}
	if len(sources) > 2 {
		runs, err := trace.CompareRuns(cmd.Context(), sources, settings, visit)
		if err != nil {
			return nil, nil, err
		}
		return runs.Results, runs, nil
	}
	first, second, err := trace.LoadPair(cmd.Context(), sources[0], sources[1])
	if err != nil {
		return nil, nil, err
	}
	c, err := trace.Compare(cmd.Context(), first, second, settings(first, second))
	if err != nil {
		return nil, nil, err
	}
	visit(c)
	return []*verify.Result{c.Result}, nil, nil
}

func (d *diff) print(cmd *cobra.Command, results []*verify.Result, runs *trace.Runs) error {
	if runs == nil {
		return printResults(cmd, results, d.asJSON)
	}
	if !d.asJSON {
		fmt.Fprintln(cmd.OutOrStdout(), runs.Summary())
		return printResults(cmd, results, false)
	}
	for _, result := range results {
		note(cmd, result.File, result.Notes...)
	}
	return export.WriteJSON(cmd.OutOrStdout(), struct {
		verify.Document
		Runs *trace.Runs `json:"runs"`
	}{verify.NewDocument(results), runs})
}

func (d *diff) write(page *report.Traces, results []*verify.Result, runs *trace.Runs) error {
	if err := writeJUnit(d.junit, results); err != nil || d.page.path == "" {
		return err
	}
	html, err := page.HTML(results, runs)
	if err != nil {
		return err
	}
	return d.page.write(html)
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
		(*columnsFlag)(&options.Columns), prefix+"columns",
		help("columns", "what the headings mean, as in tick=frame,body=name,x=pos_x,y=pos_y"),
	)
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
	value, err := levels.ParseValue(
		&sim.Prop{Name: "the origin", Type: sim.PointProp, Min: -sim.MaxExtent, Max: sim.MaxExtent}, text,
	)
	return value.Vec, err
}
