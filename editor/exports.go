package editor

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"retake/editor/render/clip"
	"retake/editor/report"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/export"
	"retake/timeline/playback"
	"retake/timeline/trace"
	"retake/timeline/verify"
)

// exportAs is streamAs for what is made whole in memory.
func (t *Tab) exportAs(what, extension string, produce func(context.Context, *job) ([]byte, error)) {
	t.streamAs(what, extension, func(ctx context.Context, j *job, out io.Writer) error {
		data, err := produce(ctx, j)
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	})
}

// streamAs asks for a name with that extension, and fills that file in the background.
func (t *Tab) streamAs(what, extension string, fill func(context.Context, *job, io.Writer) error) {
	w := t.workspace
	w.chooseTarget("Export "+what, t.folder(), stem(t.Name()), extension, func(path string) {
		w.startJob("Exporting "+what, func(ctx context.Context, j *job) (func(), error) {
			err := textfile.Stream(path, func(out io.Writer) error { return fill(ctx, j, out) })
			return func() { w.Say("Wrote " + path + ".") }, err
		})
	})
}

// subject is the document as it stands, for the background.
func (t *Tab) subject() report.Subject {
	t.finishPending()
	return report.Subject{Path: t.Name(), Stage: t.Stage().Intact(), Recording: t.Recording(), Tolerance: t.Tolerance}
}

func (t *Tab) exportImage(what, extension string, shoot func(context.Context, *job, *clip.Renderer) ([]byte, error)) {
	s, options := t.subject(), clip.Options{Mode: t.Mode, Tolerance: t.Tolerance, Theme: t.workspace.Theme()}
	t.exportAs(what, extension, func(ctx context.Context, j *job) ([]byte, error) {
		renderer, err := clip.NewRenderer(ctx, s.Stage, s.Recording, options)
		if err != nil {
			return nil, err
		}
		return shoot(ctx, j, renderer)
	})
}

func (t *Tab) exportPicture() {
	camera, tick := t.Camera, t.playhead
	t.exportImage("a picture", ".png", func(ctx context.Context, _ *job, renderer *clip.Renderer) ([]byte, error) {
		return renderer.PNG(ctx, camera, tick)
	})
}

// clipReach is how far a clip runs to each side of the playhead, where no loop says.
const clipReach = 3 * sim.TickRate

func (t *Tab) exportClip() {
	camera, ticks := t.Camera, t.stretch()
	if t.Loop.Len() == 0 {
		ticks = TickRange{max(0, t.playhead-clipReach), min(t.Length(), t.playhead+clipReach)}
	}
	t.exportImage("a clip", ".gif", func(ctx context.Context, j *job, renderer *clip.Renderer) ([]byte, error) {
		return renderer.GIF(ctx, camera, ticks.From, ticks.To, j.progress)
	})
}

func (t *Tab) exportReport() {
	s := t.subject()
	t.exportAs("a report", ".html", func(ctx context.Context, _ *job) ([]byte, error) {
		page, _, err := report.HTML(ctx, s)
		return page, err
	})
}

func (t *Tab) exportTrace() {
	s, mode := t.subject(), t.Mode
	t.streamAs("a trace", ".csv", func(ctx context.Context, _ *job, out io.Writer) error {
		return trace.Write(ctx, out, s.Path, playback.New(mode, s.Stage, s.Recording, s.Tolerance), s.Recording.Len())
	})
}

func (t *Tab) exportJSON() {
	s := t.subject()
	t.streamAs("JSON", ".json", func(_ context.Context, _ *job, out io.Writer) error {
		if s.Recording.Origin == nil {
			return export.WriteJSON(out, export.LevelOf(s.Stage.Level))
		}
		return export.WriteJSON(out, export.ReplayOf(s.Stage.Level, s.Recording))
	})
}

func (t *Tab) syncTest() {
	s, w := t.subject(), t.workspace
	w.startJob("Sync test", func(ctx context.Context, _ *job) (func(), error) {
		result, err := verify.Recording(ctx, s.Stage, s.Recording, verify.Options{Tolerance: s.Tolerance, SyncTest: true})
		return func() {
			q := Question{Title: "Sync test", Text: fmt.Sprintf("Rewinding on each of %d ticks changed nothing.", result.Ticks)}
			if d := result.Divergence; d != nil {
				q.Text = fmt.Sprintf("At tick %d, %s of %s is %d, and %d after a rewind.", d.Tick, d.Straight.Name, d.Straight.Owner, d.Straight.Value, d.Rewound.Value)
				q.Alarming, q.Choices = true, []Choice{{"Go there", func() { t.SeekTo(d.Tick) }}}
			}
			w.host.Ask(q)
		}, err
	})
}

func (t *Tab) verifyFolder() {
	w := t.workspace
	w.host.ChooseFile(FileRequest{Title: "Verify the replays in a folder", Folder: t.folder(), WantsFolder: true, Chosen: func(folder string) {
		options := verify.Options{Tolerance: t.Tolerance}
		w.startJob("Verifying", func(ctx context.Context, j *job) (func(), error) {
			paths, findErrs := verify.Find([]string{folder})
			done := 0
			results, err := verify.Files(ctx, paths, verify.LevelChoice{}, options, func() {
				done++
				j.progress(done, len(paths))
			})
			return func() { t.showResults(folder, append(results, verify.Unreadable(findErrs)...)) }, err
		})
	}})
}

func (t *Tab) showResults(folder string, results []*verify.Result) {
	const mostListed = 12
	var lines, failed []string
	for _, r := range results {
		if r.Err != nil {
			lines = append(lines, r.Err.Error())
		} else if r.Failed() {
			lines, failed = append(lines, r.File+": "+r.Summary()), append(failed, r.File)
		}
	}
	q := Question{Title: fmt.Sprintf("%d of %s passed", len(results)-len(lines), verify.Count(len(results), "replay")), Alarming: len(lines) > 0, Dismiss: "Close"}
	if len(lines) > mostListed {
		lines = append(lines[:mostListed], fmt.Sprintf("and %d more", len(lines)-mostListed))
	}
	q.Text = strings.ReplaceAll(strings.Join(lines, "\n"), folder+string(filepath.Separator), "")
	if len(failed) > 0 {
		q.Choices = append(q.Choices, Choice{"Open these", func() { t.workspace.OpenAll(failed[:min(len(failed), mostListed)]...) }})
	}
	q.Choices = append(q.Choices, Choice{"Save JUnit XML…", func() {
		t.exportAs("JUnit XML", ".xml", func(context.Context, *job) ([]byte, error) { return verify.JUnit(results) })
	}})
	t.workspace.host.Ask(q)
}
