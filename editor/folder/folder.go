// Package folder keeps the levels of a project, of a plain folder or of the program itself, each with a picture
// and a verdict that follow every edit.
package folder

import (
	"cmp"
	"context"
	"image"
	"path/filepath"
	"slices"
	"sync/atomic"

	"retake/assets/images"
	"retake/editor/document"
	"retake/editor/jobs"
	"retake/levels"
	"retake/timeline/verify"
)

// Folder holds a document for each of its levels, which a tab of that level shares.
type Folder struct {
	// Root is empty for the shipped levels.
	Root string
	// Project is nil for a plain folder.
	Project  *document.Document
	Recovery document.Recovery
	Rows     []*Row
	// Revision changes with all that Rows show.
	Revision int
	// Outdated is to be set when files may have changed.
	Outdated bool
	// Redraws is to be raised when an image has changed.
	Redraws int

	// lastImages spares the thumbnails from reading the same files again on every edit.
	lastImages atomic.Pointer[images.Set]

	jobs  *jobs.Owner
	share Share
	// order is the project's list of levels that Rows follow.
	order   []string
	reading *jobs.Job
	round   round
	// strays are the replays that cannot be read, or whose level is missing.
	strays     []*verify.Result
	explaining *jobs.Job
}

// Share gives the open document of the same level, where there is one, for a document that has just been read.
type Share func(*document.Document) (*document.Document, *document.Replay)

// Row is a level with the replay beside it.
type Row struct {
	Level
	// Doc and Replay are nil until the level has been read, or where it cannot be.
	Doc    *document.Document
	Replay *document.Replay
	// Recovery keeps the edits of a level that has no tab.
	Recovery  document.Recovery
	Thumbnail *image.RGBA
	// others has a row for each further replay of the level, with the same Doc and no picture.
	others []*Row

	isOther bool
	readErr error
	// wanted is what the row is to show, and drawn what Thumbnail does.
	wanted, drawn subject
	checked       checked
	explained     explained
}

// New reads nothing until it is asked.
func New(owner *jobs.Owner, root string, project *document.Document, share Share) *Folder {
	return &Folder{Root: root, Project: project, Outdated: true, jobs: owner, share: share}
}

// NewShipped holds the levels that come with the program.
func NewShipped(owner *jobs.Owner, project *document.Document) *Folder {
	f := New(owner, "", project, func(d *document.Document) (*document.Document, *document.Replay) {
		return d, d.Replays()[0]
	})
	for _, level := range OfShipped(slices.Concat(levels.Campaign(), levels.Examples(), levels.Stress())) {
		f.Rows = append(f.Rows, &Row{Level: level})
	}
	return f
}

// Close stops the work in the background.
func (f *Folder) Close() {
	f.reading.Stop()
	f.round.job.Stop()
	f.explaining.Stop()
}

// Follow goes with files to where they have been moved. The level's move comes first.
func (f *Folder) Follow(moves []document.Move) {
	for _, row := range f.Rows {
		if row.Doc != nil {
			row.Doc.Follow(moves)
		}
		if row.Path == moves[0].From {
			row.Level = Level{Name: NameIn(f.Root, moves[0].To), Path: moves[0].To}
		}
	}
	f.Outdated = true
}

// Paths lists the folders in which a change matters.
func (f *Folder) Paths() []string {
	if f.Root == "" {
		return nil
	}
	paths := []string{f.Root}
	add := func(file string) {
		if folder := filepath.Dir(file); !slices.Contains(paths, folder) {
			paths = append(paths, folder)
		}
	}
	for _, row := range f.Rows {
		add(row.Path)
		for _, other := range row.others {
			add(other.Replay.Path())
		}
	}
	for _, stray := range f.strays {
		add(stray.File)
	}
	return paths
}

// RowOf returns the row that holds a document, or nil.
func (f *Folder) RowOf(doc *document.Document) *Row {
	for _, row := range f.Rows {
		if row.Doc == doc || f.Root == "" && row.IsIn(doc) {
			return row
		}
	}
	return nil
}

// Update follows the disk and the project's order, and starts to read the levels that are new.
func (f *Folder) Update() {
	for _, row := range f.Rows {
		// Saving under another name, or closing a tab, can take either away.
		if row.Doc != nil && (row.Doc.Path() != row.Path || !slices.Contains(row.Doc.Replays(), row.Replay)) {
			row.Doc, row.Replay, f.Outdated = nil, nil, true
		}
		f.pruneOthers(row)
	}
	p := f.Project.Defines()
	reordered := p != nil && !slices.Equal(p.Levels, f.order)
	if reordered {
		f.order = p.Levels
	}
	if !f.Outdated && !reordered {
		return
	}
	f.Outdated = false
	f.reading.Stop()
	if f.Root == "" {
		f.read()
		return
	}
	// A project's folder may hold all of a game's files.
	f.reading = f.jobs.StartQuietly("Listing the levels", func(context.Context, *jobs.Job) (func(), error) {
		found := LevelsIn(f.Root, p)
		return func() {
			f.list(found)
			f.read()
		}, nil
	})
	f.reading.WaitBriefly()
}

// ReadAll is Update that waits, for an edit of every level. It tells of those that cannot be read.
func (f *Folder) ReadAll() (unreadable []string) {
	f.Update()
	for f.reading.Running() { // The listing goes on to the reading.
		f.reading.Wait(jobs.Forever)
	}
	for _, row := range f.Rows {
		if row.Doc == nil {
			unreadable = append(unreadable, row.Name)
		}
	}
	return unreadable
}

// list keeps the row of a file that has gone while it has unsaved edits.
func (f *Folder) list(found []Level) {
	known := map[string]*Row{}
	for _, row := range f.Rows {
		known[row.Path] = row
	}
	var rows []*Row
	for _, level := range found {
		rows = append(rows, cmp.Or(known[level.Path], &Row{Level: level}))
		delete(known, level.Path)
	}
	for _, row := range f.Rows {
		if known[row.Path] != nil && row.Doc != nil && row.Doc.Edited() {
			rows = append(rows, row)
		}
	}
	f.Rows = rows
	f.Revision++
}

func (f *Folder) read() {
	var unread []*Row
	for _, row := range f.Rows {
		if row.Doc == nil {
			unread = append(unread, row)
		} else {
			row.Doc.RereadLater()
		}
	}
	sources := make([]Level, len(unread))
	for i, row := range unread {
		sources[i] = row.Level
	}
	readOthers := f.otherReader()
	f.reading = f.jobs.StartQuietly("Reading the levels", func(ctx context.Context, job *jobs.Job) (func(), error) {
		open := document.LevelOpener(f.jobs)
		for i := 0; i < len(unread) && ctx.Err() == nil; i++ {
			doc, err := f.open(sources[i], open)
			job.Post(func() { f.take(unread[i], doc, err) })
		}
		return readOthers(ctx, job), nil
	})
}

func (f *Folder) open(l Level, openFile func(string) (*document.Document, error)) (*document.Document, error) {
	if l.Path == "" {
		return document.Parse(f.jobs, l.Name, l.Shipped.Level, l.Shipped.Replay)
	}
	return openFile(l.Path)
}

func (f *Folder) take(row *Row, doc *document.Document, err error) {
	row.readErr = err
	if err == nil {
		doc.Project = f.Project
		row.Doc, row.Replay = f.share(doc)
	}
	f.Revision++
}
