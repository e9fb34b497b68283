package notices

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestNoticesAreThoseOfWhatIsLinkedIn(t *testing.T) {
	for program, mentions := range map[Program]map[string]bool{
		{"./cmd/retake", "windows", "amd64"}: {
			"==== Go: ": true, "Fyne.io developers": true, "Camilla Löwy": true, "SIL OPEN FONT LICENSE": true,
			"EmojiOne": true, "mousetrap": true, "rymdport": false, "pgregory.net/rapid": false, "testdata": false,
		},
		WebPlayer: {"The Go Authors": true, "Bigelow & Holmes": true, "yaml.v3": true, "fyne": false},
	} {
		text, err := Text(t.Context(), "../..", program)
		if err != nil {
			t.Fatal(err)
		}
		for words, want := range mentions {
			if strings.Contains(text, words) != want {
				t.Errorf("%s: mentioning %q should be %v", program.Package, words, want)
			}
		}
	}
}

func TestAModuleWithoutALicenceIsAnError(t *testing.T) {
	checkout := t.TempDir()
	if err := os.CopyFS(checkout, fstest.MapFS{
		"go.mod":          {Data: []byte("module a\ngo 1.26\nrequire b.example v0.0.0\nreplace b.example => ./b\n")},
		"main.go":         {Data: []byte("package main\nimport _ \"b.example\"\n")},
		"b/go.mod":        {Data: []byte("module b.example\n")},
		"b/license.go":    {Data: []byte("package b\n")},
		"b/other/LICENSE": {Data: []byte("Of a package that is not linked in")},
	}); err != nil {
		t.Fatal(err)
	}
	program := Program{".", "linux", "amd64"}
	_, err := Text(t.Context(), checkout, program)
	if err == nil || !strings.HasPrefix(err.Error(), "b.example v0.0.0: there is no licence") {
		t.Fatalf("got %v", err)
	}
	if err := os.WriteFile(filepath.Join(checkout, "b", "COPYING"), []byte("The terms of b"), 0o644); err != nil {
		t.Fatal(err)
	}
	if text, err := Text(t.Context(), checkout, program); !strings.Contains(text, "The terms of b") {
		t.Fatalf("got %v and %q", err, text)
	}
}
