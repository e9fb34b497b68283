package levels

import (
	"errors"
	"io/fs"
	"regexp"

	"retake/levels/textfile"
)

var levelMark = regexp.MustCompile(`(?im)^entities\s*:|(^|[{,])\s*["']?size["']?\s*:\s*\[`)

// Resembles reports whether a file is meant to be a level, even one that cannot be read.
func Resembles(data []byte) bool { return textfile.HeadMatches(data, levelMark) }

// MayBeLevel reports whether a file Resembles a level, or cannot be read to tell.
func MayBeLevel(path string) bool { return MayBeLevelIn(textfile.Disk{}, path) }

// MayBeLevelIn is MayBeLevel for one of some files.
func MayBeLevelIn(files fs.FS, name string) bool {
	head, err := textfile.ReadHeadIn(files, name)
	return Resembles(head) || errors.Is(err, fs.ErrPermission)
}

// LoadReferenced is Load for a level that another file names, or that was found in a folder. That
// could be any file on the machine, so its errors quote nothing from one that is not a level.
func (o Options) LoadReferenced(path string) (*File, error) {
	data, err := textfile.ReadReferenced(path, "a level file", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	origin := textfile.Position{File: path}
	file, err := o.Parse(origin, data)
	if err != nil && len(data) > 0 && !Resembles(data) {
		return nil, origin.Errorf("this is not a level: it has neither `size` nor `entities`")
	}
	return file, err
}

// IsOtherFile reports whether a file that was found in a folder is something else, and not just a broken level.
func IsOtherFile(path string) bool {
	data, err := textfile.ReadReferenced(path, "a level file", MaxFileBytes)
	if err != nil || len(data) == 0 || Resembles(data) {
		return false
	}
	_, err = Parse(textfile.Position{File: path}, data)
	return err != nil
}
