//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const lineVariable = "RETAKE_TEST_LINE"

// intoClosedPipe returns what runs a command line in a process of its own, whose stdout nobody reads.
// That process is the calling test again, and ends here.
func intoClosedPipe(t *testing.T) func(line string) error {
	t.Helper()
	if line := os.Getenv(lineVariable); line != "" {
		os.Args = strings.Fields("retake-cli " + line)
		main()
	}
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	reader, writer, err := os.Pipe()
	if err != nil || reader.Close() != nil {
		t.Fatal("no closed pipe:", err)
	}
	t.Cleanup(func() { _ = writer.Close() })
	return func(line string) error {
		cmd := exec.CommandContext(t.Context(), program, "-test.run="+t.Name())
		cmd.Env, cmd.Stdout = append(os.Environ(), lineVariable+"="+line), writer
		return cmd.Run()
	}
}

func TestAClosedPipeLosesNoReport(t *testing.T) {
	runUnread := intoClosedPipe(t)
	workFolder(t)
	for _, line := range []string{"check .", "verify .", "diff gate.replay gate.replay --json"} {
		write(t, "out.xml", "")
		if err := runUnread(line + " --junit out.xml"); err != nil || !strings.Contains(read(t, "out.xml"), "<testcase") {
			t.Errorf("%s: %v, with the report %q", line, err, read(t, "out.xml"))
		}
	}
}

func TestAClosedPipeEndsOnlyASearchThatWritesNothing(t *testing.T) {
	runUnread := intoClosedPipe(t)
	workFolder(t)
	const shortcuts = "check . --shortcuts --budget 1kticks"
	for line, ends := range map[string]bool{
		shortcuts: true, shortcuts + " --junit out.xml": false, shortcuts + " -o out": false,
		"repair .": true, "repair . --write": false,
	} {
		err := runUnread(line)
		if ended := err != nil && err.Error() == "signal: broken pipe"; ended != ends {
			t.Errorf("%s: %v", line, err)
		}
	}
}
