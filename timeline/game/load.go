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

// source is where a level came from. Only one that was read from disk has a path, which is absolute.
type source struct{ name, path string }

// Load starts the level in a file.
func Load(path string) (*Game, error) {
	file, err := project.Loader{}.Load(path)
	if err != nil {
		return nil, err
	}
	g, err := New(path, file.Level)
	if err != nil {
		return nil, err
	}
	g.source.path, err = textfile.AbsolutePath(path)
	return g, err
}

// Parse starts a level from the bytes of its file, or of its exported JSON. Errors and replays call it by that name.
func Parse(name string, data []byte) (*Game, error) {
	if len(data) > levels.MaxFileBytes {
		return nil, textfile.Position{File: name}.Errorf("a level is at most %d MB", levels.MaxFileBytes/textfile.Megabyte)
	}
	file, err := levels.Parse(textfile.Position{File: name}, data)
	if err != nil {
		return nil, err
	}
	return New(name, file.Level)
}

// Project is the levels of a game.
type Project struct {
	// Levels holds their paths within the project, with forward slashes, in the order of play.
	Levels []string

	files fs.FS
	// folder is empty unless the files are on disk.
	folder string
}

// LoadProject lists the levels of a folder.
func LoadProject(folder string) (*Project, error) {
	p, err := LoadProjectFS(os.DirFS(folder))
	if err != nil {
		return nil, textfile.FileError(folder, err)
	}
	p.folder = folder
	return p, nil
}

// LoadProjectFS is LoadProject for the top folder of an archive, or of files that are embedded.
func LoadProjectFS(files fs.FS) (*Project, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, err
	}
	p := &Project{files: files}
	for _, entry := range entries {
		if name := entry.Name(); levels.IsLevelPath(name) && !entry.IsDir() && name[0] != '.' {
			p.Levels = append(p.Levels, name)
		}
	}
	if len(p.Levels) == 0 {
		return nil, errors.New("no level in this folder")
	}
	return p, nil
}

// Start starts one of Levels.
func (p *Project) Start(level string) (*Game, error) {
	if p.folder != "" {
		return Load(filepath.Join(p.folder, filepath.FromSlash(level)))
	}
	data, err := fs.ReadFile(p.files, level)
	if err != nil {
		return nil, textfile.FileError(level, err)
	}
	return Parse(level, data)
}
