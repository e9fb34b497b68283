package project

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"retake/levels"
)

// LevelPaths is LevelsIn for the project's folder on disk, with which each path begins.
func (p *Project) LevelPaths(folder string) []string {
	return pathsIn(folder, p.LevelsIn(os.DirFS(folder)))
}

// ListedPaths has the path of each level that the project lists, whether or not it is there.
func (p *Project) ListedPaths() []string { return pathsIn(p.Folder(), p.Levels) }

func pathsIn(folder string, names []string) []string {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = filepath.Join(folder, filepath.FromSlash(name))
	}
	return paths
}

// LevelsIn lists the levels among the project's files in the order of play: the listed ones, and then the others
// by name. It leaves out what is missing, hidden, no level, or in a project further down.
// A nil project lists none itself.
func (p *Project) LevelsIn(files fs.FS) (names []string) {
	listed := map[string]bool{}
	if p != nil {
		for _, name := range p.Levels {
			if whyNotALevel(files, name) == "" {
				names, listed[name] = append(names, name), true
			}
		}
	}
	// What cannot be read has no levels to list.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case name == ".":
		case entry.IsDir() && (entry.Name()[0] == '.' || holdsProject(files, name)):
			return fs.SkipDir
		case !listed[name] && isUnlistedLevel(files, name):
			names = append(names, name)
		}
		return nil
	})
	slices.Sort(names[len(listed):])
	return names
}

// LooseLevelsIn lists by name the levels of a folder that has no project, without those in its subfolders.
func LooseLevelsIn(files fs.FS) []string {
	names, _ := fs.Glob(files, "*") // It fails only for a bad pattern.
	return slices.DeleteFunc(names, func(name string) bool { return !isUnlistedLevel(files, name) })
}

func isUnlistedLevel(files fs.FS, name string) bool {
	return path.Base(name)[0] != '.' && levels.IsLevelPath(name) && levels.MayBeLevelIn(files, name)
}

func holdsProject(files fs.FS, folder string) bool {
	_, err := fs.Lstat(files, path.Join(folder, FileName))
	return err == nil
}

// whyNotALevel is empty for a file that the project may list.
func whyNotALevel(files fs.FS, name string) string {
	switch info, err := fs.Stat(files, name); {
	case err != nil:
		return "is missing"
	case !info.Mode().IsRegular() || !levels.IsLevelPath(name):
		return "is not a level file"
	}
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if holdsProject(files, folder) {
			return "belongs to the project in " + folder
		}
	}
	return ""
}
