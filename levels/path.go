package levels

import (
	"path/filepath"
	"slices"
	"strings"
)

// Extensions end the names of level files. New ones get the first.
var Extensions = []string{".yaml", ".yml"}

// IsLevelPath goes by the extension, in any letter case.
func IsLevelPath(path string) bool {
	return slices.Contains(Extensions, strings.ToLower(filepath.Ext(path)))
}
