package editor

import (
	"context"
	"errors"
	"io"
	"strings"

	"retake/editor/jobs"
	"retake/editor/render/clip"
	"retake/editor/report"
	"retake/editor/run"
	"retake/levels/textfile"
	"retake/levels/tiledmap"
	"retake/sim"
	"retake/timeline/export"
	"retake/timeline/playback"
	"retake/timeline/trace"
)

// exportWork writes a file, in the background, of a version that the tab showed.
type exportWork func(ctx context.Context, job *jobs.Job, v run.Version, out io.Writer) error

// export asks for a name with that extension, and fills that file.
func (w *Workspace) export(t *Tab, what, extension string, fill exportWork) {
	w.exportFiles(t, what, extension,
		func(ctx context.Context, job *jobs.Job, v run.Version, path string) ([]string, error) {
			return nil, textfile.Stream(path, func(out io.Writer) error { return fill(ctx, job, v, out) })
		})
}

// exportFiles is export for work that writes by itself. Its notes say what the export lacks.
func (w *Workspace) exportFiles(
	t *Tab, what, extension string,
	write func(ctx context.Context, job *jobs.Job, v run.Version, path string) (notes []string, err error),
) {
	t.WhenIdle(func() {
		v := t.Version()
		w.ChooseTarget("Export "+what, w.dialogFolder(), textfile.Stem(t.Doc.Name()), extension, func(path string) {
			if other := w.tabFor(path); other != nil {
				w.Alarm("Nothing was exported", errors.New(path+" is open in a tab, and would be lost"))
				return
			}
			w.jobs.Start("Exporting "+what, func(ctx context.Context, job *jobs.Job) (func(), error) {
				notes, err := write(ctx, job, v, path)
				if len(notes) > 0 {
					return func() { w.Alarm("Wrote "+path+", but not all of it", errors.New(strings.Join(notes, "\n"))) }, err
				}
				return func() { w.Say("Wrote " + path + ".") }, err
			})
		})
	})
}

// writeAll passes on what was made whole in memory.
func writeAll(out io.Writer, data []byte, err error) error {
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}

type drawWork func(context.Context, *jobs.Job, *clip.Renderer) ([]byte, error)

func (w *Workspace) exportImage(t *Tab, what, extension string, draw drawWork) {
	options := clip.Options{Mode: t.Mode, Tolerance: t.Tolerance, Theme: w.Theme(), Images: t.Images()}
	w.export(t, what, extension, func(ctx context.Context, job *jobs.Job, v run.Version, out io.Writer) error {
		renderer, err := clip.NewRenderer(ctx, v.Stage, v.Recording, options)
		if err != nil {
			return err
		}
		data, err := draw(ctx, job, renderer)
		return writeAll(out, data, err)
	})
}

func (w *Workspace) exportPicture(t *Tab) {
	camera, tick := t.Camera, t.Playhead()
	w.exportImage(t, "a picture", ".png", func(ctx context.Context, _ *jobs.Job, r *clip.Renderer) ([]byte, error) {
		return r.PNG(ctx, camera, tick)
	})
}

// clipReach is how far a clip runs to each side of the playhead, where no loop says.
const clipReach = 3 * sim.TickRate

func (w *Workspace) exportClip(t *Tab) {
	camera, ticks := t.Camera, t.Stretch()
	if t.Loop.Len() == 0 {
		ticks = run.TickRange{From: max(0, t.Playhead()-clipReach), To: min(t.Length(), t.Playhead()+clipReach)}
	}
	w.exportImage(t, "a clip", ".gif", func(ctx context.Context, job *jobs.Job, r *clip.Renderer) ([]byte, error) {
		return r.GIF(ctx, camera, ticks.From, ticks.To, job.SetDone)
	})
}

func (w *Workspace) exportReport(t *Tab) {
	if hasTraces(t) {
		w.exportTraceReport(t)
		return
	}
	if w.refuseUnplayable(t) {
		return
	}
	subject := report.Subject{Path: t.Doc.Name(), Tolerance: t.Tolerance, Images: t.Images()}
	w.export(t, "a report", ".html", func(ctx context.Context, _ *jobs.Job, v run.Version, out io.Writer) error {
		subject.Stage, subject.Recording = v.Stage, v.Recording
		page, _, err := report.HTML(ctx, subject)
		return writeAll(out, page, err)
	})
}

func (w *Workspace) exportTrace(t *Tab) {
	if w.refuseUnplayable(t) {
		return
	}
	name, mode, tolerance := t.Doc.Name(), t.Mode, t.Tolerance
	w.export(t, "a trace", ".csv", func(ctx context.Context, _ *jobs.Job, v run.Version, out io.Writer) error {
		return trace.Write(ctx, out, name, playback.New(mode, v.Stage, v.Recording, tolerance), v.Recording.Len())
	})
}

func (w *Workspace) exportJSON(t *Tab) {
	if w.refuseUnplayable(t) {
		return
	}
	w.export(t, "JSON", ".json", func(_ context.Context, _ *jobs.Job, v run.Version, out io.Writer) error {
		if v.Recording.Origin == nil {
			return export.WriteJSON(out, export.LevelOf(v.Stage.Level))
		}
		return export.WriteJSON(out, export.ReplayOf(v.Stage.Level, v.Recording))
	})
}

func (w *Workspace) exportMap(t *Tab, extension string) {
	artFolder := t.ArtFolder()
	w.exportFiles(t, "a Tiled map", extension,
		func(ctx context.Context, _ *jobs.Job, v run.Version, path string) ([]string, error) {
			return tiledmap.Write(ctx, path, v.Stage.Level, artFolder)
		})
}
