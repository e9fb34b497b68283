// Package document keeps a level and its replays: their files, their one undo history, and their recovery data.
package document

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"retake/editor/jobs"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline"
	"retake/timeline/replay"
)

// Document is a level with the replays that are open on it, or a project.
type Document struct {
	history
	// Untitled names the document until it has a file.
	Untitled string

	// Project is the document of the project that the level belongs to, or nil.
	Project *Document
	// Preview stands in for a project's content during a drag.
	Preview *project.Project

	// level is the project file in a project's document.
	level   file[levelVersion]
	applied applied
	replays []*Replay
	// conflict is set while files have changed both on disk and here, until the user chooses.
	conflict bool
	// entangled is set by a step that changed other documents too, until the next save.
	entangled bool

	jobs *jobs.Owner
	// At most one of these is running.
	reading, writing *jobs.Job
	// afterReading outlasts a reading that is started over.
	afterReading func()
}

// Replay is one of a document's replay files, which need not exist yet. State.Recording gives its content.
type Replay struct {
	file[replayVersion]
	// opened is its content in the states from before its first change.
	opened replayVersion
	// Unopened is set while no tab shows it. Saving then leaves its file alone, unless it has been edited.
	Unopened bool
}

// New returns a document with no file and no takes. It counts as saved, since nothing would be lost.
func New(owner *jobs.Owner, name string, level *sim.Level) *Document {
	return newDocument(owner, name, file[levelVersion]{saved: levelVersion{level: level}},
		newReplay(file[replayVersion]{}))
}

func newDocument(owner *jobs.Owner, name string, level file[levelVersion], replays ...*Replay) *Document {
	first := Step{State: State{levelVersion: level.saved}}
	return &Document{
		history: history{steps: []Step{first}}, Untitled: name, level: level, replays: replays, jobs: owner,
	}
}

func newReplay(f file[replayVersion]) *Replay {
	f.settleOnTheirs()
	f.saved.recording = cmp.Or(f.saved.recording, &timeline.Recording{})
	return &Replay{file: f, opened: f.saved}
}

// Parse returns a document with no file, from the bytes of a level and, unless nil, of a replay.
func Parse(owner *jobs.Owner, name string, levelData, replayData []byte) (*Document, error) {
	level, err := parseLevel(name, levelData)
	var takes replayVersion
	if err == nil && replayData != nil {
		takes, err = parseReplay(name+replay.Extension, replayData)
	}
	return newDocument(owner, name, file[levelVersion]{saved: level}, newReplay(file[replayVersion]{saved: takes})), err
}

// Open reads a level with the replay beside it, or a replay with its level. It may run on any goroutine.
// A replay whose level is missing gives a document with no file, which holds the replay's own copy.
func Open(owner *jobs.Owner, path string) (*Document, error) {
	if !replay.IsReplayPath(path) {
		return OpenPair(owner, path, replay.PathBeside(path))
	}
	takes := openFile(path, replayFormat)
	if takes.err != nil {
		return nil, takes.err
	}
	source := takes.theirs.source
	levelPath, err := source.FindLevel()
	if errors.Is(err, replay.ErrNoLevel) {
		ownCopy := file[levelVersion]{saved: levelVersion{level: source.Recording.Origin.Level}}
		return newDocument(owner, textfile.Stem(path), ownCopy, newReplay(file[replayVersion]{saved: *takes.theirs})), nil
	}
	level, err := loadLevel(loader, levelPath)
	return newDocument(owner, "", level, newReplay(takes)), err
}

// OpenPair is Open for any level and replay. A replay that cannot be read is no error, but a Trouble.
func OpenPair(owner *jobs.Owner, levelPath, replayPath string) (*Document, error) {
	return openPair(loader, owner, levelPath, replayPath)
}

// LevelOpener returns Open for many levels, on one goroutine. It reads each project file only once.
func LevelOpener(owner *jobs.Owner) func(path string) (*Document, error) {
	sharing, loads := loader, map[string]func() (*project.Project, error){}
	sharing.Open = func(path string) (*project.Project, error) {
		if loads[path] == nil {
			loads[path] = sync.OnceValues(func() (*project.Project, error) { return project.Load(path) })
		}
		return loads[path]()
	}
	return func(path string) (*Document, error) { return openPair(sharing, owner, path, replay.PathBeside(path)) }
}

