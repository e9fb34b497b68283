package merge

import (
	"cmp"
	"fmt"
	"slices"

	"retake/levels/merge"
	"retake/timeline"
	"retake/timeline/script"
)

// mergeEditable merges the takes, the alternatives and the bookmarks. The result has no recorded data.
func mergeEditable(v recordings, favoured merge.Side) *timeline.Recording {
	merged := &timeline.Recording{Bookmarks: mergeBookmarks(v, favoured)}
	merged.Alternatives = merge.Unite(
		merge.Map(v, func(r *timeline.Recording) []timeline.Take { return r.Alternatives }), identityOf)
	for _, character := range recordingOrder(v) {
		take, loser := mergeTake(v, character, favoured)
		if take != nil {
			merged.Takes = append(merged.Takes, *take)
		}
		if loser != nil && !slices.ContainsFunc(merged.Alternatives, func(t timeline.Take) bool {
			return t.Character == character && t.Inputs.Equal(loser.Inputs)
		}) {
			merged.Alternatives = append(merged.Alternatives, *loser)
		}
	}
	return merged
}

func identityOf(t timeline.Take) string {
	return fmt.Sprintf("%d %q %t %s", t.Character, t.Name, t.Muted, script.Format(t.Inputs))
}

// recordingOrder lists each character that has a take on either side, in the order of the side that has changed it.
func recordingOrder(v recordings) []int {
	orders := merge.Map(v, func(r *timeline.Recording) (characters []int) {
		for _, take := range r.Takes {
			characters = append(characters, take.Character)
		}
		return characters
	})
	side, _ := merge.Winner(merge.Map(orders, func(order []int) string { return fmt.Sprint(order) }), merge.Ours)
	order := orders.Of(side)
	for _, character := range orders.Of(side.Other()) {
		if !slices.Contains(order, character) {
			order = append(order, character)
		}
	}
	return order
}

// scriptsOf has an empty text where a character has no take.
func scriptsOf(v recordings, character int) merge.Versions[string] {
	return merge.Map(v, func(r *timeline.Recording) string {
		if take := r.TakeOf(character); take != nil {
			return "\n" + string(script.Format(take.Inputs))
		}
		return ""
	})
}

// mergeTake never mixes two scripts, since nobody has played the mixture. In a conflict, it also returns the
// take that lost. Either may be nil.
func mergeTake(v recordings, character int, favoured merge.Side) (take, loser *timeline.Take) {
	takes := merge.Map(v, func(r *timeline.Recording) *timeline.Take { return r.TakeOf(character) })
	side, conflict := merge.Winner(scriptsOf(v, character), favoured)
	if other := takes.Of(side.Other()); conflict && other != nil {
		loser = &timeline.Take{Character: character, Inputs: other.Inputs, Name: cmp.Or(other.Name, side.Other().String())}
	}
	if conflict || takes.Ours == nil || takes.Theirs == nil {
		return takes.Of(side), loser
	}
	takes.Base = cmp.Or(takes.Base, &timeline.Take{})
	return &timeline.Take{
		Character: character, Inputs: takes.Of(side).Inputs,
		Name:  merge.Pick(merge.Map(takes, func(t *timeline.Take) string { return t.Name }), favoured),
		Muted: merge.Pick(merge.Map(takes, func(t *timeline.Take) bool { return t.Muted }), favoured),
	}, nil
}

// mergeBookmarks has a conflict only where both sides have moved one bookmark, or both have renamed it.
func mergeBookmarks(v recordings, favoured merge.Side) []timeline.Bookmark {
	lists := merge.Map(v, func(r *timeline.Recording) []timeline.Bookmark { return slices.Clone(r.Bookmarks) })
	known := slices.Clone(lists.Base)
	for _, was := range lists.Base {
		ours, theirs := successor(was, known, lists.Ours), successor(was, known, lists.Theirs)
		if ours != nil && theirs != nil {
			*ours = timeline.Bookmark{
				Tick: merge.Pick(merge.Versions[int]{Base: was.Tick, Ours: ours.Tick, Theirs: theirs.Tick}, favoured),
				Name: merge.Pick(merge.Versions[string]{Base: was.Name, Ours: ours.Name, Theirs: theirs.Name}, favoured),
			}
			*theirs, known = *ours, append(known, *ours)
		}
	}
	merged := merge.Unite(lists, func(b timeline.Bookmark) string { return fmt.Sprint(b) })
	slices.SortStableFunc(merged, func(a, b timeline.Bookmark) int { return cmp.Compare(a.Tick, b.Tick) })
	return merged
}

// successor is the new bookmark that a side has moved or renamed one to, or nil.
func successor(was timeline.Bookmark, known, side []timeline.Bookmark) *timeline.Bookmark {
	i := slices.IndexFunc(side, func(b timeline.Bookmark) bool {
		return (b.Name == was.Name || b.Tick == was.Tick) && !slices.Contains(known, b)
	})
	if i < 0 || slices.Contains(side, was) {
		return nil
	}
	return &side[i]
}
