package main

import (
	"os"
	"path/filepath"
	"slices"
)

var benchNeeds = slices.Concat(compilerNeeds, debianPackages("libchipmunk-dev"))

// runBench builds both sides, and passes its arguments on to the program that compares them.
func runBench(root string, args []string) error {
	if err := installMissing(benchNeeds); err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "retake-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	source := filepath.Join("cmd", "dev", "testdata", "chipmunk.c")
	compile := command(root, "gcc", "-O2", "-o", filepath.Join(folder, "chipmunk"), source, "-lchipmunk", "-lm")
	if err := compile.Run(); err != nil {
		return err
	}
	build := command(root, "go", "build", "-o", folder+string(filepath.Separator), "./cmd/retake-cli", "./cmd/dev/bench")
	if err := build.Run(); err != nil {
		return err
	}
	return command(root, filepath.Join(folder, "bench"), args...).Run()
}
