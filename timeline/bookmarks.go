package timeline

// Bookmark is a named moment.
type Bookmark struct {
	Tick int
	Name string
}

// ShiftedBookmarks follows the insertion of ticks at a place or, with a negative count, their deletion.
// The bookmarks of deleted ticks come to that place, and those that meet on one tick share their names.
func ShiftedBookmarks(bookmarks []Bookmark, at, ticks int) (shifted []Bookmark) {
	for _, mark := range bookmarks {
		if mark.Tick >= at {
			mark.Tick = min(max(mark.Tick+ticks, at), MaxTicks)
		}
		if last := len(shifted) - 1; last >= 0 && shifted[last].Tick == mark.Tick {
			shifted[last].Name += ", " + mark.Name
		} else {
			shifted = append(shifted, mark)
		}
	}
	return shifted
}
