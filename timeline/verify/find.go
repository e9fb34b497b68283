package verify

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/replay"
)

// ErrNoReplay is the cause where a folder has none.
var ErrNoReplay = errors.New("no " + replay.Extension + " file is in this folder")

// Find replaces each folder by the replays in and below it, hidden folders aside, and lists each file once.
// There is an error for each folder that cannot be searched, and for a given one that has no replay.
func Find(paths []string) (files []string, errs []error) {
	return find(paths, replay.IsReplayPath, ErrNoReplay)
}

// FindProjects lists the project files in and below those paths that are folders.
func FindProjects(paths []string) []string {
	folders := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !IsFolder(path) })
	files, _ := find(folders, levels.IsProjectPath, fs.ErrNotExist) // FindLevels meets the same errors.
	return files
}

// FindLevels is Find for levels. Others are the YAML files that were passed over, apart from Retake's own.
func FindLevels(paths []string) (files, others []string, errs []error) {
	isLevel := func(path string) bool {
		if !levels.IsLevelPath(path) {
			return false
		}
		if !levels.IsOtherFile(path) {
			return true
		}
		others = append(others, path)
		return false
	}
	files, errs = find(paths, isLevel, errors.New("no level is in this folder"))
	return files, others, errs
}

func find(paths []string, wanted func(path string) bool, none error) (files []string, errs []error) {
	f := finder{wanted: wanted, seen: map[string]bool{}}
	for _, path := range paths {
		if !IsFolder(path) {
			f.add(path)
			continue
		}
		f.found = false
		f.search(path, nil)
		if !f.found {
			f.errs = append(f.errs, textfile.Position{File: path}.Errorf("%w", none))
		}
	}
	return f.files, f.errs
}

type finder struct {
	wanted func(path string) bool
	files  []string
	errs   []error
	seen   map[string]bool
	// found is set by any file or error, even one that is listed already.
	found bool
}

// IsFolder follows links.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isSpecial is true of a pipe or a device, which reading might wait on for ever.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

func (f *finder) fail(err error) { f.errs, f.found = append(f.errs, err), true }

func (f *finder) add(path string) {
	f.found = true
	if absolute, err := filepath.Abs(path); err != nil || !f.seen[absolute] {
		f.files, f.seen[absolute] = append(f.files, path), true
	}
}

// search follows links to folders, unless they lead back to one of those above.
func (f *finder) search(folder string, above []fs.FileInfo) {
	info, statErr := os.Stat(folder)
	if statErr == nil && slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return
	}
	entries, err := os.ReadDir(folder)
	if err := cmp.Or(statErr, err); err != nil {
		f.fail(textfile.Position{File: folder}.Errorf("cannot be searched: %w", errors.Unwrap(err)))
	}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		switch {
		case entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && IsFolder(path):
			if !strings.HasPrefix(name, ".") {
				f.search(path, append(above, info))
			}
		case strings.HasPrefix(name, "._") || !f.wanted(path): // macOS leaves those.
		case isSpecial(path):
			f.fail(textfile.Position{File: path}.Errorf("not a regular file"))
		default:
			f.add(path)
		}
	}
}

// Unreadable gives a result for each of Find's errors.
func Unreadable(errs []error) []*Result {
	results := make([]*Result, len(errs))
	for i, err := range errs {
		results[i] = &Result{Err: err}
		if placed, ok := errors.AsType[*textfile.Error](err); ok {
			results[i].File = placed.File
		}
	}
	return results
}
