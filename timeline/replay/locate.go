package replay

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline"
)

// New returns a replay to be written to path, for the level file at levelPath.
func New(path, levelPath string, recording *timeline.Recording) *File {
	return &File{Path: path, LevelPath: LevelPathFor(path, levelPath), Recording: recording}
}

// LevelPathFor is how the replay at path names the level file at levelPath.
func LevelPathFor(path, levelPath string) string {
	relative := physical(levelPath)
	// Only another Windows drive has no relative path.
	if shorter, err := filepath.Rel(filepath.Dir(physical(realFile(path))), relative); err == nil {
		relative = shorter
	}
	return filepath.ToSlash(relative)
}

// realFile follows a path that is itself a link.
func realFile(path string) string {
	if !textfile.IsLink(path) {
		return path
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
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

// ErrNoLevel is the cause where a replay's level file cannot be found.
var ErrNoLevel = errors.New("its level is missing")

// FindLevel returns the path of the level file that the replay plays on: that of its
// own name beside it, so that a pair of files can be copied or renamed, or else the one that it names.
func (f *File) FindLevel() (string, error) {
	target, stated := realFile(f.Path), f.statedLevel()
	var candidates []string
	for _, path := range slices.Compact([]string{f.Path, target}) {
		stem := strings.TrimSuffix(path, filepath.Ext(path))
		if strings.TrimSuffix(stated, filepath.Ext(stated)) == filepath.Clean(stem) {
			candidates = append(candidates, stated)
		}
		for _, extension := range levels.Extensions {
			candidates = append(candidates, stem+extension, stem+strings.ToUpper(extension))
		}
	}
	for _, path := range append(candidates, stated) {
		// A level that is there but cannot be read must be an error, and never be passed over.
		if _, err := os.Lstat(path); path != "" && !errors.Is(err, fs.ErrNotExist) {
			return path, nil
		}
	}
	sought := slices.Compact([]string{candidates[0], cmp.Or(stated, candidates[0])})
	return "", textfile.Position{File: f.Path}.Errorf("%w: there is no %s", ErrNoLevel, strings.Join(sought, " or "))
}

// statedLevel is where LevelPath leads from the real file, or empty.
func (f *File) statedLevel() string {
	switch path := textfile.NativePath(f.LevelPath); {
	case path == "" || filepath.IsAbs(path):
		return path
	case filepath.IsLocal(path):
		return filepath.Join(filepath.Dir(realFile(f.Path)), path)
	default:
		return filepath.Join(filepath.Dir(physical(realFile(f.Path))), path)
	}
}

// PassedOver returns the level file that the replay names, where that exists but is not the one that was found.
func (f *File) PassedOver(found string) (path string, passedOver bool) {
	path = f.statedLevel()
	named, err := os.Stat(path)
	if err != nil {
		return "", false
	}
	used, err := os.Stat(found)
	return path, err == nil && !os.SameFile(named, used)
}
