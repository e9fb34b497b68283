package main

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"runtime"
	"runtime/pprof"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"retake/timeline"
	"retake/timeline/export"
	"retake/timeline/profile"
)

func benchCommand() *cobra.Command {
	const mostThreads = 1024
	var level levelFlag
	var asJSON bool
	var cpuFile output
	threads := runtime.GOMAXPROCS(0)
	cmd := &cobra.Command{
		Use:   "bench REPLAY [--threads N] [--json] [--pprof OUT.pprof]",
		Short: "Measure a replay's tick, its seeks and its memory",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			opened, err := level.openReplay(cmd, args[0])
			if err != nil {
				return err
			}
			if err := cpuFile.checkIfNamed(profileKind, args[0], level.path); err != nil {
				return err
			}
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
			var cpu bytes.Buffer
			if cpuFile.path != "" {
				if err := pprof.StartCPUProfile(&cpu); err != nil {
					return err
				}
			}
			report, err := profile.Bench(cmd.Context(), opened.Stage, opened.Recording.Cast(), opened.Recording.Len())
			pprof.StopCPUProfile()
			if err == nil && cpuFile.path != "" {
				err = cpuFile.write(cpu.Bytes())
			}
			switch {
			case err != nil:
				return err
			case asJSON:
				roundTimes(report)
				return export.WriteJSON(cmd.OutOrStdout(), report)
			}
			return printBench(cmd.OutOrStdout(), args[0], report)
		},
	}
	level.addTo(cmd)
	countFlag(cmd, &threads, "threads", mostThreads, "how many threads the simulation may use")
	cmd.Flags().StringVar(&cpuFile.path, "pprof", "", "also write a CPU profile to `OUT.pprof`, for go tool pprof")
	jsonFlag(cmd, &asJSON)
	return cmd
}

// roundTimes drops fractions that are far below the noise. It rounds up, so that no time is 0.
func roundTimes(r *profile.Report) {
	times := []*float64{&r.NsPerTick, &r.FillNsPerTick, &r.SeekP50Us, &r.SeekP99Us}
	for i := range r.Systems {
		times = append(times, &r.Systems[i].NsPerTick)
	}
	for _, t := range times {
		*t = math.Ceil(*t)
	}
}

func printBench(stdout io.Writer, path string, r *profile.Report) error {
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	megabytes := func(bytes int) string { return fmt.Sprintf("%.3f MB", float64(bytes)/1e6) }
	fmt.Fprintf(table, "%s: %d ticks (%s), up to %d bodies and %d balls\n",
		path, r.Ticks, timeline.Clock(r.Ticks), r.Bodies, r.Balls)
	fmt.Fprintf(table, "a tick\t%v\n", time.Duration(r.NsPerTick))
	for _, system := range r.Systems {
		fmt.Fprintf(table, "  %s\t%v\n", system.Name, time.Duration(system.NsPerTick))
	}
	fmt.Fprintf(table, "with tracks and checkpoints\t%v\n", time.Duration(r.FillNsPerTick))
	fmt.Fprintf(table, "allocations a tick\t%.2f\n", r.AllocationsPerTick)
	fmt.Fprintf(table, "threads\t%d, with %.0f%% of the shared work on workers\n", r.Threads, 100*r.WorkerShare)
	median, p99 := time.Duration(r.SeekP50Us*1000), time.Duration(r.SeekP99Us*1000)
	fmt.Fprintf(table, "random seek\t%v median, %v p99\n", median, p99)
	fmt.Fprintf(table, "inputs\t%s\ntracks\t%s\n", megabytes(r.Inputs), megabytes(r.Tracks))
	fmt.Fprintf(table, "checkpoints\t%s, at %d bytes each\n", megabytes(r.Checkpoints), r.Snapshot)
	return table.Flush()
}
