package textfile

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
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

// FreePath is path or, where a file has that name, a numbered one.
func FreePath(path string) string {
	extension, free := filepath.Ext(path), path
	for n := 2; ; n++ {
		if _, err := os.Lstat(free); err != nil {
			return free
		}
		free = strings.TrimSuffix(path, extension) + "-" + strconv.Itoa(n) + extension
	}
}

// Stem is a file's name without its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// HasExtension ignores the letter case of the path.
func HasExtension(path string, lowerCaseExtensions ...string) bool {
	return slices.Contains(lowerCaseExtensions, strings.ToLower(filepath.Ext(path)))
}
