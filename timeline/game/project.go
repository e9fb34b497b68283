package game

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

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
	if file, found := levels.FindProjectFrom(absolute); found {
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
		p.Levels = project.LooseLevelsIn(os.DirFS(folder))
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
		p.Name, p.Levels = p.definition.Name, p.definition.LevelsIn(files)
	case errors.Is(err, fs.ErrNotExist):
		p.Levels = project.LooseLevelsIn(files)
	default:
		return nil, err
	}
	if len(p.Levels) == 0 {
		return nil, errNoLevel
	}
	return p, nil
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
