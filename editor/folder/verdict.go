package folder

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"

	"retake/assets/art"
	"retake/assets/images"
	"retake/editor/document"
	"retake/editor/jobs"
	"retake/editor/render"
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline"
	"retake/timeline/verify"
)

// Verdict is how a level and its replay stand.
type Verdict string

// The verdicts.
const (
	Checking    Verdict = "checking…"
	NoReplay    Verdict = "no replay"
	NotWon      Verdict = "not won"
	Won         Verdict = "won"
	Desynced    Verdict = "desynced"
	GoalLost    Verdict = "goal lost"
	KindMissing Verdict = "kind missing"
	Unreadable  Verdict = "cannot be read"
)

// isBroken reports whether something is wrong, and not only unfinished.
func (v Verdict) isBroken() bool {
	return v == Desynced || v == GoalLost || v == KindMissing || v == Unreadable
}

// ThumbnailSize is in device pixels, with room for a dense display.
var ThumbnailSize = image.Pt(144, 80)

// subject is all that a row's verdict and picture follow from. Its level is nil where there is none.
type subject struct {
	level     *sim.Level
	project   *project.Project
	recording *timeline.Recording
	theme     *art.Theme
	// path leads to the level's images, and redraws counts the times that some have changed.
	path    string
	redraws int
}

// checked is the verdict on a subject.
type checked struct {
	subject
	// played is the subject's level under its project.
	played   *sim.Level
	verdict  Verdict
	desyncs  []timeline.Desync
	goalTick int
}

// Verdict is the last that was reached. It is stale while a newer edit is being checked.
func (r *Row) Verdict() (verdict Verdict, stale bool) {
	if r.readErr != nil || r.Doc != nil && r.Doc.Unreadable(r.Replay) {
		return Unreadable, false
	}
	return cmp.Or(r.checked.verdict, Checking), r.Doc == nil || r.checked.subject != r.wanted
}

// Desyncs are those of the verdict.
func (r *Row) Desyncs() []timeline.Desync { return r.checked.desyncs }

// round is one pass over the rows.
type round struct {
	job  *jobs.Job
	rows []*Row
	// begun counts the rows that it has come to.
	begun *atomic.Int32
}

// Check keeps the verdicts and pictures up to date, from the background. One document may be shown
// with another level than its history holds, as it is during a drag.
func (f *Folder) Check(front *document.Document, shown *sim.Level, theme *art.Theme) {
	f.Update()
	changed, frontRow := false, f.RowOf(front)
	for _, row := range f.All() {
		var wanted subject
		if row.Doc != nil {
			state := row.Doc.State()
			wanted = subject{state.Level(), f.Project.Defines(), state.Recording(row.Replay), theme, row.Path, f.Redraws}
		}
		if frontRow != nil && row.Doc != nil && row.Doc == frontRow.Doc && f.Root != "" {
			wanted.level = shown
		}
		changed = changed || wanted != row.wanted
		row.wanted = wanted
	}
	if changed {
		f.startRound()
	}
}

// startRound goes on from where the last was cut short, so that every level has its turn during a drag.
func (f *Folder) startRound() {
	last := f.round
	last.job.Stop()
	first, all := 0, f.All()
	if last.begun != nil && int(last.begun.Load()) < len(last.rows) {
		first = max(0, slices.Index(all, last.rows[last.begun.Load()]))
	}
	rows := slices.Concat(all[first:], all[:first])
	rows = slices.DeleteFunc(rows, func(row *Row) bool { return row.wanted == row.drawn || row.wanted.level == nil })
	wanted, results := make([]subject, len(rows)), make([]checked, len(rows))
	blank := make([]bool, len(rows))
	for i, row := range rows {
		wanted[i], results[i], blank[i], row.drawn = row.wanted, row.checked, row.Thumbnail == nil, subject{}
	}
	begun := new(atomic.Int32)
	job := f.jobs.StartQuietly("Checking the levels", func(ctx context.Context, job *jobs.Job) (func(), error) {
		draw := func(i int) {
			if !rows[i].isOther {
				picture := f.thumbnail(ctx, wanted[i])
				job.Post(func() { rows[i].Thumbnail, f.Revision = picture, f.Revision+1 })
			}
		}
		// A first picture comes before the verdicts, which may take long. A new one can wait for them.
		forEach(ctx, len(rows), func(i int) {
			if blank[i] {
				draw(i)
			}
		})
		forEach(ctx, len(rows), func(i int) {
			begun.Add(1)
			results[i] = results[i].after(ctx, wanted[i])
			if ctx.Err() == nil {
				job.Post(func() { rows[i].checked, f.Revision = results[i], f.Revision+1 })
			}
		})
		forEach(ctx, len(rows), func(i int) {
			if !blank[i] {
				draw(i)
			}
			job.Post(func() { rows[i].drawn = wanted[i] })
		})
		return nil, nil
	})
	f.round = round{job, rows, begun}
	f.Revision++
}

func (f *Folder) thumbnail(ctx context.Context, s subject) *image.RGBA {
	level := s.project.Apply(s.level)
	own := images.Load(ctx, levels.ArtFolder(s.path), images.PathsIn(level), f.lastImages.Load())
	if ctx.Err() == nil {
		f.lastImages.Store(own)
	}
	return render.Thumbnail(level, own, ThumbnailSize, s.theme)
}

// forEach uses every core.
func forEach(ctx context.Context, count int, do func(i int)) {
	worker := func(i int) {
		runtime.Gosched() // The window comes first.
		if ctx.Err() == nil {
			do(i)
		}
	}
	parallel.NewPool(func() func(int) { return worker }).Run(count)
}

// after is the verdict on a newer subject. It plays nothing where the level has stayed the same, as
// most do when a prefab is edited.
func (c checked) after(ctx context.Context, s subject) checked {
	next := checked{s, s.project.Apply(s.level), c.verdict, c.desyncs, c.goalTick}
	if s.recording == c.recording && next.played.Equal(c.played) {
		return next
	}
	if next.played.FirstPlaceholder() != nil {
		return checked{s, next.played, KindMissing, nil, sim.NoTick}
	}
	played, err := verify.Play(ctx, sim.Compile(next.played), s.recording, 0)
	if err != nil {
		return c
	}
	next.desyncs, next.goalTick = s.recording.Desyncs(played, 0), played.GoalTick()
	switch {
	case slices.ContainsFunc(next.desyncs, func(d timeline.Desync) bool { return d.In == timeline.Goal }):
		next.verdict = GoalLost
	case len(next.desyncs) > 0:
		next.verdict = Desynced
	case len(s.recording.Takes) == 0:
		next.verdict = NoReplay
	case played.GoalTick() == sim.NoTick:
		next.verdict = NotWon
	default:
		next.verdict = Won
	}
	return next
}

// Summary names the folder, and counts the levels that are broken.
func (f *Folder) Summary() string {
	title, broken := filepath.Base(f.Root), 0
	if p := f.Project.Defines(); p != nil {
		title = cmp.Or(p.Name, title)
	}
	for _, row := range f.Rows {
		if verdict, _, _ := row.Overall(); verdict.isBroken() {
			broken++
		}
	}
	if broken == 0 {
		return title
	}
	return fmt.Sprintf("%d of %d broken", broken, len(f.Rows))
}
