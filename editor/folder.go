package editor

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"

	"retake/assets/art"
	"retake/editor/render"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// Verdict is how a level and its replay stand.
type Verdict string

// The verdicts.
const (
	Checking   Verdict = "checking…"
	NoReplay   Verdict = "no replay"
	NotWon     Verdict = "not won"
	Won        Verdict = "won"
	Desynced   Verdict = "desynced"
	GoalLost   Verdict = "goal lost"
	Unreadable Verdict = "cannot be read"
)

// ThumbnailSize is in device pixels, with room for a dense display.
var ThumbnailSize = image.Pt(144, 80)

// FolderLevel is a row of the list of levels.
type FolderLevel struct {
	Name      string
	Verdict   Verdict
	Thumbnail *image.RGBA

	// A level is either at path or shipped.
	path    string
	shipped levels.Shipped
	// digest is of the bytes that Verdict and Thumbnail were made from.
	digest uint64
}

// folderList is the levels beside the open one or, for one with no file, the shipped levels.
type folderList struct {
	folder   string
	theme    *art.Theme
	levels   []FolderLevel
	revision int
	outdated bool
	cancel   context.CancelFunc
}

func (f *folderList) stop() {
	if f.cancel != nil {
		f.cancel()
	}
}

// Theme is the colours in use.
func (w *Workspace) Theme() *art.Theme {
	if w.Settings.LightTheme {
		return art.Light
	}
	return art.Dark
}

// shippedLevels lists everything that opens as a copy.
func shippedLevels() []levels.Shipped {
	return slices.Concat(levels.Campaign(), levels.Examples(), levels.Stress())
}

// FolderLevels lists the levels, and fills in their pictures and verdicts from
// the background. Nothing is read until somebody asks. The revision changes with the list.
func (w *Workspace) FolderLevels() (list []FolderLevel, revision int) {
	f, folder := &w.folder, ""
	if w.Tab.files.levelPath != "" {
		folder = filepath.Dir(w.Tab.files.levelPath)
	}
	if f.outdated || folder != f.folder || w.Theme() != f.theme {
		if w.Theme() != f.theme {
			f.levels = nil
		}
		f.folder, f.theme, f.outdated = folder, w.Theme(), false
		w.scanFolder()
	}
	return f.levels, f.revision
}

func (w *Workspace) scanFolder() {
	f := &w.folder
	known := f.levels
	if f.folder == "" {
		f.levels = listShipped(w.shipped)
	} else {
		f.levels = levelsIn(f.folder)
	}
	for i, level := range f.levels {
		if old := slices.IndexFunc(known, func(k FolderLevel) bool { return k.Name == level.Name && k.path == level.path }); old >= 0 {
			f.levels[i] = known[old]
		}
	}
	f.revision++
	f.stop()
	var ctx context.Context
	ctx, f.cancel = context.WithCancel(context.Background())
	go func(pending []FolderLevel, theme *art.Theme) {
		for i, level := range pending {
			if level.inspect(ctx, theme); ctx.Err() != nil {
				return
			}
			w.post(func() {
				if ctx.Err() == nil {
					f.levels[i] = level
					f.revision++
				}
			})
		}
	}(slices.Clone(f.levels), f.theme)
}

func listShipped(all []levels.Shipped) []FolderLevel {
	list := make([]FolderLevel, len(all))
	for i, shipped := range all {
		list[i] = FolderLevel{Name: shipped.Name, Verdict: Checking, shipped: shipped}
	}
	return list
}

func levelsIn(folder string) []FolderLevel {
	var list []FolderLevel
	entries, _ := os.ReadDir(folder) // A folder that has gone has no levels.
	for _, entry := range entries {
		if name := entry.Name(); IsLevelPath(name) && !entry.IsDir() && name[0] != '.' {
			list = append(list, FolderLevel{Name: stem(name), Verdict: Checking, path: filepath.Join(folder, name)})
		}
	}
	return list
}

func (l *FolderLevel) inspect(ctx context.Context, theme *art.Theme) {
	levelData, replayData := l.shipped.Level, l.shipped.Replay
	var replayErr error
	if l.path != "" {
		levelData, _ = readLevelData(l.path) // No data does not parse either.
		replayData, replayErr = readReplayData(replay.PathBeside(l.path))
	}
	digest := digestOf(levelData, replayData)
	if digest == l.digest {
		return
	}
	l.digest, l.Verdict, l.Thumbnail = digest, Unreadable, nil
	file, err := levels.Parse(textfile.Position{}, levelData)
	if err != nil {
		return
	}
	if l.Thumbnail = render.Thumbnail(file.Level, ThumbnailSize, theme); replayErr == nil {
		l.Verdict = verdictOf(ctx, file.Level, replayData)
	}
}

func verdictOf(ctx context.Context, level *sim.Level, replayData []byte) Verdict {
	if replayData == nil {
		return NoReplay
	}
	file, err := replay.Parse("", replayData)
	if err != nil {
		return Unreadable
	}
	played, err := verify.Play(ctx, sim.Compile(level), file.Recording, 0)
	if err != nil {
		return Checking
	}
	switch desyncs := file.Recording.Desyncs(played, 0); {
	case slices.ContainsFunc(desyncs, func(d timeline.Desync) bool { return d.In == timeline.Goal }):
		return GoalLost
	case len(desyncs) > 0:
		return Desynced
	case len(file.Recording.Takes) == 0:
		return NoReplay
	case played.GoalTick() == sim.NoTick:
		return NotWon
	}
	return Won
}

// IsOpenIn reports whether a tab shows this level.
func (l FolderLevel) IsOpenIn(t *Tab) bool {
	return l.path == t.files.levelPath && (l.path != "" || l.Name == t.untitled)
}

// OpenFolderLevel opens a row of the list.
func (w *Workspace) OpenFolderLevel(level FolderLevel) {
	switch i := slices.IndexFunc(w.Tabs, level.IsOpenIn); {
	case i >= 0:
		w.Activate(w.Tabs[i])
	case level.path != "":
		w.OpenAll(level.path)
	default:
		w.OpenShipped(level.shipped)
	}
}
