package game

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
)

var errNoLevel = errors.New("no level in this folder")

// Project is the levels of a game: those of a project or, without one, those of a single folder.
type Project struct {
	// Name is the one in the project's file, or empty.
	Name string
	// Levels holds their paths within the folder, with forward slashes, in the order of play.
	Levels []string

	// Where the files are on disk there is a folder, and otherwise there are files and maybe a definition.
	folder     string
	files      fs.FS
	definition *project.Project
}

// LoadProject lists a folder's levels, in the order of the project that is in or above it.
func LoadProject(folder string) (*Project, error) {
	absolute, err := textfile.AbsolutePath(folder)
	if err == nil {
		_, err = os.ReadDir(folder)
	}
	if err != nil {
		return nil, textfile.FileError(folder, err)
	}
	p := &Project{folder: folder}
	if file, found := project.FindFrom(absolute); found {
		definition, err := project.Load(file)
		if err != nil {
			return nil, err
		}
		p.Name = definition.Name
		for _, level := range definition.LevelPaths(definition.Folder()) {
			if inner, err := filepath.Rel(absolute, level); err == nil && filepath.IsLocal(inner) {
				p.Levels = append(p.Levels, filepath.ToSlash(inner))
			}
		}
	} else {
		p.Levels = levelsIn(os.DirFS(folder), nil)
	}
	if len(p.Levels) == 0 {
		return nil, textfile.FileError(folder, errNoLevel)
	}
	return p, nil
}

// LoadProjectFS is LoadProject for the top folder of an archive, or of files that are embedded.
func LoadProjectFS(files fs.FS) (*Project, error) {
	p := &Project{files: files}
	switch data, err := fs.ReadFile(files, project.FileName); {
	case err == nil:
		p.definition, err = project.Parse(project.FileName, data)
		if err != nil {
			return nil, err
		}
		p.Name = p.definition.Name
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	}
	p.Levels = levelsIn(files, p.definition)
	if len(p.Levels) == 0 {
		return nil, errNoLevel
	}
	return p, nil
}

// levelsIn follows project.Project.LevelPaths, which can only list a disk. With no project, it stays in the top folder.
func levelsIn(files fs.FS, definition *project.Project) (names []string) {
	var listed []string
	if definition != nil {
		listed = definition.Levels
	}
	// What cannot be read has no levels to list.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case name == ".":
		case entry.IsDir():
			_, noProject := fs.Stat(files, path.Join(name, project.FileName))
			if definition == nil || noProject == nil || entry.Name()[0] == '.' {
				return fs.SkipDir
			}
		case slices.Contains(listed, name), entry.Name()[0] != '.' && levels.IsLevelPath(name) && mayBeLevel(files, name):
			names = append(names, name)
		}
		return nil
	})
	// As a uint, the index of one that is not listed comes last.
	place := func(name string) uint { return uint(slices.Index(listed, name)) }
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b)) })
	return names
}

// mayBeLevel is also true of a file that cannot be read, so that starting it says why.
func mayBeLevel(files fs.FS, name string) bool {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := files.Open(name)
	if err != nil {
		return true
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, textfile.HeadBytes))
	return err != nil || levels.Resembles(head)
}

// Start starts one of Levels.
func (p *Project) Start(level string) (*Game, error) {
	if p.files == nil {
		return Load(filepath.Join(p.folder, filepath.FromSlash(level)))
	}
	data, err := fs.ReadFile(p.files, level)
	if err != nil {
		return nil, textfile.FileError(level, err)
	}
	return parse(level, data, p.definition.Shared())
}
