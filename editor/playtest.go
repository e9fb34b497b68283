package editor

import (
	"context"
	"path/filepath"
	"slices"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/tab"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playtest"
	"retake/timeline/runs"
)

// Playtest is the runs files that are open, and what they show of the level in front.
type Playtest struct {
	Files []*playtest.File
	// Levels are those of the front tab's folder that have runs.
	Levels  []PlayedLevel
	Unknown []playtest.Unknown
	// Study is of the level in front. It is nil where that has no runs, and until they have been played.
	Study *playtest.Study
	// Revision changes with all of the above.
	Revision int

	HidePaths, HideDeaths, HideGaveUp bool

	// listed is what Levels follow, and studied what the latest job was started for.
	listed  playtestListing
	studied playtestSubject
	job     *jobs.Job
	// opening reads a run onto the timeline.
	opening *jobs.Job
}

// PlayedLevel is a level with its runs.
type PlayedLevel struct {
	Row      *folder.Row
	Attempts []playtest.Attempt
	InFront  bool
}

type playtestListing struct {
	folder   *folder.Folder
	revision int
	front    *document.Document
}

type playtestSubject struct {
	row      *folder.Row
	stage    *sim.Stage
	designer *timeline.Recording
}

// Pending reports whether Study is yet to follow an edit.
func (p *Playtest) Pending() bool { return p.job.Running() }

func (p *Playtest) setFiles(files []*playtest.File) {
	p.job.Stop()
	p.Files, p.Levels, p.Unknown, p.Study = files, nil, nil, nil
	p.listed, p.studied = playtestListing{}, playtestSubject{}
	p.Revision++
}

// ShowsPlaytest reports whether the panel is open. The overlays come and go with it.
func (w *Workspace) ShowsPlaytest() bool { return w.Dock == PlaytestDock && w.Game == nil }

// openRuns adds a file to those that are open, or reads it again.
func (w *Workspace) openRuns(path string, done func()) {
	w.jobs.Start("Opening "+filepath.Base(path), func(context.Context, *jobs.Job) (func(), error) {
		absolute, err := textfile.AbsolutePath(path)
		var file *playtest.File
		if err == nil {
			file, err = playtest.Load(absolute)
		}
		return func() {
			if err != nil {
				w.Alarm("Cannot open "+filepath.Base(path), err)
				done()
				return
			}
			same := func(other *playtest.File) bool { return textfile.SamePath(other.Path, file.Path) }
			w.Playtest.setFiles(append(slices.DeleteFunc(slices.Clone(w.Playtest.Files), same), file))
			w.Dock = PlaytestDock
			w.showLevelOf(file, done)
		}, nil
	}).WaitBriefly()
}

// showLevelOf opens a level that the file has runs of, unless one is in front.
func (w *Workspace) showLevelOf(file *playtest.File, done func()) {
	files, list := []*playtest.File{file}, listLevels(w.Levels())
	if folder.FirstPlayed(files, list) < 0 {
		list = folder.PlayedLevels(files, filepath.Dir(file.Path))
	}
	attempts, _ := folder.MatchRuns(files, list)
	front := slices.IndexFunc(list, func(l folder.Level) bool { return l.IsIn(w.Tab.Doc) })
	switch first := folder.FirstPlayed(files, list); {
	case first < 0:
		w.Warn(filepath.Base(file.Path) + " has no runs of these levels. Open the project that was played.")
	case front >= 0 && len(attempts[front]) > 0:
	case list[first].Path != "":
		w.open(list[first].Path, func(*Tab) { done() })
		return
	default:
		w.OpenRow(&folder.Row{Level: list[first]})
	}
	done()
}

func listLevels(f *folder.Folder) (list []folder.Level) {
	f.Update()
	for _, row := range f.Rows {
		list = append(list, row.Level)
	}
	return list
}

