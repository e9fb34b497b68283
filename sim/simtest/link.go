package simtest

import (
	"os"
	"testing"
)

// Link makes a symbolic link, or skips the test where it cannot. Wine says that it has made one, and has not.
func Link(tb testing.TB, target, path string) {
	tb.Helper()
	err := os.Symlink(target, path)
	if err == nil {
		_, err = os.Readlink(path)
	}
	if err != nil {
		tb.Skip("no symbolic links here:", err)
	}
}
