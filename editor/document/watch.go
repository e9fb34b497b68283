package document

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"retake/editor/jobs"
	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/replay"
)

// Watcher notices when paths lead to other files, or to changed ones. It looks
// at them at intervals, because the system's notifications follow a folder and
// not a path: they end when git removes the folder, and miss what is behind a link.
type Watcher struct {
	Jobs     *jobs.Owner
	Interval time.Duration
	// Changed is called once files may have changed, and have then stayed as they are.
	Changed func()
	// Eager does not wait for that, and is for a log that keeps growing.
	Eager bool

	paths   []string
	polling *jobs.Job
}

// Follow watches just those paths. A folder stands for the levels and replays in it.
func (w *Watcher) Follow(paths ...string) {
	if slices.Equal(paths, w.paths) {
		return
	}
	w.polling.Stop()
	w.paths = paths
	interval, eager, changed := w.Interval, w.Eager, w.Changed // The owner may set them again while the job runs.
	w.polling = w.Jobs.StartQuietly("Watching files", func(ctx context.Context, job *jobs.Job) (func(), error) {
		poll(ctx, paths, interval, eager, func() { job.Post(changed) })
		return nil, nil
	})
}

// poll reports a change once two looks agree, so that another program can finish writing.
func poll(ctx context.Context, paths []string, interval time.Duration, eager bool, report func()) {
	before := statAll(paths)
	unreported := true // The files may have changed between their reading and the first look.
	for len(paths) > 0 {
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
		now := statAll(paths)
		settled := slices.EqualFunc(before, now, unchanged)
		before, unreported = now, unreported || !settled
		if unreported && (settled || eager) {
			unreported = false
			report()
		}
	}
}

// statAll has nil for a file that cannot be reached.
func statAll(paths []string) []os.FileInfo {
	var infos []os.FileInfo
	for _, path := range paths {
		info, _ := os.Stat(path)
		if info == nil || !info.IsDir() {
			infos = append(infos, info)
			continue
		}
		entries, _ := os.ReadDir(path) // A folder that cannot be read has no levels.
		for _, entry := range entries {
			if name := entry.Name(); textfile.HasExtension(name, levels.Extensions...) || replay.IsReplayPath(name) {
				info, _ := os.Stat(filepath.Join(path, name))
				infos = append(infos, info)
			}
		}
	}
	return infos
}

func unchanged(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Name() == b.Name() &&
		a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime())
}
