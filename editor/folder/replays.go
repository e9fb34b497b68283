package folder

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"retake/editor/document"
	"retake/editor/jobs"
	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// All has a row for every replay: each level's own, and then its others.
func (f *Folder) All() (rows []*Row) {
	for _, row := range f.Rows {
		rows = append(append(rows, row), row.others...)
	}
	return rows
}

// Holds reports whether a replay has a row.
func (f *Folder) Holds(r *document.Replay) bool {
	return slices.ContainsFunc(f.All(), func(row *Row) bool { return row.Replay == r })
}

// StrayNames lists the replays that have no row, since they or their levels cannot be read.
func (f *Folder) StrayNames() (names []string) {
	for _, stray := range f.strays {
		names = append(names, NameIn(f.Root, stray.File))
	}
	return names
}

// replayPaths goes through all of a project. A plain folder could be anything, so there it goes only one folder down.
func replayPaths(root string, isProject bool) (paths []string) {
	if isProject {
		paths, _ = verify.Find([]string{root})
		return paths
	}
	for _, pattern := range []string{"[^.]*", "[^.]*/[^.]*"} {
		names, _ := fs.Glob(os.DirFS(root), pattern)
		for _, name := range names {
			if replay.IsReplayPath(name) {
				paths = append(paths, filepath.Join(root, name))
			}
		}
	}
	return paths
}

// otherReader returns work that reads the replays which have no row yet. It runs after the levels are read.
func (f *Folder) otherReader() func(context.Context, *jobs.Job) (finish func()) {
	known := map[string]bool{}
	for _, row := range f.Rows {
		known[replay.PathBeside(row.Path)] = true
		for _, other := range row.others {
			known[other.Replay.Path()] = true
		}
	}
	root, isProject := f.Root, f.Project != nil
	return func(ctx context.Context, job *jobs.Job) func() {
		if root == "" {
			return func() { f.Revision++ }
		}
		var strays []*verify.Result
		for _, path := range replayPaths(root, isProject) {
			if known[path] || ctx.Err() != nil {
				continue
			}
			r, levelPath, err := document.OpenListed(path)
			if err == nil && !levels.MayBeLevel(levelPath) {
				err = fmt.Errorf("%s is not a level", levelPath)
			}
			if err != nil {
				strays = append(strays, &verify.Result{File: path, Err: err})
			} else {
				job.Post(func() { f.takeOther(r, levelPath) })
			}
		}
		return func() { f.strays, f.Revision = strays, f.Revision+1 }
	}
}

// takeOther leaves out the replay of a level that is not in the list.
func (f *Folder) takeOther(r *document.Replay, levelPath string) {
	i := slices.IndexFunc(f.Rows, func(row *Row) bool { return row.Path == levelPath })
	if i < 0 { // Asking the disk about each level is slow.
		i = slices.IndexFunc(f.Rows, func(row *Row) bool { return textfile.SamePath(row.Path, levelPath) })
	}
	if i < 0 || f.Rows[i].Doc == nil {
		return
	}
	row := f.Rows[i]
	r = row.Doc.Add(r)
	if r != row.Replay && !slices.ContainsFunc(row.others, func(other *Row) bool { return other.Replay == r }) {
		row.others = append(row.others, &Row{Level: row.Level, Doc: row.Doc, Replay: r, isOther: true})
		f.Revision++
	}
}

// pruneOthers drops the replays that have left their level's document, and those whose file has gone.
func (f *Folder) pruneOthers(row *Row) {
	row.others = slices.DeleteFunc(row.others, func(other *Row) bool {
		other.Level = row.Level
		if r := other.Replay; r.Unopened && r.Missing() && !other.Doc.ReplayEdited(r) {
			other.Doc.Remove(r)
		}
		if other.Doc == row.Doc && slices.Contains(row.Doc.Replays(), other.Replay) {
			return false
		}
		f.Outdated, f.Revision = true, f.Revision+1
		return true
	})
}

// Overall is the verdict on a level with all its replays: the worst if any is broken, and otherwise the best.
func (r *Row) Overall() (verdict Verdict, text string, stale bool) {
	count, broken := 0, 0
	verdict = NoReplay
	for _, row := range append([]*Row{r}, r.others...) {
		own, ownStale := row.Verdict()
		stale = stale || ownStale
		if slices.Index(byRank, own) < slices.Index(byRank, verdict) {
			verdict = own
		}
		if own != NoReplay {
			count++
		}
		if own.isBroken() {
			broken++
		}
	}
	if broken > 0 && count > 1 {
		return verdict, fmt.Sprintf("%d of %d broken", broken, count), stale
	}
	return verdict, string(verdict), stale
}

// byRank has first the verdicts that most need telling.
var byRank = []Verdict{Unreadable, KindMissing, GoalLost, Desynced, Won, NotWon, Checking, NoReplay}
