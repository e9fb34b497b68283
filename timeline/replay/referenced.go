package replay

import (
	"errors"
	"regexp"

	"retake/levels/textfile"
)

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
