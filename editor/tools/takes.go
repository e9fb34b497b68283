package tools

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"retake/timeline"
)

// TakeEdit is a change of the takes or bookmarks, for one undo step. One with no Label changes nothing.
type TakeEdit struct {
	Label string
	// Change, unless nil, works on a copy of the recording. It must clone a list before it changes it.
	Change func(*timeline.Recording)
	// Take, unless nil, replaces its character's. It has to be simulated for its tracks, as Accept has.
	Take *timeline.Take
	// Accept makes what plays now the recording.
	Accept bool
}

// ChangeRecording makes one undo step of a change that no track depends on.
func (b *Board) ChangeRecording(label string, change func(*timeline.Recording)) {
	b.editTakes(func() TakeEdit { return TakeEdit{Label: label, Change: change} })
}

func (b *Board) editTakes(prepare func() TakeEdit) {
	b.history.EditTakes(func() (TakeEdit, error) { return prepare(), nil })
}

// editTake is editTakes for a character's take, where it has one.
func (b *Board) editTake(character int, prepare func(take timeline.Take, name string) TakeEdit) {
	b.editTakes(func() TakeEdit {
		take := b.run.Recording().TakeOf(character)
		if take == nil {
			return TakeEdit{}
		}
		return prepare(*take, b.run.CharacterName(character))
	})
}

// ToggleMute leaves a character idle, or lets it play again. No track changes, so the markers show who depended on it.
func (b *Board) ToggleMute(character int) {
	b.editTake(character, func(take timeline.Take, name string) TakeEdit {
		label := "Mute " + name
		if take.Muted {
			label = "Unmute " + name
		}
		return TakeEdit{Label: label, Change: func(r *timeline.Recording) {
			r.Takes = slices.Clone(r.Takes)
			r.TakeOf(character).Muted = !take.Muted
		}}
	})
}

// ClearTake removes a character's take.
func (b *Board) ClearTake(character int) {
	b.editTake(character, func(_ timeline.Take, name string) TakeEdit {
		return TakeEdit{Label: "Clear the take of " + name, Take: &timeline.Take{Character: character}}
	})
}

// Accept makes what plays now the recording.
func (b *Board) Accept() {
	b.editTakes(func() TakeEdit { return TakeEdit{Label: "Accept what plays", Accept: true} })
}

// asAlternative names a take, if it has no name, with a number that its character has not used.
func asAlternative(r *timeline.Recording, take timeline.Take) timeline.Take {
	take.Muted = false
	for n := 1; take.Name == ""; n++ {
		name := "take " + strconv.Itoa(n)
		named := func(other timeline.Take) bool { return other.Character == take.Character && other.Name == name }
		if !slices.ContainsFunc(slices.Concat(r.Alternatives, r.Takes), named) {
			take.Name = name
		}
	}
	return take
}

// KeepAlternative puts a copy of a character's take aside, safe from the next recording.
func (b *Board) KeepAlternative(character int) {
	b.editTake(character, func(take timeline.Take, _ string) TakeEdit {
		take.Name = ""
		return TakeEdit{Label: "Keep an alternative take", Change: func(r *timeline.Recording) {
			r.Alternatives = append(slices.Clone(r.Alternatives), asAlternative(r, take))
		}}
	})
}

// editAlternative refuses the edit if another take is at that index by the time that it is made.
func (b *Board) editAlternative(index int, take timeline.Take, edit TakeEdit) {
	b.history.EditTakes(func() (TakeEdit, error) {
		now := b.run.Recording().Alternatives
		if index >= len(now) || now[index].Name != take.Name || !now[index].Inputs.Equal(take.Inputs) {
			return edit, errors.New("the takes have changed meanwhile")
		}
		return edit, nil
	})
}

// UseAlternative swaps an alternative with its character's take.
func (b *Board) UseAlternative(index int) {
	take := b.run.Recording().Alternatives[index]
	b.Character = take.Character
	swap := func(r *timeline.Recording) {
		var replaced []timeline.Take
		if old := r.TakeOf(take.Character); old != nil {
			replaced = append(replaced, asAlternative(r, *old))
		}
		r.Alternatives = slices.Concat(r.Alternatives[:index], replaced, r.Alternatives[index+1:])
	}
	b.editAlternative(index, take, TakeEdit{Label: "Switch to " + take.Name, Change: swap, Take: &take})
}

// DeleteAlternative drops an alternative.
func (b *Board) DeleteAlternative(index int) {
	remove := func(r *timeline.Recording) {
		r.Alternatives = slices.Delete(slices.Clone(r.Alternatives), index, index+1)
	}
	take := b.run.Recording().Alternatives[index]
	b.editAlternative(index, take, TakeEdit{Label: "Delete an alternative take", Change: remove})
}

// BookmarkAt returns the name of the bookmark at a tick.
func (b *Board) BookmarkAt(tick int) (name string, found bool) {
	for _, mark := range b.run.Recording().Bookmarks {
		if mark.Tick == tick {
			return mark.Name, true
		}
	}
	return "", false
}

// SetBookmark names a tick. An empty name removes its bookmark.
func (b *Board) SetBookmark(tick int, name string) {
	if old, _ := b.BookmarkAt(tick); old == name {
		return
	}
	b.ChangeRecording("Bookmark "+timeline.Clock(tick), func(r *timeline.Recording) {
		r.Bookmarks = slices.DeleteFunc(slices.Clone(r.Bookmarks), func(b timeline.Bookmark) bool { return b.Tick == tick })
		if name != "" {
			r.Bookmarks = append(r.Bookmarks, timeline.Bookmark{Tick: tick, Name: name})
			slices.SortFunc(r.Bookmarks, func(a, b timeline.Bookmark) int { return cmp.Compare(a.Tick, b.Tick) })
		}
	})
}
