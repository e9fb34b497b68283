package main

import (
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
)

// oldestMacOS is the oldest that Go 1.26 runs on.
const oldestMacOS = "12.0"

// target is a system to build for. Its C compiler is named where that is not the usual one.
type target struct{ goos, goarch, compiler string }

var thisSystem = target{goos: runtime.GOOS, goarch: runtime.GOARCH}

type cgoSetting string

const withCgo, withoutCgo cgoSetting = "CGO_ENABLED=1", "CGO_ENABLED=0"

func (t target) environment(cgo cgoSetting) []string {
	env := []string{"GOOS=" + t.goos, "GOARCH=" + t.goarch, string(cgo)}
	if t.compiler != "" {
		env = append(env, "CC="+t.compiler)
	}
	if t.goos == "darwin" { // By default, clang builds for the macOS that it runs on, and newer ones.
		flags := "-O2 -g -mmacosx-version-min=" + oldestMacOS
		env = append(env, "CGO_CFLAGS="+flags, "CGO_LDFLAGS="+flags)
	}
	return env
}

// build runs go build with some arguments, and returns what it made as the file of that name.
// It also stays in the scratch folder.
func (p packager) build(name string, env []string, args ...string) (file, error) {
	built := filepath.Join(p.scratch, path.Base(name))
	build := command(p.root, "go", slices.Concat([]string{"build", "-trimpath", "-o", built}, args)...)
	if err := withEnv(build, env...).Run(); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(built)
	return file{name, data, true}, err
}
