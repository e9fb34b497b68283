package textfile

import (
	"path/filepath"
	"strings"
)

// NativePath reads a path that a file states, with either kind of slash.
func NativePath(stated string) string {
	return filepath.FromSlash(strings.ReplaceAll(stated, `\`, "/"))
}

// Referenced returns the path of a file that another one names.
func Referenced(from, stated string) string {
	path := NativePath(stated)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(from), path)
}