// followPlaytest plays the runs again after each edit.
func (w *Workspace) followPlaytest() (changed bool) {
	p, t := &w.Playtest, w.Tab
	if !w.ShowsPlaytest() {
		if p.Pending() {
			p.setFiles(p.Files)
		}
		return false
	}
	before := p.Revision
	p.list(w.Levels(), t.Doc)
	var level PlayedLevel
	var wanted playtestSubject
	if i := slices.IndexFunc(p.Levels, func(l PlayedLevel) bool { return l.InFront }); i >= 0 {
		level = p.Levels[i]
		own := t.Replay
		if level.Row.Doc == t.Doc {
			own = level.Row.Replay
		}
		wanted = playtestSubject{level.Row, t.Stage().Intact(), t.Doc.State().Recording(own)}
	}
	// A drag lets each round finish, or none would.
	if wanted != p.studied && (!t.Dragging() || !p.Pending()) {
		w.study(wanted, level.Attempts)
	}
	return p.Revision != before
}

func (p *Playtest) list(f *folder.Folder, front *document.Document) {
	f.Update()
	listing := playtestListing{f, f.Revision, front}
	if listing == p.listed {
		return
	}
	attempts, unknown := folder.MatchRuns(p.Files, listLevels(f))
	p.listed, p.Levels, p.Unknown = listing, nil, unknown
	for i, row := range f.Rows {
		if len(attempts[i]) > 0 {
			p.Levels = append(p.Levels, PlayedLevel{row, attempts[i], row.IsIn(front)})
		}
	}
	p.Revision++
}

func (w *Workspace) study(wanted playtestSubject, attempts []playtest.Attempt) {
	p := &w.Playtest
	p.job.Stop()
	if wanted.row != p.studied.row {
		p.Study = nil
	}
	p.studied = wanted
	p.Revision++
	if wanted.row == nil {
		return
	}
	subject := playtest.Subject{Name: wanted.row.Name, Stage: wanted.stage, Designer: wanted.designer, Attempts: attempts}
	p.job = w.jobs.StartQuietly("Playing the runs", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		study, err := playtest.Analyse(ctx, subject)
		return func() { p.Study, p.Revision = study, p.Revision+1 }, err
	})
}

// WatchRun puts a run on the timeline, in place of the replay, until Esc.
func (w *Workspace) WatchRun(run *playtest.Outcome) {
	t, p := w.Tab, &w.Playtest
	t.LetGo()
	stage, level := t.Stage().Intact(), t.Level()
	p.opening.Stop()
	p.opening = t.Jobs.Start("Opening the run", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		takes, err := run.Replay(ctx, stage)
		return func() {
			t.Propose(tab.Proposal{
				Label: "Use the playtester's takes", Text: "Watching " + run.Name() + ".", Takes: takes, Level: level,
			})
		}, err
	})
	p.opening.WaitBriefly()
}

func (w *Workspace) playtestActions() []Action {
	p := &w.Playtest
	opened := func(*Tab) bool { return len(p.Files) > 0 }
	layer := func(id, label, help string, hidden *bool) Action {
		a := toggle(Action{ID: id, Label: label, Help: help, Enabled: opened}, hidden)
		a.Checked = func(*Tab) bool { return !*hidden }
		return a
	}
	choose := func(*Tab) {
		w.ChooseFile(host.FileRequest{
			Title: "Open runs", Folder: w.dialogFolder(), Extensions: []string{runs.Extension},
			Chosen: func(path string) { w.OpenAll(path) },
		})
	}
	forget := func(*Tab) {
		p.setFiles(nil)
		if w.Dock == PlaytestDock {
			w.Dock = NoDock
		}
	}
	return inMenu("Check/Playtests",
		Action{ID: "open-runs", Label: "Open runs…", Help: "A playtester's .runs file.", Run: choose},
		w.dockAction(Action{ID: "playtest", Label: "Show the runs", Enabled: opened}, PlaytestDock),
		layer("playtest-paths", "Paths", "Every run's path: green where it wins.", &p.HidePaths),
		layer("playtest-deaths", "Deaths", "A red heat map of where the played character dies.", &p.HideDeaths),
		layer("playtest-gave-up", "Gave up", "An amber heat map of where those who never won stopped.", &p.HideGaveUp),
		Action{ID: "close-runs", Label: "Close the runs", Enabled: opened, Run: forget},
	)
}
