// Command dev builds, runs and tests Retake, and installs what those need.
// It uses the standard library only, so that it starts on a machine with nothing but Go.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

type task struct {
	name, help string
	run        func(root string, args []string) error
}

var tasks = []task{
	{"run", "open the editor, with any files given", runEditor},
	{"test", "check formatting, vet, lint, and run every test; or try the package for windows or debian", runTests},
	{"bench", "measure speed and memory, against Chipmunk: all of it, or the groups named", runBench},
	{"package", "build packages into dist: for linux, windows, macos or runtime, or all that this system can", runPackage},
}

func main() {
	i := slices.IndexFunc(tasks, func(t task) bool { return len(os.Args) > 1 && t.name == os.Args[1] })
	if i < 0 {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/dev TASK")
		for _, t := range tasks {
			fmt.Fprintf(os.Stderr, "  %-8s %s\n", t.name, t.help)
		}
		os.Exit(2)
	}
	root, err := moduleRoot()
	if err == nil {
		err = tasks[i].run(root, os.Args[2:])
	}
	if err != nil {
		os.Exit(explain(err, os.Stderr))
	}
}

// explain prints an error, and returns the exit status. A tool that failed has printed its own reason,
// but one that was killed has not, and nor has an error that is joined to a tool's.
func explain(err error, stderr io.Writer) (status int) {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() > 0 && exit.Error() == err.Error() {
		return exit.ExitCode()
	}
	fmt.Fprintln(stderr, "dev:", err)
	return 1
}

func say(format string, args ...any) { fmt.Fprintf(os.Stderr, "dev: "+format+"\n", args...) }

func moduleRoot() (string, error) {
	file, err := output("", "go", "env", "GOMOD")
	return filepath.Dir(file), err
}
