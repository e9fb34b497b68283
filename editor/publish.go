package editor

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"retake/editor/jobs"
	"retake/editor/publish"
	"retake/editor/run"
	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

func (w *Workspace) publishActions() []Action {
	return inMenu("File/Publish",
		Action{
			ID: "publish-game", Label: "The game…", Run: w.publishGame,
			Help:    "One HTML file that plays all levels of the project or folder in a browser.",
			Enabled: func(t *Tab) bool { return w.folderOf(t).Root != "" },
		},
		Action{
			ID: "publish-level", Label: "This level…", Help: "One HTML file that plays it in a browser.", Run: w.publishLevel,
		},
		Action{
			ID: "publish-replay", Label: "This replay…", Help: "One HTML file that scrubs it, with its desyncs and causes.",
			Enabled: showsOwnRecording, Run: w.publishReplay,
		},
	)
}

// pageWork makes a page, in the background, of the level and the version that the tab showed.
type pageWork func(context.Context, publish.Level, run.Version) (*publish.Page, error)

// publish asks for a file, and writes a page to it. Like play mode, a page has the levels as they are edited.
func (w *Workspace) publish(t *Tab, name string, makePage pageWork) {
	t.WhenIdle(func() {
		v := t.Version()
		level := publish.Level{Path: t.Doc.Path(), HasFile: t.Doc.Path() != "", Level: v.Stage.Authored}
		if !level.HasFile {
			level.Path = textfile.Stem(t.Doc.Name()) + levels.Extensions[0]
		}
		w.ChooseTarget("Publish a web page", w.dialogFolder(), name, ".html", func(path string) {
			w.jobs.Start("Publishing", func(ctx context.Context, _ *jobs.Job) (func(), error) {
				page, err := makePage(ctx, level, v)
				if err != nil {
					return nil, err
				}
				return func() { w.sayPublished(path, page.Notes) }, page.Save(ctx, path, func() {})
			})
		})
	})
}

func (w *Workspace) sayPublished(path string, notes []string) {
	if len(notes) == 0 {
		w.Say("Wrote " + path + ".")
	} else {
		w.Warn("Wrote " + path + ", with " + verify.Count(len(notes), "placeholder") + ". " + notes[0] + ".")
	}
}

func (w *Workspace) publishLevel(t *Tab) {
	name := textfile.Stem(t.Doc.Name())
	w.publish(t, name, func(ctx context.Context, l publish.Level, _ run.Version) (*publish.Page, error) {
		return publish.Game(ctx, cmp.Or(l.Level.Name, name), []publish.Level{l})
	})
}

func (w *Workspace) publishReplay(t *Tab) {
	name, options := textfile.Stem(t.Doc.Name()), verify.Options{Tolerance: t.Tolerance}
	w.publish(t, name, func(ctx context.Context, l publish.Level, v run.Version) (*publish.Page, error) {
		result, err := verify.Recording(ctx, v.Stage, v.Recording, options)
		if err != nil {
			return nil, err
		}
		result.File = name + replay.Extension
		return publish.Replay(ctx, l, v.Recording, result)
	})
}

func (w *Workspace) publishGame(t *Tab) {
	t.WhenIdle(func() {
		f := w.folderOf(t)
		f.ReadAll()
		var list []publish.Level
		var unreadable []string
		for _, row := range f.Rows {
			if row.Doc != nil {
				list = append(list, publish.Level{Path: row.Path, HasFile: true, Level: row.Doc.Level()})
			} else {
				unreadable = append(unreadable, row.Name)
			}
		}
		if len(unreadable) > 0 {
			w.Alarm("Nothing was published", errors.New("these levels cannot be read: "+strings.Join(unreadable, ", ")))
			return
		}
		name := filepath.Base(f.Root)
		title := name
		if p := f.Project.Defines(); p != nil {
			if problems := p.Problems(); len(problems) > 0 {
				w.Alarm("Nothing was published", problems[0])
				return
			}
			title = cmp.Or(p.Name, title)
		}
		w.publish(t, name, func(ctx context.Context, _ publish.Level, _ run.Version) (*publish.Page, error) {
			return publish.Game(ctx, title, list)
		})
	})
}
