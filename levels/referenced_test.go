//go:build unix

package levels_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"retake/levels"
)

func TestAPipeIsReadOnlyWhenTheUserNamesIt(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "a.yaml")
	if err := syscall.Mkfifo(pipe, 0o644); err != nil {
		t.Skip("no pipes here:", err)
	}
	for _, path := range []string{pipe, os.DevNull, filepath.Dir(pipe)} {
		if _, err := new(levels.Options).LoadReferenced(path); err == nil || !strings.Contains(err.Error(), "not a regular file") {
			t.Errorf("%s gives %v", path, err)
		}
	}
	go func() { _ = os.WriteFile(pipe, []byte(clean), 0o644) }()
	if _, err := new(levels.Options).Load(pipe); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyALevelIsQuotedWhenAnotherFileNamesIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.yaml")
	if _, err := new(levels.Options).LoadReferenced(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	const notALevel = "a.yaml: this is not a level: it has neither `size` nor `entities`"
	for text, want := range map[string]string{
		"private words\n":               notALevel,
		"private: words\nsize: large\n": notALevel,
		"a: *private\n":                 notALevel,
		"":                              "a.yaml:1:1: the file is empty",
		replaced("name:", "hunt:"):      `a.yaml:2:1: unknown key "hunt" in a level; did you mean "hint"?`,
		`{"size": [8, 4], "hunt": 1}`:   `a.yaml:1:18: unknown key "hunt" in a level; did you mean "hint"?`,
		replaced("\n", "\r", "name: Gate", "a b"): "",
	} {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := new(levels.Options).LoadReferenced(path)
		if _, direct := new(levels.Options).Load(path); want == "" {
			want = direct.Error()
		}
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
