package project

import (
	"cmp"
	"errors"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
)

// Loader is how every level in a folder is read: together with its project. Its zero value is for a command.
type Loader struct {
	// Referenced is for a path that the user did not name. See levels.Options.LoadReferenced.
	Referenced bool
	// Lenient is for the editor. A project that cannot be read and a kind that is missing are
	// no errors, but give placeholders and a Warning. Saving the level loses nothing.
	Lenient bool
	// Open stands in for Load, for a caller that has projects open. Levels that are read
	// with one Project share its kinds, which is what makes its Apply quick.
	Open func(path string) (*Project, error)
}

// Level is a level's file, with its project.
type Level struct {
	*levels.File
	// Project is nil where there is none, or where it cannot be read.
	Project *Project
	// Warning is what a Loader that is not lenient would have failed with. No verdict on such a level counts.
	Warning error
}

// Load reads a level file. Its errors are *textfile.Error.
func (l Loader) Load(path string) (*Level, error) {
	return l.with(path, func(o levels.Options) (*levels.File, error) {
		if l.Referenced {
			return o.LoadReferenced(path)
		}
		return o.Load(path)
	})
}

// Parse is Load for bytes that have been read from path, or that are to be saved there.
func (l Loader) Parse(path string, data []byte) (*Level, error) {
	return l.with(path, func(o levels.Options) (*levels.File, error) {
		return o.Parse(textfile.Position{File: path}, data)
	})
}

func (l Loader) with(path string, read func(levels.Options) (*levels.File, error)) (*Level, error) {
	if levels.IsProjectPath(path) {
		return nil, textfile.Position{File: path}.Errorf("this is a project, not a level")
	}
	var level Level
	projectPath, found := levels.FindProject(path)
	if found && l.Open != nil {
		level.Project, level.Warning = l.Open(projectPath)
	} else if found {
		level.Project, level.Warning = Load(projectPath)
	}
	if level.Warning != nil && !l.Lenient {
		return nil, level.Warning
	}
	file, err := read(levels.Options{Shared: level.Project.Shared(), Placeholders: l.Lenient})
	if err != nil {
		return nil, explained(err, found)
	}
	level.File, level.Warning = file, cmp.Or(level.Warning, explained(file.Unresolved, found))
	return &level, nil
}

// explained names a missing project as the likely cause of an unknown kind or material.
func explained(err error, hasProject bool) error {
	const cause = "no " + FileName + " is in or above the level's folder"
	unknown, isUnknown := errors.AsType[*levels.UnknownKindError](err)
	switch placed, isPlaced := errors.AsType[*textfile.Error](err); {
	case hasProject || !isPlaced:
	case errors.Is(err, levels.ErrNoMaterial):
		return placed.Errorf("%w; %s", placed.Err, cause)
	case isUnknown && strings.HasSuffix(unknown.Advice, "?"):
		return placed.Errorf("%w If it is a project's kind: %s", placed.Err, cause)
	case isUnknown:
		return placed.Errorf("unknown kind %q, and %s%s", unknown.Name, cause, unknown.Advice)
	}
	return err
}
