// Package replay reads and writes replay files.
package replay

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

const (
	// FormatVersion is the newest replay format.
	FormatVersion = 1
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
}

// New returns a replay to be written to path, for the level file at levelPath.
func New(path, levelPath string, recording *timeline.Recording) *File {
	relative := physical(levelPath)
	// Only another Windows drive has no relative path.
	if shorter, err := filepath.Rel(filepath.Dir(physical(path)), relative); err == nil {
		relative = shorter
	}
	return &File{Path: path, LevelPath: filepath.ToSlash(relative), Recording: recording}
}

// physical resolves the folder's links, since ".." leads out of where a folder really is.
func physical(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

// IsReplayPath goes by the extension, in any letter case.
func IsReplayPath(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// PathBeside returns the path of the replay that opens with a level.
func PathBeside(levelPath string) string {
	return strings.TrimSuffix(levelPath, filepath.Ext(levelPath)) + Extension
}

// Load reads a replay file. Its errors are *textfile.Error.
func Load(path string) (*File, error) {
	data, err := textfile.Read(path, "a replay", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Save writes the file atomically.
func (f *File) Save() error { return textfile.Write(textfile.Content{Path: f.Path, Data: f.Format()}) }

// LevelFilePath is where the replay's level should be.
func (f *File) LevelFilePath() string {
	path := textfile.NativePath(f.LevelPath)
	switch {
	case filepath.IsAbs(path):
		return path
	case filepath.IsLocal(path):
		return filepath.Join(filepath.Dir(f.Path), path)
	}
	return filepath.Join(filepath.Dir(physical(f.Path)), path)
}

// LoadLevel returns the level that the replay plays on: its level file as that
// is now or, where the file is missing, its own copy.
func (f *File) LoadLevel() (level *sim.Level, ownCopy bool, err error) {
	if f.LevelPath == "" {
		return f.Recording.Origin.Level, true, nil
	}
	file, err := levels.Load(f.LevelFilePath())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return f.Recording.Origin.Level, true, nil
	case err != nil:
		return nil, false, err
	}
	return file.Level, false, nil
}
