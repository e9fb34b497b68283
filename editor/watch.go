package editor

import (
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"retake/timeline/replay"
)

// quietTime lets another program finish writing before its file is read.
const quietTime = 200 * time.Millisecond

// watcher notices changes in the folders of the open files. It watches folders
// because editors and git replace a file, which would end a watch on the file itself.
type watcher struct {
	notifier *fsnotify.Watcher
	folders  []string
	// lastChange is in Unix nanoseconds, and 0 once it is dealt with.
	lastChange atomic.Int64
}

func (w *watcher) start() error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	w.notifier = notifier
	go func() {
		for event := range notifier.Events {
			if IsLevelPath(event.Name) || replay.IsReplayPath(event.Name) {
				w.lastChange.Store(time.Now().UnixNano())
			}
		}
	}()
	go func() {
		for range notifier.Errors { // Events were lost, so anything may have changed.
			w.lastChange.Store(time.Now().UnixNano())
		}
	}()
	return nil
}

func (w *watcher) stop() {
	if w.notifier != nil {
		_ = w.notifier.Close()
	}
}

// follow watches just the folders of those tabs. Where a watch fails, a save still checks the disk first.
func (w *watcher) follow(tabs []*Tab) {
	var folders []string
	for _, t := range tabs {
		if t.files.levelPath != "" {
			folders = append(folders, filepath.Dir(t.files.levelPath), filepath.Dir(t.files.replayPath))
		}
	}
	if w.notifier == nil || slices.Equal(folders, w.folders) {
		return
	}
	for _, folder := range w.folders {
		if !slices.Contains(folders, folder) {
			_ = w.notifier.Remove(folder)
		}
	}
	for _, folder := range folders {
		_ = w.notifier.Add(folder)
	}
	w.folders = folders
}

// settled reports, once, that files have changed and then stayed as they are.
func (w *watcher) settled() bool {
	last := w.lastChange.Load()
	return last != 0 && time.Since(time.Unix(0, last)) >= quietTime && w.lastChange.CompareAndSwap(last, 0)
}
