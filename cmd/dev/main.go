// Command dev builds, runs and tests Retake, and installs what those need.
// It uses the standard library only, so that it starts on a machine with nothing but Go.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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
	if exit, ok := errors.AsType[*exec.ExitError](err); ok { // It has said why itself.
		os.Exit(max(exit.ExitCode(), 1))
	} else if err != nil {
		say("%v", err)
		os.Exit(1)
	}
}

func say(format string, args ...any) { fmt.Fprintf(os.Stderr, "dev: "+format+"\n", args...) }

// command runs in a folder, on this terminal.
func command(folder, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = folder, os.Stdin, os.Stdout, os.Stderr
	return cmd
}

func output(folder, name string, args ...string) (string, error) {
	cmd := command(folder, name, args...)
	cmd.Stdout = nil
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

func moduleRoot() (string, error) {
	file, err := output("", "go", "env", "GOMOD")
	return filepath.Dir(file), err
}
