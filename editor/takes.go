package editor

import (
	"cmp"
	"slices"
	"strconv"

	"retake/sim"
	"retake/timeline"
)

func (t *Tab) currentTake() *timeline.Take { return t.Recording().TakeOf(t.Character) }

func (t *Tab) hasTake() bool { return t.Inputs(t.Character).Len() > 0 }

// ToggleMute leaves a character idle, or lets it play again. No track changes, so
// the markers show who depended on it.
func (t *Tab) ToggleMute(character int) {
	t.settle()
	take := t.Recording().TakeOf(character)
	if take == nil {
		return
	}
	verb := "Mute "
	if take.Muted {
		verb = "Unmute "
	}
	t.editRecording(verb+t.CharacterName(character), func(r *timeline.Recording) {
		r.Takes = slices.Clone(r.Takes)
		r.TakeOf(character).Muted = !take.Muted
	})
}

// ClearTake removes the current character's take.
func (t *Tab) ClearTake() {
	t.settle()
	character := t.Character
	t.store("Clear the take of "+t.CharacterName(character), timeline.Take{Character: character},
		func(r *timeline.Recording, stage *sim.Stage) *timeline.Recording {
			return r.WithEditedTake(stage, timeline.Take{Character: character})
		})
}

// Accept makes what plays now the recording.
func (t *Tab) Accept() {
	t.settle()
	t.store("Accept what plays", timeline.Take{Character: t.Character, Inputs: t.cast()[t.Character]}, (*timeline.Recording).Accepted)
}

func nextAlternativeName(r *timeline.Recording, character int) string {
	for n := 1; ; n++ {
		name := "take " + strconv.Itoa(n)
		named := func(take timeline.Take) bool { return take.Character == character && take.Name == name }
		if !slices.ContainsFunc(r.Alternatives, named) && !slices.ContainsFunc(r.Takes, named) {
			return name
		}
	}
}

func shelved(r *timeline.Recording, take timeline.Take) timeline.Take {
	take.Name, take.Muted = cmp.Or(take.Name, nextAlternativeName(r, take.Character)), false
	return take
}

// KeepAlternative puts a copy of the current take aside, safe from the next recording.
func (t *Tab) KeepAlternative() {
	if t.settle(); t.currentTake() == nil {
		return
	}
	take := *t.currentTake()
	take.Name = ""
	t.editRecording("Keep an alternative take", func(r *timeline.Recording) {
		r.Alternatives = append(slices.Clone(r.Alternatives), shelved(r, take))
	})
}

// UseAlternative swaps an alternative with its character's take.
func (t *Tab) UseAlternative(index int) {
	t.settle()
	take := t.Recording().Alternatives[index]
	t.Character = take.Character
	t.store("Switch to "+take.Name, take, func(r *timeline.Recording, stage *sim.Stage) *timeline.Recording {
		swapped := *r
		swapped.Alternatives = slices.Delete(slices.Clone(r.Alternatives), index, index+1)
		if replaced := r.TakeOf(take.Character); replaced != nil {
			swapped.Alternatives = slices.Insert(swapped.Alternatives, index, shelved(r, *replaced))
		}
		return swapped.WithEditedTake(stage, take)
	})
}

// RenameAlternative names an alternative.
func (t *Tab) RenameAlternative(index int, name string) {
	t.editRecording("Rename a take", func(r *timeline.Recording) {
		r.Alternatives = slices.Clone(r.Alternatives)
		r.Alternatives[index].Name = name
	})
}

// DeleteAlternative drops an alternative.
func (t *Tab) DeleteAlternative(index int) {
	t.editRecording("Delete an alternative take", func(r *timeline.Recording) {
		r.Alternatives = slices.Delete(slices.Clone(r.Alternatives), index, index+1)
	})
}

// BookmarkAt returns the name of the bookmark at a tick.
func (t *Tab) BookmarkAt(tick int) (name string, found bool) {
	for _, b := range t.Recording().Bookmarks {
		if b.Tick == tick {
			return b.Name, true
		}
	}
	return "", false
}

// SetBookmark names a tick. An empty name removes its bookmark.
func (t *Tab) SetBookmark(tick int, name string) {
	if old, _ := t.BookmarkAt(tick); old == name {
		return
	}
	t.editRecording("Bookmark "+timeline.Clock(tick), func(r *timeline.Recording) {
		r.Bookmarks = slices.DeleteFunc(slices.Clone(r.Bookmarks), func(b timeline.Bookmark) bool { return b.Tick == tick })
		if name != "" {
			r.Bookmarks = append(r.Bookmarks, timeline.Bookmark{Tick: tick, Name: name})
			slices.SortFunc(r.Bookmarks, func(a, b timeline.Bookmark) int { return cmp.Compare(a.Tick, b.Tick) })
		}
	})
}
