// Package replay reads and writes replay files.
package replay

import (
	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline"
)

const (
	// FormatVersion is the newest replay format.
	FormatVersion = 2
	// Extension ends a replay's name.
	Extension = ".replay"
	// MaxFileBytes is the limit of a replay file, and of its positions once unpacked.
	MaxFileBytes = 256 * textfile.Megabyte
)

// File is a replay file.
type File struct {
	Path string
	// LevelPath is relative to the replay, with forward slashes.
	LevelPath string
	Recording *timeline.Recording

	// source is nil for a replay that was not read. A copy with another Recording is saved as a change to it.
	source *source
}

// Load reads a replay file. Its errors are *textfile.Error.
func Load(path string) (*File, error) {
	if levels.IsProjectPath(path) {
		return nil, textfile.Position{File: path}.Errorf("this is a project, not a replay; name its folder")
	}
	data, err := textfile.Read(path, "a replay", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Save writes the file atomically.
func (f *File) Save() error {
	data, err := f.Encode()
	if err != nil {
		return err
	}
	return textfile.Write(textfile.Content{Path: f.Path, Data: data})
}
