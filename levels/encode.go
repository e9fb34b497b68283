package levels

import (
	"cmp"
	"errors"
	"fmt"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// Encode returns the bytes to save for a level, with all that can be kept of the file that it
// came from, which may be nil. It refuses a level that Load would not read again.
func Encode(level *sim.Level, source *File) (data []byte, err error) {
	if source != nil {
		data = source.patched(level)
	}
	if data == nil {
		data, err = FormatChecked(level)
	}
	if err == nil && len(data) > MaxFileBytes {
		err = errors.New("it would be larger than the limit of 16 MB")
	}
	if err != nil {
		return nil, fmt.Errorf("the level could not be opened again, so it is not saved: %w", err)
	}
	return data, nil
}

// FormatChecked is Format, unless Parse would refuse the result. It is far quicker than parsing.
func FormatChecked(level *sim.Level) ([]byte, error) {
	err := cmp.Or(checkValue(sim.LevelSize, sim.Value{Vec: level.Size}), Validate(level),
		checkScenery(level.Scenery), validateKinds(level.OwnKinds))
	for i, p := range sim.TuningProps {
		err = cmp.Or(err, checkValue(p, sim.Value{Number: level.Tuning[i]}))
	}
	if err != nil {
		return nil, err
	}
	text := Format(level)
	return text, textfile.Cause(yamldoc.CheckLimits(text, entityLimit))
}
