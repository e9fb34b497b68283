package textfile

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"unicode"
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

// InnerPath returns a stated path with forward slashes, unless it could lead out of its folder on any system.
func InnerPath(stated string) (string, error) {
	clean := path.Clean(strings.ReplaceAll(stated, `\`, "/"))
	isForeign := func(r rune) bool { return r == ':' || unicode.IsControl(r) }
	if clean == "." || !fs.ValidPath(clean) || strings.ContainsFunc(clean, isForeign) {
		return "", fmt.Errorf("must be a relative path inside the project, not %.100q", stated)
	}
	return clean, nil
}
