package game

import (
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
)

// source is where a level came from. Only one that was read from disk has a path, which is absolute.
type source struct{ name, path string }

// Load starts the level in a file, with the project that is in or above its folder.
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

// Parse starts a level that needs no project from its bytes. Any level's exported JSON is such a one.
// Errors and replays call it by that name.
func Parse(name string, data []byte) (*Game, error) { return parse(name, data, nil) }

func parse(name string, data []byte, shared *sim.Shared) (*Game, error) {
	if len(data) > levels.MaxFileBytes {
		return nil, textfile.Position{File: name}.Errorf("a level is at most %d MB", levels.MaxFileBytes/textfile.Megabyte)
	}
	file, err := levels.Options{Shared: shared}.Parse(textfile.Position{File: name}, data)
	if err != nil {
		return nil, err
	}
	return New(name, file.Level)
}
