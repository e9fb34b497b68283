package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"
)

// firstRelease is the commit of 0.1.0.
const firstRelease = "6c6100e"

// releasedSource is a folder beside this program with 0.1.0, from the project's history.
var releasedSource = sync.OnceValues(func() (string, error) {
	folder := filepath.Join(filepath.Dir(os.Args[0]), "0.1.0")
	archive, err := output(".", "git", "archive", "--format=zip", firstRelease)
	if err != nil {
		return "", fmt.Errorf("0.1.0 is built from the git history, which a shallow clone lacks: %w", err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return "", err
	}
	return folder, os.CopyFS(folder, files)
})

// releasedCLI is the path of 0.1.0's retake-cli.
var releasedCLI = sync.OnceValues(func() (string, error) {
	source, err := releasedSource()
	if err != nil {
		return "", err
	}
	_, err = output(source, "go", "build", "./cmd/retake-cli")
	return filepath.Join(source, "retake-cli"), err
})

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

// releasedBenchmark is goBenchmark for 0.1.0.
func releasedBenchmark(pkg, name, unit string) (time.Duration, error) {
	source, err := releasedSource()
	if err != nil {
		return 0, err
	}
	return goBenchmark(source, pkg, name, unit)
}
