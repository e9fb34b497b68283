package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"retake/editor/report"
	"retake/sim"
	"retake/timeline/export"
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
	jsonFlag(cmd, &d.asJSON)
	junitFlag(cmd, &d.junit)
	flags.StringVarP(&d.page.path, "output", "o", "", "also write an HTML report to this `FILE`")
	traceFlags(flags, "", new(trace.Options))
	traceFlags(flags, sidePrefixes[0], &d.recorded.Options)
	traceFlags(flags, sidePrefixes[1], &d.replayed.Options)
	return cmd
}

func (d *diff) run(cmd *cobra.Command, paths []string) error {
	err := cmp.Or(refuseTraceFlagsOfReplays(cmd, paths), spreadToSides(cmd.Flags()),
		d.junit.checkIfNamed(junitKind, paths...), d.page.checkIfNamed(pageKind, paths...))
	if err != nil {
		return err
	}
	var page report.Traces
	results, runs, err := d.compare(cmd, paths, func(c *trace.Comparison) {
		if d.page.path != "" {
			page.Add(c)
		}
	})
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	if err != nil {
		results = asResults(paths[len(paths)-1], err)
	}
	triage := &verify.Triage{Results: results}
	errs := []error{d.print(cmd, triage, runs), d.write(&page, triage, runs)}
	return outcome(triage.Failed(), append(errs, triage.Errors()...)...)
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

func (d *diff) print(cmd *cobra.Command, triage *verify.Triage, runs *trace.Runs) error {
	switch {
	case runs != nil && d.asJSON:
		for _, result := range triage.Results {
			note(cmd, result.File, result.Notes...)
		}
		return export.WriteJSON(cmd.OutOrStdout(), struct {
			verify.Document
			Runs *trace.Runs `json:"runs"`
		}{triage.Document(), runs})
	case runs != nil:
		fmt.Fprintln(cmd.OutOrStdout(), runs.Summary())
	}
	return printTriage(cmd, triage, d.asJSON, true)
}

func (d *diff) write(page *report.Traces, triage *verify.Triage, runs *trace.Runs) error {
	html := func() ([]byte, error) { return page.HTML(triage.Results, runs) }
	return errors.Join(d.junit.writeIfNamed(triage.JUnit), d.page.writeIfNamed(html))
}
