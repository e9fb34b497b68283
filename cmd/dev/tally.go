package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"strings"
)

// tally counts tests. go test prints "ok" for a package whose tests were all skipped; this names each one.
type tally struct{ passed, skipped int }

func (t tally) String() string {
	return fmt.Sprintf("%d passed, %d skipped", t.passed, t.skipped)
}

// run runs a go test -json.
func (t *tally) run(tests *exec.Cmd) error {
	tests.Stdout = nil
	events, err := tests.StdoutPipe()
	if err != nil {
		return err
	}
	if err := tests.Start(); err != nil {
		return err
	}
	readErr := t.read(events, os.Stdout)
	_, _ = io.Copy(io.Discard, events)
	return cmp.Or(tests.Wait(), readErr)
}

// read reports on each package as it ends. It is an error if no test in one passed.
func (t *tally) read(events io.Reader, report io.Writer) (err error) {
	type test struct{ Package, Test string }
	said, counts := map[test]string{}, map[string]tally{}
	// A test with subtests passes even if all of them were skipped, so only they count.
	hasSubtests := map[test]bool{}
	for decoder := json.NewDecoder(events); decoder.More(); {
		var e struct {
			test
			Action, Output string
		}
		if err := decoder.Decode(&e); err != nil {
			return err
		}
		for parent := path.Dir(e.Test); parent != "."; parent = path.Dir(parent) {
			hasSubtests[test{e.Package, parent}] = true
		}
		count, text := counts[e.Package], ""
		switch {
		case e.Action == "build-output":
			text = e.Output
		case e.Action == "output" && !strings.HasPrefix(e.Output, "=== "):
			said[e.test] += e.Output
		case e.Action == "fail":
			text = said[e.test]
		case e.Action != "pass" && e.Action != "skip":
		case e.Test == "" && count.passed == 0:
			err = errors.Join(err, fmt.Errorf("no test of %s ran", e.Package))
		case e.Test == "":
			text = fmt.Sprintf("%s: %s\n", e.Package, count)
			t.passed, t.skipped = t.passed+count.passed, t.skipped+count.skipped
		case e.Action == "skip":
			text = said[e.test]
			count.skipped++
		case !hasSubtests[e.test]:
			count.passed++
		}
		counts[e.Package] = count
		_, _ = io.WriteString(report, text)
	}
	return err
}
