// Package replay reads and writes replay files.
package replay

import (
	"errors"
	"regexp"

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

var replayMark = regexp.MustCompile(`(?im)^(goal_tick|takes|recorded)\s*:|^rules\s*:\s*\d`)

// ErrOtherFile is the cause where LoadReferenced finds a file of another kind.
var ErrOtherFile = errors.New("this is not a replay: it has neither `takes` nor `recorded`")

// Resembles reports whether a file is meant to be a replay, even one that cannot be read.
func Resembles(data []byte) bool { return textfile.HeadMatches(data, replayMark) }

// LoadReferenced is Load for a replay that was found in a folder or beside a level. A link can make
// that any file on the machine, so its errors quote nothing from one that is not a replay.
func LoadReferenced(path string) (*File, error) {
	data, err := textfile.ReadReferenced(path, "a replay", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	file, err := Parse(path, data)
	if err != nil && len(data) > 0 && !Resembles(data) {
		return nil, textfile.Position{File: path}.Errorf("%w", ErrOtherFile)
	}
	return file, err
}

// Save writes the file atomically.
func (f *File) Save() error {
	data, err := f.Encode()
	if err != nil {
		return err
	}
	return textfile.Write(textfile.Content{Path: f.Path, Data: data})
}
