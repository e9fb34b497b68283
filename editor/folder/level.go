package folder

import (
	"os"
	"path/filepath"
	"strings"

	"retake/editor/document"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
)

// Level is either at Path or Shipped.
type Level struct {
	Name    string
	Path    string
	Shipped levels.Shipped
}

// OfShipped lists levels that come with the program.
func OfShipped(all []levels.Shipped) []Level {
	list := make([]Level, len(all))
	for i, shipped := range all {
		list[i] = Level{Name: shipped.Name, Shipped: shipped}
	}
	return list
}

// LevelsIn lists a project's levels in their order of play or, without one, a folder's by name.
// A folder that has gone has none.
func LevelsIn(root string, p *project.Project) (list []Level) {
	for _, path := range levelPaths(root, p) {
		list = append(list, Level{Name: NameIn(root, path), Path: path})
	}
	return list
}

func levelPaths(root string, p *project.Project) (paths []string) {
	if p != nil {
		return p.LevelPaths(root)
	}
	for _, name := range project.LooseLevelsIn(os.DirFS(root)) {
		paths = append(paths, filepath.Join(root, name))
	}
	return paths
}

// NameIn is as in "caves/deep".
func NameIn(root, path string) string {
	relative, _ := filepath.Rel(root, path) // Both are absolute, and one is in the other.
	return filepath.ToSlash(strings.TrimSuffix(relative, filepath.Ext(path)))
}

// IsIn reports whether a document is this level, or a copy of this shipped one.
func (l Level) IsIn(doc *document.Document) bool {
	return textfile.SamePath(l.Path, doc.Path()) && (l.Path != "" || l.Name == doc.Untitled)
}

// Load reads the level, as it plays.
func (l Level) Load() (*sim.Level, error) {
	if l.Path == "" {
		doc, err := document.Parse(nil, l.Name, l.Shipped.Level, nil)
		doc.Project = document.ShippedProject(nil)
		return doc.Level(), err
	}
	loaded, err := project.Loader{Referenced: true}.Load(l.Path)
	if err != nil {
		return nil, err
	}
	return loaded.Level, nil
}
