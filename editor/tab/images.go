package tab

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"retake/assets/images"
	"retake/editor/document"
	"retake/editor/jobs"
	"retake/editor/run"
	"retake/levels"
	"retake/sim"
)

// ownImages are those that the level names, kept as they are on disk.
type ownImages struct {
	set      *images.Set
	problems []levels.Problem
	// level and levelPath are what folder and paths were last taken from.
	level     *sim.Level
	levelPath string
	folder    string
	paths     []string
	// stale is set when files may have changed.
	stale   bool
	loading *jobs.Job
	watcher document.Watcher
}

// Images is nil until they have been read for the first time.
func (t *Tab) Images() *images.Set { return t.images.set }

// StartWithImages spares a new tab from reading again what another has read.
func (t *Tab) StartWithImages(of *Tab) { t.images.set = of.images.set }

// ArtFolder is where the paths of the level's images start, or empty while it has no file.
func (t *Tab) ArtFolder() string { return levels.ArtFolder(cmp.Or(t.Doc.Path(), t.PlayedFrom)) }

// Problems adds the images that cannot be shown to those of the run.
func (t *Tab) Problems() []run.Problem {
	all := t.Run.Problems()
	for _, p := range t.images.problems {
		all = append(all, run.Problem{Problem: p})
	}
	return all
}

// followImages starts to read images when the level names others, or when their files have changed.
func (t *Tab) followImages() {
	own, level := &t.images, t.Stage().Level
	if own.stale && !own.loading.Running() {
		t.loadImages(true)
	}
	if level == own.level && t.Doc.Path() == own.levelPath {
		return
	}
	own.level, own.levelPath, own.problems = level, t.Doc.Path(), nil
	folder, paths := t.ArtFolder(), append(images.PathsIn(level), images.IconPaths(level.Kinds)...)
	if own.set != nil && folder == own.folder && slices.Equal(paths, own.paths) {
		own.problems = levels.ImageProblems(level, own.set)
		return
	}
	own.folder, own.paths = folder, paths
	t.loadImages(false)
	own.loading.WaitBriefly()
	t.watchImages()
}

func (t *Tab) loadImages(again bool) {
	own := &t.images
	folder, paths, earlier := own.folder, own.paths, own.set
	own.stale = false
	own.loading.Stop()
	own.loading = t.Jobs.StartQuietly("Reading images", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		set := images.Load(ctx, folder, paths, earlier)
		return func() {
			own.set, own.problems = set, levels.ImageProblems(own.level, set)
			t.shared.ImagesSaved = t.shared.ImagesSaved || again && set != earlier
		}, nil
	})
}

func (t *Tab) watchImages() {
	own := &t.images
	var files []string
	for _, path := range own.paths {
		if own.folder != "" && images.CheckPath(path) == nil {
			files = append(files, filepath.Join(own.folder, path))
		}
	}
	own.watcher.Jobs, own.watcher.Interval = t.Jobs, 150*time.Millisecond
	own.watcher.Changed = func() { own.stale = true }
	own.watcher.Follow(files...)
}
