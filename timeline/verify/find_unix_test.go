//go:build unix

package verify_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"retake/timeline/verify"
)

func TestAPipeInAFolderIsAnErrorBesideTheReplays(t *testing.T) {
	folder := t.TempDir()
	good := filepath.Join(folder, "good.replay")
	pipe := filepath.Join(folder, "a.replay")
	if err := errors.Join(syscall.Mkfifo(pipe, 0o644), os.WriteFile(good, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	if files, errs := verify.Find([]string{folder}); !slices.Equal(files, []string{good}) || len(errs) != 1 {
		t.Fatalf("got %q and %v", files, errs)
	}
}
