// Package folder lists the levels of a folder, or the shipped ones, each with a picture and a verdict.
package folder

import (
	"context"
	"errors"
	"hash/crc32"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"retake/assets/art"
	"retake/editor/document"
	"retake/editor/jobs"
	"retake/editor/render"
	"retake/levels"
	"retake/levels/project"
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

// Level is a row of the list. It is either at Path or Shipped.
type Level struct {
	Name      string
	Path      string
	Shipped   levels.Shipped
	Verdict   Verdict
	Thumbnail *image.RGBA

	// madeFrom is a checksum of the bytes that Verdict and Thumbnail are of.
	madeFrom [2]uint32
}

// OfShipped lists levels that come with the program.
func OfShipped(all []levels.Shipped) []Level {
	list := make([]Level, len(all))
	for i, shipped := range all {
		list[i] = Level{Name: shipped.Name, Verdict: Checking, Shipped: shipped}
	}
	return list
}

// LevelsIn lists a folder's level files by name. One that has gone has none.
func LevelsIn(folder string) (list []Level) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); levels.IsLevelPath(name) && !entry.IsDir() && name[0] != '.' {
			list = append(list, Level{Name: textfile.Stem(name), Verdict: Checking, Path: filepath.Join(folder, name)})
		}
	}
	return list
}

// IsIn reports whether a document is this level, or a copy of this shipped one.
func (l Level) IsIn(doc *document.Document) bool {
	return textfile.SamePath(l.Path, doc.Path()) && (l.Path != "" || l.Name == doc.Untitled)
}

// Load reads the level.
func (l Level) Load() (*levels.File, error) {
	if l.Path != "" {
		level, err := project.Loader{Referenced: true}.Load(l.Path)
		if err != nil {
			return nil, err
		}
		return level.File, nil
	}
	return levels.Parse(textfile.Position{File: l.Name}, l.Shipped.Level)
}

// List is the levels of one folder. It fills in their pictures and verdicts from the background.
type List struct {
	Jobs *jobs.Owner
	// Shipped stands for no folder.
	Shipped []levels.Shipped
	// Outdated is to be set when files may have changed.
	Outdated bool

	folder   string
	theme    *art.Theme
	levels   []Level
	revision int
	checking *jobs.Job
}

// Of reads nothing until it is asked. The revision changes with the list.
func (l *List) Of(folder string, theme *art.Theme) (list []Level, revision int) {
	if theme != l.theme {
		l.levels = nil
	}
	if l.Outdated || folder != l.folder || theme != l.theme {
		l.folder, l.theme, l.Outdated = folder, theme, false
		l.scan()
	}
	return l.levels, l.revision
}

func (l *List) scan() {
	known := l.levels
	l.levels = OfShipped(l.Shipped)
	if l.folder != "" {
		l.levels = LevelsIn(l.folder)
	}
	for i, level := range l.levels {
		if old := slices.IndexFunc(
			known, func(k Level) bool { return k.Name == level.Name && k.Path == level.Path },
		); old >= 0 {
			l.levels[i] = known[old]
		}
	}
	l.revision++
	l.checking.Stop()
	pending, theme := slices.Clone(l.levels), l.theme
	l.checking = l.Jobs.StartQuietly("Checking the levels", func(ctx context.Context, job *jobs.Job) (func(), error) {
		for i := 0; i < len(pending) && ctx.Err() == nil; i++ {
			pending[i].check(ctx, theme)
			job.Post(func() { l.levels[i], l.revision = pending[i], l.revision+1 })
		}
		return nil, nil
	})
}

func (l *Level) check(ctx context.Context, theme *art.Theme) {
	levelData, replayData := l.Shipped.Level, l.Shipped.Replay
	var replayErr error
	if l.Path != "" {
		levelData, _ = textfile.ReadReferenced(l.Path, "a level file", levels.MaxFileBytes) // No data does not parse either.
		replayData, replayErr = textfile.ReadReferenced(replay.PathBeside(l.Path), "a replay", replay.MaxFileBytes)
	}
	madeFrom := [2]uint32{crc32.ChecksumIEEE(levelData), crc32.ChecksumIEEE(replayData)}
	if madeFrom == l.madeFrom && l.Verdict != Checking && replayErr == nil {
		return
	}
	l.madeFrom, l.Verdict, l.Thumbnail = madeFrom, Unreadable, nil
	file, err := levels.Parse(textfile.Position{}, levelData)
	if err != nil {
		return
	}
	l.Thumbnail = render.Thumbnail(file.Level, levels.LoadImages(ctx, l.Path, file.Level), ThumbnailSize, theme)
	if errors.Is(replayErr, fs.ErrNotExist) {
		l.Verdict = NoReplay
	} else if takes, err := replay.Parse("", replayData); err == nil {
		l.Verdict = verdictOf(ctx, file.Level, takes.Recording)
	}
}

func verdictOf(ctx context.Context, level *sim.Level, recording *timeline.Recording) Verdict {
	played, err := verify.Play(ctx, sim.Compile(level), recording, 0)
	if err != nil {
		return Checking
	}
	switch desyncs := recording.Desyncs(played, 0); {
	case slices.ContainsFunc(desyncs, func(d timeline.Desync) bool { return d.In == timeline.Goal }):
		return GoalLost
	case len(desyncs) > 0:
		return Desynced
	case len(recording.Takes) == 0:
		return NoReplay
	case played.GoalTick() == sim.NoTick:
		return NotWon
	}
	return Won
}