func openPair(loader project.Loader, owner *jobs.Owner, levelPath, replayPath string) (*Document, error) {
	var takes file[replayVersion]
	var both parallel.Group // Each is half the wait for a large level.
	both.Go(func() { takes = openFile(replayPath, replayFormat) })
	level, err := loadLevel(loader, levelPath)
	both.Wait()
	return newDocument(owner, "", level, newReplay(takes)), err
}

func loadLevel(loader project.Loader, path string) (file[levelVersion], error) {
	loaded, err := versionIn(loader.Load(path))
	if err != nil {
		return file[levelVersion]{}, err
	}
	return file[levelVersion]{path: path, data: loaded.source.Data, saved: loaded}, nil
}

// Replays is empty only for a project.
func (d *Document) Replays() []*Replay { return d.replays }

// Add takes in a replay of the same level file, unless the document has that already. It returns the one that it holds.
func (d *Document) Add(r *Replay) *Replay {
	for _, known := range d.replays {
		if known == r || textfile.SamePath(known.path, r.path) {
			return known
		}
	}
	d.replays = append(d.replays, r)
	return r
}

// Remove closes one of several replays.
func (d *Document) Remove(r *Replay) {
	d.replays = slices.DeleteFunc(slices.Clone(d.replays), func(other *Replay) bool { return other == r })
}

// Split moves one of several replays to a document of its own, with the same level and history.
func (d *Document) Split(r *Replay) *Document {
	d.Remove(r)
	split := newDocument(d.jobs, d.Untitled, d.level, r)
	split.Project, split.history = d.Project, history{steps: slices.Clone(d.steps), place: d.place}
	for i := range split.steps {
		split.steps[i].together = []*Document{split}
	}
	return split
}

// Path is the level's file, or empty.
func (d *Document) Path() string { return d.level.path }

// Path is the replay's file, or empty.
func (r *Replay) Path() string { return r.path }

// Name is the file's name, or what stands for it.
func (d *Document) Name() string {
	if d.Path() == "" {
		return d.Untitled
	}
	return filepath.Base(d.Path())
}

// MarkUnsaved is for a new document whose content would be a loss.
func (d *Document) MarkUnsaved() { d.level.saved = levelVersion{} }

// LevelUnsaved follows from the place in history, so undoing back to the saved state clears it.
func (d *Document) LevelUnsaved() bool {
	return d.State().levelVersion != d.level.saved || d.level.err != nil
}

// ReplayUnsaved is LevelUnsaved for a replay.
func (d *Document) ReplayUnsaved(r *Replay) bool {
	mine := d.State().version(r)
	return mine.recording != r.saved.recording || r.err != nil && mine.hasContent()
}

// Edited reports whether the history has changes that no file has. A file that has only gone is none.
func (d *Document) Edited() bool {
	return d.State().levelVersion != d.level.saved || slices.ContainsFunc(d.replays, d.ReplayEdited)
}

// Entangled reports whether the document has unsaved changes that belong with those of others, as after
// renaming a kind. Saving only some of them would leave files that do not fit each other.
func (d *Document) Entangled() bool { return d.entangled && d.Edited() }

// Discard goes back to what is saved of some replays, and perhaps of the level, as one more step.
func (d *Document) Discard(level bool, replays ...*Replay) {
	state := d.State()
	if level && d.Path() != "" {
		state.levelVersion = d.level.saved
	}
	for _, r := range replays {
		state = state.withVersion(r, r.saved)
	}
	d.Commit(Step{Label: "Discard changes", State: state})
}

// OpenListed reads a replay that was found in a folder, and gives the path of its level. It may run on any goroutine.
func OpenListed(path string) (r *Replay, levelPath string, err error) {
	takes := openFile(path, replayFormat)
	if takes.err != nil {
		return nil, "", takes.err
	}
	levelPath, err = takes.theirs.source.FindLevel()
	r = newReplay(takes)
	r.Unopened = true
	return r, levelPath, err
}

// ReplayEdited is Edited for one replay.
func (d *Document) ReplayEdited(r *Replay) bool { return d.State().Recording(r) != r.saved.recording }

// Missing reports whether the replay's file was not there when it was last read.
func (r *Replay) Missing() bool { return r.missing() }
