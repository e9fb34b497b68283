package textfile_test

import (
	"path/filepath"
	"strings"
	"testing"

	"retake/levels/textfile"
)

func TestCaseAndSlashesMakeNoOtherFile(t *testing.T) {
	path := create(t, filepath.Join(t.TempDir(), "level.yaml"), 0o644)
	for _, spelling := range []string{strings.ToUpper(path), filepath.ToSlash(path)} {
		if !textfile.SamePath(path, spelling) {
			t.Errorf("%s is taken for another file", spelling)
		}
	}
}
