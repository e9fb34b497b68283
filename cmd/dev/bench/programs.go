package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

func output(folder, program string, args ...string) ([]byte, error) {
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, os.Stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, out)
	}
	return out, nil
}

// goBenchmark runs one of a package's own benchmarks three times, and returns the least of a figure in nanoseconds.
func goBenchmark(source, pkg, name, unit string) (time.Duration, error) {
	out, err := output(source, "go", "test", pkg, "-run", "^$", "-bench", "^Benchmark"+name+"$", "-count", "3")
	if err != nil {
		return 0, err
	}
	var figures []time.Duration
	for _, found := range regexp.MustCompile(`([\d.]+) `+unit+`\b`).FindAllStringSubmatch(string(out), -1) {
		figure, err := time.ParseDuration(found[1] + "ns")
		if err != nil {
			return 0, err
		}
		figures = append(figures, figure)
	}
	if len(figures) == 0 {
		return 0, fmt.Errorf("the benchmark %s of %s printed no %s:\n%s", name, pkg, unit, out)
	}
	return slices.Min(figures), nil
}

// runForPeak watches a program's memory, where the system is Linux. Its resource usage would count ours too.
func runForPeak(program *exec.Cmd) (peakBytes int, err error) {
	if err := program.Start(); err != nil {
		return 0, err
	}
	ended := make(chan error)
	go func() { ended <- program.Wait() }()
	for {
		select {
		case err := <-ended:
			return peakBytes, err
		case <-time.After(2 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", program.Process.Pid))
			_, peak, _ := strings.Cut(string(status), "VmHWM:")
			var kilobytes int
			_, _ = fmt.Sscan(peak, &kilobytes)
			peakBytes = max(peakBytes, kilobytes*1024)
		}
	}
}
