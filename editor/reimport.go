package editor

import (
	"context"
	"path/filepath"
	"strings"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/levels/importer"
	"retake/timeline/verify"
)

// sourceMap follows the map that the level in front was imported from.
type sourceMap struct {
	watcher document.Watcher
	// level is the path of that level.
	level string
	// offered tells, by level, the version of the map that its banner was last shown for.
	offered map[string]string
	looking *jobs.Job
}

func (w *Workspace) followSourceMap() {
	s := &w.sourceMap
	if s.offered == nil {
		s.offered = map[string]string{}
		s.watcher = document.Watcher{Jobs: w.jobs, Interval: w.fileWatcher.Interval, Changed: w.lookAtSourceMap}
	}
	if path := w.Tab.Doc.Path(); path != s.level && w.Game == nil {
		s.level = path
		if path == "" {
			s.watcher.Follow()
		} else {
			s.watcher.Follow(importer.RecordPath(path))
		}
	}
}

func (w *Workspace) lookAtSourceMap() {
	s, level := &w.sourceMap, w.sourceMap.level
	s.looking.Stop()
	s.looking = w.jobs.StartQuietly("Reading the record of an import", func(context.Context, *jobs.Job) (func(), error) {
		record, _ := importer.RecordOf(level) // A damaged one is told of when an import needs it.
		if record == nil {
			return nil, nil
		}
		changes := record.Changes()
		return func() {
			t := w.tabFor(level)
			if level != s.level || t == nil {
				return
			}
			s.watcher.Follow(append(record.SourcePaths(), importer.RecordPath(level))...)
			if changes != "" && changes != s.offered[level] && (t.Banner == nil || !t.Banner.Alarming) {
				w.offerImport(t, filepath.Base(record.MapPath()), changes)
			}
			s.offered[level] = changes
		}, nil
	})
}

func (w *Workspace) offerImport(t *Tab, mapName, changes string) {
	path := t.Doc.Path()
	again := func() {
		w.writeImport(mapName, func() (*importer.Plan, error) { return importer.PlanAgain(path) }, func(plan *importer.Plan) {
			t.Banner = nil
			if notes := plan.Levels[0].NewNotes; len(notes) > 0 {
				show := func() { w.Ask(host.Question{Title: "New in " + mapName, Text: strings.Join(notes, "\n")}) }
				t.Banner = &host.Banner{
					Text:    "Imported again, with " + verify.Count(len(notes), "new note") + ".",
					Choices: []host.Choice{host.Button("Show", show)},
				}
			}
			t.Doc.Reread(nil)
		})
	}
	t.Banner = &host.Banner{
		Text:    mapName + " has changed. Importing it again saves this level first, and keeps what was done in Retake.",
		Choices: []host.Choice{host.Button("Import again", func() { w.Save(t, again) })},
		Holds:   func() bool { return w.sourceMap.offered[path] == changes },
	}
}
