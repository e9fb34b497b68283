package verify

import (
	"context"
	"runtime"
	"sync"

	"retake/levels/project"
	"retake/sim/parallel"
)

// Files verifies replays on every core. Results are in the order of paths. It
// calls done after each, one call at a time.
func Files(ctx context.Context, paths []string, level LevelChoice, options Options, done func()) ([]*Result, error) {
	results := make([]*Result, len(paths))
	level.Projects = new(project.Cache)
	next := make(chan int, len(paths))
	for i := range paths {
		next <- i
	}
	close(next)
	var workers parallel.Group
	var reporting sync.Mutex
	for range min(runtime.GOMAXPROCS(0), len(paths)) {
		workers.Go(func() {
			for i := range next {
				if ctx.Err() != nil {
					return
				}
				results[i] = verifyFile(ctx, paths[i], level, options)
				reporting.Lock()
				done()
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

func verifyFile(ctx context.Context, path string, level LevelChoice, options Options) *Result {
	opened, err := Open(path, level)
	if err != nil {
		return &Result{File: path, Err: err}
	}
	result, err := Recording(ctx, opened.Stage, opened.Recording, options)
	if err != nil {
		return &Result{File: path, Err: err}
	}
	opened.Annotate(result)
	return result
}
