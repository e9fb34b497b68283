package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// No system renames two files at once. So before the first file of a save is
// replaced, each of the others gets a pledge beside it, which names the first's
// temporary file and its own. Whoever finds a pledge whose first is gone finishes the save.

func pledgePath(target string) string {
	return filepath.Join(filepath.Dir(target), temporaryPrefix+filepath.Base(target)+".pledge")
}

func pledge(later, first stagedFile) error {
	firstPath, err := filepath.Abs(first.temporary)
	if err != nil {
		return err
	}
	return os.WriteFile(pledgePath(later.target), []byte(firstPath+"\n"+filepath.Base(later.temporary)), 0o666)
}

// keepPledge does its best. Where it cannot, the file stays as it was, and whole.
func keepPledge(path string) {
	target := followLinks(path)
	pledged, err := os.Stat(pledgePath(target))
	if err != nil || !pledged.Mode().IsRegular() {
		return
	}
	text, _ := os.ReadFile(pledgePath(target))
	first, own, _ := strings.Cut(string(text), "\n")
	if _, err := os.Lstat(first); !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(own, temporaryPrefix) || filepath.Base(own) != own {
		return
	}
	// A file that something else has written since is newer than the pledge.
	if old, err := os.Stat(target); err != nil || !old.ModTime().After(pledged.ModTime()) {
		_ = os.Rename(filepath.Join(filepath.Dir(target), own), target)
	}
	_ = os.Remove(pledgePath(target))
}
