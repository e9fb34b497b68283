package report

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"retake/timeline/verify"
)

// privateFolder is left out of the paths on a page, since it may tell who made the page.
type privateFolder string

// commonFolder is what the absolute paths among the results and the others begin with.
func commonFolder(results []*verify.Result, others []string) privateFolder {
	folder, paths := "", slices.Clone(others)
	for _, r := range results {
		paths = append(paths, r.File, r.Level)
	}
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return !filepath.IsAbs(path) }) {
		folder = cmp.Or(folder, path)
		for !strings.HasPrefix(path, folder+string(filepath.Separator)) && folder != filepath.Dir(folder) {
			folder = filepath.Dir(folder)
		}
	}
	return privateFolder(folder)
}

// Short takes the folder out of a text.
func (f privateFolder) Short(text string) string {
	if f == "" {
		return text
	}
	return strings.ReplaceAll(text, string(f)+string(filepath.Separator), "")
}
