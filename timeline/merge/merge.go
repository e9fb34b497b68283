// Package merge joins two versions of a replay: by take and by bookmark, and with one recording that suits both.
package merge

import (
	"errors"

	"retake/levels/merge"
	"retake/timeline"
	"retake/timeline/replay"
)

type recordings = merge.Versions[*timeline.Recording]

// Replays merges a replay. The base is nil where both sides have added it.
// The two results share their recorded data, which suits ours, so that a conflict holds only readable lines.
func Replays(files merge.Versions[*replay.File]) (merge.Result, error) {
	var result merge.Result
	outline, err := mergeOutlines(files)
	if err != nil {
		return result, err
	}
	if files.Base == nil {
		files.Base = &replay.File{Recording: &timeline.Recording{}}
	}
	v := merge.Map(files, func(f *replay.File) *timeline.Recording { return f.Recording })
	editable := [...]*timeline.Recording{mergeEditable(v, merge.Ours), mergeEditable(v, merge.Theirs)}
	recorded, notes := mergeRecorded(v, editable[merge.Ours])
	levelPaths := merge.Map(files, func(f *replay.File) string { return f.LevelPath })
	for _, side := range [...]merge.Side{merge.Ours, merge.Theirs} {
		file := &replay.File{
			Path: files.Ours.Path, LevelPath: merge.Pick(levelPaths, side),
			Recording: withEditable(recorded, editable[side]),
		}
		file, err = file.WithOutline(outline)
		if err == nil {
			result.Favouring[side], err = file.Encode()
		}
		if err != nil {
			return result, err
		}
	}
	result.Notes = notes
	if ours, theirs := editable[merge.Ours].Cast(), editable[merge.Theirs].Cast(); !ours.Equal(&theirs) {
		result.Notes = append(result.Notes, "both sides changed the same take; whichever you keep, the other is "+
			"under `alternatives`. Then run `retake-cli verify`, and `accept` if it plays as it should")
	}
	return result, nil
}

// mergeOutlines returns a text with the comments of both sides.
func mergeOutlines(files merge.Versions[*replay.File]) ([]byte, error) {
	var errs []error
	outlines := merge.Map(files, func(f *replay.File) []byte {
		if f == nil {
			return nil
		}
		outline, err := f.Outline()
		errs = append(errs, err)
		return outline
	})
	result, err := merge.YAML(outlines, merge.Rules{IDKeys: []string{"character", "name", "tick"}, Blend: true})
	return result.Favouring[merge.Ours], errors.Join(append(errs, err)...)
}

// withEditable returns one recording's recorded data with another's takes and bookmarks.
func withEditable(recorded, editable *timeline.Recording) *timeline.Recording {
	r := *recorded
	r.Takes, r.Alternatives, r.Bookmarks = editable.Takes, editable.Alternatives, editable.Bookmarks
	return &r
}
