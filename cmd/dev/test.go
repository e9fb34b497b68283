package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

const linter = "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0"

var windowNeeds = []need{{"xvfb", []string{"Xvfb"}}, {"xdotool", []string{"xdotool"}}}

var testNeeds = []need{
	{"chromium", []string{"chromium"}},
	{"qemu-user-static", []string{"qemu-aarch64-static", "qemu-aarch64"}},
	{"mono-mcs", []string{"mcs"}},
	{"mono-runtime", []string{"mono"}},
	{"love", []string{"love"}},
	{"tiled", []string{"tiled"}},
	{"git", []string{"git"}},
	{"fonts-noto-core", nil}, {"fonts-noto-color-emoji", nil}, {"fonts-droid-fallback", nil},
	{"x11-xkb-utils", []string{"setxkbmap"}},
}

// runTests passes its arguments on to go test, unless the only one is "windows" or "debian".
func runTests(root string, args []string) error {
	switch {
	case slices.Equal(args, []string{"windows"}):
		return testWindows(root)
	case slices.Equal(args, []string{"debian"}):
		return testDebian(root)
	}
	if err := provide(slices.Concat(editorNeeds, windowNeeds, testNeeds)); err != nil {
		return err
	}
	say("gofmt")
	unformatted, err := output(root, "gofmt", "-l", ".")
	if err != nil {
		return err
	}
	if unformatted != "" {
		return fmt.Errorf("not formatted:\n%s", unformatted)
	}
	if err := lint(root); err != nil {
		return err
	}
	say("the web player") // Once, before several tests each build it from nothing.
	if _, err := output(root, "go", "run", "./cmd/dev/player"); err != nil {
		return err
	}
	say("go test")
	tests := command(root, "go", slices.Concat([]string{"test"}, args, []string{"./..."})...)
	if isDebian() { // The tools are there now, so a test that misses one must fail, not skip.
		tests.Env = append(os.Environ(), "RETAKE_REQUIRE_TOOLS=1")
	}
	return tests.Run()
}

// lint also covers the web player, which builds only for the browser.
func lint(root string) error {
	say("go vet and golangci-lint")
	folder, err := os.MkdirTemp("", "retake-lint")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	with := func(c *exec.Cmd, settings ...string) *exec.Cmd {
		c.Env = append(os.Environ(), settings...)
		return c
	}
	installed, browser := filepath.Join(folder, "golangci-lint"), []string{"GOOS=js", "GOARCH=wasm"}
	for _, step := range []*exec.Cmd{
		command(root, "go", "vet", "./..."),
		with(command(root, "go", "vet", "./cmd/player"), browser...),
		with(command(root, "go", "install", linter), "GOBIN="+folder),
		command(root, installed, "run", "./..."),
		with(command(root, installed, "run", "./cmd/player"), browser...),
	} {
		if err := step.Run(); err != nil {
			return err
		}
	}
	return nil
}
