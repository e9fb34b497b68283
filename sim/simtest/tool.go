package simtest

import (
	"os"
	"os/exec"
	"testing"
)

// Tool finds a program under one of its names. Without it the test is skipped,
// or fails where `go run ./cmd/dev test` has installed it.
func Tool(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("RETAKE_REQUIRE_TOOLS") != "" {
		tb.Fatalf("%s is not installed", names[0])
	}
	tb.Skipf("%s is not installed", names[0])
	return ""
}
