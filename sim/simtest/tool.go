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
	Missing(tb, names[0])
	return ""
}

// Missing ends a test that lacks something, as Tool does.
func Missing(tb testing.TB, name string) {
	tb.Helper()
	if os.Getenv("RETAKE_REQUIRE_TOOLS") != "" {
		tb.Fatalf("%s is not installed", name)
	}
	tb.Skipf("%s is not installed", name)
}
