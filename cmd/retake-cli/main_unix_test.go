//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestAClosedPipeLosesNoReport(t *testing.T) {
	const variable = "RETAKE_TEST_LINE"
	if line := os.Getenv(variable); line != "" {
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
	defer func() { _ = writer.Close() }()
	workFolder(t)
	for _, line := range []string{"check .", "verify .", "diff gate.replay gate.replay --json"} {
		write(t, "out.xml", "")
		cmd := exec.CommandContext(t.Context(), program, "-test.run="+t.Name())
		cmd.Env, cmd.Stdout = append(os.Environ(), variable+"="+line+" --junit out.xml"), writer
		if err := cmd.Run(); err != nil || !strings.Contains(read(t, "out.xml"), "<testcase") {
			t.Errorf("%s: %v, with the report %q", line, err, read(t, "out.xml"))
		}
	}
}
