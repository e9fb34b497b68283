//go:build unix

package main

import (
	"os"
	"testing"

	"retake/levels/textfile"
)

func TestOnlyTheRootFolderIsLeftForHome(t *testing.T) {
	home, project := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	for start, want := range map[string]string{"/": home, project: project} {
		t.Chdir(start)
		leaveRootFolder()
		if got, _ := os.Getwd(); !textfile.SamePath(got, want) {
			t.Errorf("started in %s, it is in %s", start, got)
		}
	}
}
