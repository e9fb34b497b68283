package textfile

import (
	"os"
	"path/filepath"
)

// SamePath reports whether two paths lead to one file, however they are spelled.
// Where there is no such file yet, they must give the same name in one folder.
func SamePath(a, b string) bool {
	if a == b || a == "" || b == "" {
		return a == b
	}
	return leadToOneFile(a, b) || filepath.Base(a) == filepath.Base(b) && leadToOneFile(filepath.Dir(a), filepath.Dir(b))
}

func leadToOneFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// AbsolutePath keeps a path's links, so that the editor follows one that is retargeted. It
// resolves them only where ".." leads out of a linked folder, which filepath.Abs gets wrong.
func AbsolutePath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if _, missing := os.Stat(path); err != nil || missing != nil || leadToOneFile(path, absolute) {
		return absolute, err
	}
	if !filepath.IsAbs(path) {
		working, err := os.Getwd()
		if err != nil {
			return "", err
		}
		path = working + string(filepath.Separator) + path
	}
	return filepath.EvalSymlinks(path)
}
