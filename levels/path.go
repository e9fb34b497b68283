package levels

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"retake/levels/textfile"
)

const (
	// ProjectFileName is the name of the file that the levels in and below its folder share.
	ProjectFileName = "retake-project.yaml"
	// MappingFileName is the name of the file that says how the maps beside it are imported.
	MappingFileName = "retake-import.yaml"
)

// Extensions end the names of level files. New ones get the first.
var Extensions = []string{".yaml", ".yml"}

// IsLevelPath goes by the extension, in any letter case. A project's file and a mapping are no levels.
func IsLevelPath(path string) bool {
	return textfile.HasExtension(path, Extensions...) && !IsProjectPath(path) && !IsMappingPath(path)
}

// IsMappingPath goes by the name, in any letter case.
func IsMappingPath(path string) bool { return strings.EqualFold(filepath.Base(path), MappingFileName) }

// IsProjectPath goes by the name, in any letter case.
func IsProjectPath(path string) bool { return strings.EqualFold(filepath.Base(path), ProjectFileName) }

// FindProject returns the path of the nearest project file in or above a level's folder. The level need not exist.
// Where there is none on that path, and it leads through a link, the real place is tried.
func FindProject(levelPath string) (path string, found bool) {
	path, found = FindProjectFrom(filepath.Dir(levelPath))
	if target, err := filepath.EvalSymlinks(levelPath); !found && err == nil {
		return FindProjectFrom(filepath.Dir(target))
	}
	return path, found
}

// FindProjectFrom is FindProject for a folder.
func FindProjectFrom(folder string) (path string, found bool) {
	absolute, err := filepath.Abs(folder)
	for err == nil {
		if HoldsProject(folder) {
			return filepath.Join(folder, ProjectFileName), true
		}
		if absolute == filepath.Dir(absolute) {
			break
		}
		folder, absolute = filepath.Join(folder, ".."), filepath.Dir(absolute)
	}
	return "", false
}

// HoldsProject is also true of a file that cannot be read, which must be an error and never be passed over.
func HoldsProject(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, ProjectFileName))
	return err == nil || !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) && isFolder(folder)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
