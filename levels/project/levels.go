package project

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
)

// LevelPaths lists the project's levels in the order of play: the listed ones, and then by name the others in
// and below its folder. It leaves out what is missing, hidden, no level, or in a project further down.
// Each path begins with folder, which is the project's. A nil project lists none itself.
func (p *Project) LevelPaths(folder string) (paths []string) {
	listed := map[string]bool{}
	if p != nil {
		for _, stated := range p.Levels {
			if path := filepath.Join(folder, filepath.FromSlash(stated)); whyNotALevel(folder, path) == "" {
				paths, listed[path] = append(paths, path), true
			}
		}
	}
	var others []string
	// What cannot be read has no levels to list.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, _ error) error {
		path := filepath.Join(folder, filepath.FromSlash(name))
		switch {
		case name == ".":
		case entry.IsDir() && (entry.Name()[0] == '.' || levels.HoldsProject(path)):
			return fs.SkipDir
		case entry.Name()[0] != '.' && !listed[path] && levels.IsLevelPath(path) && levels.MayBeLevel(path):
			others = append(others, name)
		}
		return nil
	})
	slices.Sort(others)
	for _, name := range others {
		paths = append(paths, filepath.Join(folder, filepath.FromSlash(name)))
	}
	return paths
}

// whyNotALevel is empty for a file that may be listed by the project in folder.
func whyNotALevel(folder, path string) string {
	info, err := os.Stat(path)
	nearest, _ := FindFrom(filepath.Dir(path))
	inner, _ := filepath.Rel(folder, filepath.Dir(nearest))
	switch {
	case err != nil:
		return "is missing"
	case !info.Mode().IsRegular() || !levels.IsLevelPath(path):
		return "is not a level file"
	case nearest != "" && inner != "." && !strings.HasPrefix(inner, ".."):
		return "belongs to the project in " + filepath.ToSlash(inner)
	}
	return ""
}

// Problems lists what is wrong with the files that the project names.
func (p *Project) Problems() (problems []*textfile.Error) {
	for _, stated := range p.Levels {
		path := filepath.Join(p.Folder(), filepath.FromSlash(stated))
		why := whyNotALevel(p.Folder(), path)
		if why == "" && !levels.MayBeLevel(path) {
			why = "is not a level: it has neither `size` nor `entities`"
		}
		if why != "" {
			err := fmt.Errorf("the listed level %q %s", stated, why)
			problems = append(problems, &textfile.Error{Position: p.positionOf(stated), Err: err})
		}
	}
	return problems
}

func (p *Project) positionOf(level string) textfile.Position {
	if p.source != nil {
		if i := slices.Index(p.source.read.Levels, level); i >= 0 {
			return p.source.places[i]
		}
	}
	return textfile.Position{File: p.Path, Line: 1, Column: 1}
}
