package verify

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/replay"
)

// Find replaces each folder by the replays in and below it, hidden folders
// aside, and lists each file once. A folder with no replay is an error; the
// files of the other paths are returned along with it.
func Find(paths []string) ([]string, error) {
	var files []string
	var errs []error
	seen := map[string]bool{}
	for _, path := range paths {
		found := []string{path}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			found, err = findIn(path)
			errs = append(errs, err)
		}
		for _, file := range found {
			if absolute, err := filepath.Abs(file); err != nil || !seen[absolute] {
				files, seen[absolute] = append(files, file), true
			}
		}
	}
	return files, errors.Join(errs...)
}

func findIn(folder string) (files []string, err error) {
	var errs []error
	// Unlike filepath.WalkDir, this enters a folder that is given as a link.
	// The visitor keeps every error, so the walk returns none.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, filepath.FromSlash(name))
		switch {
		case err != nil:
			errs = append(errs, textfile.Position{File: path}.Errorf("cannot be searched: %w", errors.Unwrap(err)))
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && replay.IsReplayPath(name) && !strings.HasPrefix(entry.Name(), "._"): // macOS leaves those.
			files = append(files, path)
		}
		return nil
	})
	if err = errors.Join(errs...); err == nil && files == nil {
		err = textfile.Position{File: folder}.Errorf("no %s file is in this folder", replay.Extension)
	}
	return files, err
}

// Files verifies replays on every core, each on the stage or, where that is nil, on
// its own level. Results are in the order of paths. It calls done after each, one call at a time.
func Files(ctx context.Context, paths []string, stage *sim.Stage, options Options, done func(*Result)) ([]*Result, error) {
	results := make([]*Result, len(paths))
	next := make(chan int, len(paths))
	for i := range paths {
		next <- i
	}
	close(next)
	var workers sync.WaitGroup
	var reporting sync.Mutex
	for range min(runtime.GOMAXPROCS(0), len(paths)) {
		workers.Go(func() {
			for i := range next {
				if ctx.Err() != nil {
					return
				}
				results[i] = file(ctx, paths[i], stage, options)
				reporting.Lock()
				done(results[i])
				reporting.Unlock()
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return results, nil
}

func file(ctx context.Context, path string, stage *sim.Stage, options Options) *Result {
	opened, err := Open(path, stage)
	if err != nil {
		return &Result{File: path, Err: err}
	}
	result, err := Recording(ctx, opened.Stage, opened.Recording, options)
	if err != nil {
		return &Result{File: path, Err: err}
	}
	result.File, result.Notes = path, opened.Notes
	return result
}
