package levels

import "retake/levels/textfile"

// Extensions end the names of level files. New ones get the first.
var Extensions = []string{".yaml", ".yml"}

// IsLevelPath goes by the extension, in any letter case.
func IsLevelPath(path string) bool { return textfile.HasExtension(path, Extensions...) }
