package editor

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"retake/timeline/replay"
)

// How often the open files, and the many more in their folder, are looked at.
const (
	fileInterval   = 150 * time.Millisecond
	folderInterval = time.Second
)

// watcher notices when paths lead to other files, or to changed ones. It looks
// at them at intervals, because the system's notifications follow a folder and
// not a path: they end when git removes the folder, and miss what is behind a link.
type watcher struct {
	interval time.Duration
	paths    []string
	cancel   context.CancelFunc
	changed  atomic.Bool
}

// follow watches just those paths. A folder stands for the levels and replays in it.
func (w *watcher) follow(paths []string) {
	if slices.Equal(paths, w.paths) {
		return
	}
	w.stop()
	w.paths = paths
	if len(paths) == 0 {
		return
	}
	var ctx context.Context
	ctx, w.cancel = context.WithCancel(context.Background())
	go w.poll(ctx, paths)
}

func (w *watcher) stop() {
	if w.cancel != nil {
		w.cancel()
	}
}

// poll reports a change once two looks agree, so that another program can finish writing.
func (w *watcher) poll(ctx context.Context, paths []string) {
	before := statAll(paths)
	unreported := true // The files may have changed between their reading and the first look.
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(w.interval):
		}
		now := statAll(paths)
		if !slices.EqualFunc(before, now, unchanged) {
			before, unreported = now, true
		} else if unreported {
			unreported = false
			w.changed.Store(true)
		}
	}
}

// settled reports, once, that files may have changed and have then stayed as they are.
func (w *watcher) settled() bool { return w.changed.Swap(false) }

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
			if name := entry.Name(); IsLevelPath(name) || replay.IsReplayPath(name) {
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
