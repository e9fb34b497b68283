package levels

import (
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
