package main

import "slices"

var windowNeeds = []need{{"xvfb", []string{"Xvfb"}}, {"xdotool", []string{"xdotool"}}}

var testNeeds = []need{
	{"chromium", []string{"chromium"}},
	{"qemu-user-static", []string{"qemu-aarch64-static", "qemu-aarch64"}},
	{"mono-mcs", []string{"mcs"}},
	{"mono-runtime", []string{"mono"}},
	{"love", []string{"love"}},
	{"tiled", []string{"tiled"}},
	{"git", []string{"git"}},
	{"x11-xkb-utils", []string{"setxkbmap"}},
	{"fonts-noto-core", nil},
	{"fonts-noto-color-emoji", nil},
	{"fonts-droid-fallback", nil},
}

// runTests passes its arguments on to go test, unless the only one is "windows" or "debian".
func runTests(root string, args []string) error {
	switch {
	case slices.Equal(args, []string{"windows"}):
		return testWindows(root)
	case slices.Equal(args, []string{"debian"}):
		return testDebian(root)
	}
	if err := installMissing(slices.Concat(editorNeeds, windowNeeds, testNeeds)); err != nil {
		return err
	}
	if err := lint(root); err != nil {
		return err
	}
	say("the web player") // Several tests build it. This fills the build cache once for all of them.
	if _, err := output(root, "go", "run", "./cmd/dev/player"); err != nil {
		return err
	}
	say("go test")
	tests := command(root, "go", slices.Concat([]string{"test"}, args, []string{"./..."})...)
	if isDebian() { // The tools are there now, so a test that misses one must fail, not skip.
		tests = withEnv(tests, "RETAKE_REQUIRE_TOOLS=1")
	}
	return tests.Run()
}
