package textfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/levels/textfile"
	"retake/sim/simtest"
)

func create(t *testing.T, path string, mode os.FileMode) string {
	t.Helper()
	if err := os.WriteFile(path, []byte("old"), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Fatalf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func TestAFailedWriteTouchesNoFileAndLeavesNoLitter(t *testing.T) {
	folder := t.TempDir()
	first := create(t, filepath.Join(folder, "first"), 0o644)
	for _, second := range []string{create(t, filepath.Join(folder, "locked"), 0o444), filepath.Join(folder, "no", "folder"), folder} {
		err := textfile.Write(textfile.Content{Path: first, Data: []byte("new")}, textfile.Content{Path: second})
		if err == nil || !strings.HasPrefix(err.Error(), second+": ") {
			t.Fatalf("writing %s: %v", second, err)
		}
		wantContent(t, first, "old")
		if entries, _ := os.ReadDir(folder); len(entries) != 2 {
			t.Fatalf("the folder holds %v", entries)
		}
	}
}

func TestAWriteKeepsLinksAndPermissions(t *testing.T) {
	folder := t.TempDir()
	target, link := create(t, filepath.Join(folder, "target"), 0o600), filepath.Join(folder, "link")
	simtest.Link(t, target, link)
	if err := textfile.Write(textfile.Content{Path: link, Data: []byte("new")}); err != nil {
		t.Fatal(err)
	}
	wantContent(t, target, "new")
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatalf("the mode is now %v, %v", info.Mode(), err)
	}
}

func TestReadRefusesPastItsLimit(t *testing.T) {
	path := create(t, filepath.Join(t.TempDir(), "big"), 0o644)
	if err := os.Truncate(path, textfile.Megabyte+1); err != nil {
		t.Fatal(err)
	}
	_, err := textfile.Read(path, "a level", textfile.Megabyte)
	if err == nil || !strings.HasSuffix(err.Error(), "limit of 1 MB for a level") {
		t.Fatalf("got %v", err)
	}
}

func TestAStreamThatFailsLeavesTheOldFile(t *testing.T) {
	path, failure := create(t, filepath.Join(t.TempDir(), "a"), 0o644), errors.New("stopped")
	for _, c := range []struct {
		err  error
		want string
	}{{failure, "old"}, {nil, "new"}} {
		err := textfile.Stream(path, func(w io.Writer) error {
			_, _ = io.WriteString(w, "new")
			return c.err
		})
		if entries, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, c.err) || len(entries) != 1 {
			t.Fatalf("got %v and the files %v", err, entries)
		}
		wantContent(t, path, c.want)
	}
}
