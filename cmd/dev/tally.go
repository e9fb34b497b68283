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

// run runs a `go test -json`, and reports on it.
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
	_, _ = io.Copy(io.Discard, events) // After an error, the tests would block on a full pipe.
	return cmp.Or(tests.Wait(), readErr)
}

// testName is a test or, where Test is empty, its package.
type testName struct{ Package, Test string }

// read reports on each package as it ends. It is an error if no test in one passed.
func (t *tally) read(events io.Reader, report io.Writer) (err error) {
	printed, counts := map[testName]string{}, map[string]tally{}
	// A test with subtests passes even if all of them were skipped, so only they count.
	hasSubtests := map[testName]bool{}
	for decoder := json.NewDecoder(events); decoder.More(); {
		var e struct {
			testName
			Action, Output string
		}
		if err := decoder.Decode(&e); err != nil {
			return err
		}
		for parent := path.Dir(e.Test); parent != "."; parent = path.Dir(parent) {
			hasSubtests[testName{e.Package, parent}] = true
		}
		ends := e.Action == "pass" || e.Action == "skip" || e.Action == "fail"
		count, text := counts[e.Package], ""
		switch {
		case e.Action == "build-output":
			text = e.Output
		case e.Action == "output" && !strings.HasPrefix(e.Output, "=== "):
			printed[e.testName] += e.Output
		case !ends:
		case e.Action == "fail" && e.Test == "":
			text = unfinishedOutput(printed, e.Package) + printed[e.testName]
		case e.Action == "fail":
			text = printed[e.testName]
		case e.Test == "" && count.passed == 0:
			err = errors.Join(err, fmt.Errorf("no test of %s ran", e.Package))
		case e.Test == "":
			text = fmt.Sprintf("%s: %s\n", e.Package, count)
			t.passed, t.skipped = t.passed+count.passed, t.skipped+count.skipped
		case e.Action == "skip":
			text = printed[e.testName]
			count.skipped++
		case !hasSubtests[e.testName]:
			count.passed++
		}
		if ends {
			delete(printed, e.testName)
		}
		counts[e.Package] = count
		_, _ = io.WriteString(report, text)
	}
	return err
}

// unfinishedOutput is what a package's tests printed before a crash or a timeout, which gives them no result.
func unfinishedOutput(printed map[testName]string, pkg string) string {
	var text strings.Builder
	for name, output := range printed {
		if name.Package == pkg && name.Test != "" {
			text.WriteString(output)
		}
	}
	return text.String()
}
