package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"retake/timeline"
	"retake/timeline/script"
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

// recordInRelease has 0.1.0 record a cast itself, since it reads only its own format.
func recordInRelease(level, replay string, cast timeline.Cast) (cli string, err error) {
	cli, err = releasedCLI()
	record := []string{"record", level, "-o", replay}
	for character, inputs := range cast {
		take := fmt.Sprint(replay, character, ".txt")
		err = errors.Join(err, os.WriteFile(take, script.Format(inputs), 0o600))
		record = append(record, "--take", fmt.Sprint(character+1, "=", take))
	}
	for _, args := range [][]string{record, {"accept", replay}} {
		if err == nil {
			_, err = output(".", cli, args...)
		}
	}
	return cli, err
}

// releasedDrawing is how long 0.1.0 takes for the viewport and the timeline at 3840 x 2160.
func releasedDrawing() (time.Duration, error) {
	const name = "released_drawing_test.go"
	source, err := releasedSource()
	if err != nil {
		return 0, err
	}
	benchmark, err := os.ReadFile(filepath.Join("cmd", "dev", "testdata", name))
	if err == nil {
		err = os.WriteFile(filepath.Join(source, "editor", "viewport", name), benchmark, 0o600)
	}
	if err != nil {
		return 0, err
	}
	return goBenchmark(source, "./editor/viewport", "Whole4K", "ns/op")
}

// releasedBenchmark is goBenchmark for 0.1.0.
func releasedBenchmark(pkg, name, unit string) (time.Duration, error) {
	source, err := releasedSource()
	if err != nil {
		return 0, err
	}
	return goBenchmark(source, pkg, name, unit)
}
