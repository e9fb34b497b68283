package document

import (
	"cmp"
	"path/filepath"

	"retake/editor/jobs"
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
)

// OpenProject reads a project file, which is a document with no replay. One that cannot be read is no
// error but a Trouble, and defines nothing until it is mended, so that its levels still open.
func OpenProject(owner *jobs.Owner, path string) *Document {
	f := openFile(path, levelFormat)
	if !f.settleOnTheirs() {
		f.saved.project = project.New(filepath.Dir(path), "")
	}
	return newDocument(owner, "", f)
}

// ShippedProject is that of the levels that come with the program. It has no file.
func ShippedProject(owner *jobs.Owner) *Document {
	shipped, _ := project.Parse("", levels.ShippedProject()) // A test reads it.
	return newDocument(owner, project.FileName, file[levelVersion]{saved: levelVersion{project: shipped}})
}

// Defines is the content of a project's document, with any Preview. A nil document defines nothing.
func (d *Document) Defines() *project.Project {
	if d == nil {
		return nil
	}
	return cmp.Or(d.Preview, d.State().project)
}

// applied remembers a level under a project.
type applied struct {
	own, level *sim.Level
	project    *project.Project
}

// Level is the level with what its project gives it. A project has none.
func (d *Document) Level() *sim.Level {
	own, p := d.State().level, d.Project.Defines()
	if own != nil && (own != d.applied.own || p != d.applied.project) {
		d.applied = applied{own, p.Apply(own), p}
	}
	return d.applied.level
}

// StandAlone gives the level what it has from its project, for a life outside that. It is a step, unless the
// level has nothing from it, or has entities that cannot be read, which must not be lost.
func (d *Document) StandAlone() {
	level := d.Level()
	if alone := level.Standalone(); level.FirstPlaceholder() == nil && !alone.StatesTheSame(level) {
		d.Commit(Step{Label: "Take over the project's tuning and kinds", State: d.State().WithLevel(alone)})
	}
}
