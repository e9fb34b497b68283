package merge

import (
	"cmp"
	"errors"
	"fmt"

	"retake/levels"
	"retake/levels/merge"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

// mergeRecorded returns a recording whose recorded data is that for the merged takes.
//
// It plays only on the replays' own copies of the level. An edit of the level file
// that a side has not accepted is in neither copy, so it is still a desync afterwards.
func mergeRecorded(v recordings, merged *timeline.Recording) (*timeline.Recording, []string) {
	if side, conflict := merge.Winner(merge.Map(v, recordedText), merge.Ours); !conflict {
		return v.Of(side), nil
	}
	const advice = "; run `retake-cli verify`, and `accept` if it plays as it should"
	for _, side := range [...]merge.Side{merge.Ours, merge.Theirs} {
		if r := v.Of(side); !inSync(r, sim.Compile(r.Origin.Level)) {
			note := fmt.Sprintf("not recorded anew, since %v had a desync, which is kept", side)
			return expectingWin(r, v.Of(side.Other())), []string{note + advice}
		}
	}
	level, err := mergeCopies(v)
	if err != nil {
		return expectingWin(v.Ours, v.Theirs), []string{"not recorded anew, since " + err.Error() + advice}
	}
	rebuilt := expectingWin(expectingWin(withMutedTracks(merged, v).Accepted(sim.Compile(level)), v.Ours), v.Theirs)
	if rebuilt.Win != nil && !rebuilt.Won() {
		return rebuilt, []string{"the changes together lose the goal, so `retake-cli verify` will fail"}
	}
	return rebuilt, []string{"recorded anew, since both sides were in sync"}
}

// recordedText is equal for equal recorded data.
func recordedText(r *timeline.Recording) string {
	if r.Origin == nil {
		return ""
	}
	return string((&replay.File{Recording: withEditable(r, &timeline.Recording{})}).Format())
}

func inSync(r *timeline.Recording, stage *sim.Stage) bool {
	played := timeline.New(stage, r.Cast(), 0)
	played.Fill(r.Len())
	return len(r.Desyncs(played, 0)) == 0
}

// expectingWin gives a recording that has no win another's, so that a lost goal is still found.
func expectingWin(r, other *timeline.Recording) *timeline.Recording {
	expecting := *r
	expecting.Win = cmp.Or(r.Win, other.Win)
	return &expecting
}

// mergeCopies settles conflicts for ours. Where the level file is settled otherwise, that shows as a desync.
func mergeCopies(v recordings) (*sim.Level, error) {
	if v.Ours.Origin.Level.Equal(v.Theirs.Origin.Level) {
		return v.Ours.Origin.Level, nil
	}
	if v.Base.Origin == nil {
		return nil, errors.New("the sides added it on different levels")
	}
	texts := merge.Map(v, func(r *timeline.Recording) []byte { return levels.Format(r.Origin.Level) })
	isLevel := func(text []byte) error {
		_, err := levels.Parse(textfile.Position{}, text)
		return err
	}
	result, err := merge.YAML(texts, merge.Rules{Checks: []merge.Check{isLevel}})
	if err != nil {
		return nil, err
	}
	file, err := levels.Parse(textfile.Position{File: "its copy of the level"}, result.Favouring[merge.Ours])
	if err != nil {
		return nil, err
	}
	return file.Level, nil
}

// withMutedTracks gives each muted take its track, which no run can make anew, from a side that has those inputs.
func withMutedTracks(merged *timeline.Recording, v recordings) *timeline.Recording {
	r := *merged
	for _, take := range r.Takes {
		if c := take.Character; take.Muted {
			side, _ := merge.Winner(scriptsOf(v, c), merge.Ours)
			r.TakeOrigins[c], r.CharacterTracks[c] = v.Of(side).TakeOrigins[c], v.Of(side).CharacterTracks[c]
		}
	}
	return &r
}
