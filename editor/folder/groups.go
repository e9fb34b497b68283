package folder

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"retake/editor/document"
	"retake/timeline/verify"
)

// Group is a heading of the triage, with what comes under it.
type Group struct {
	// Key stays the same from one triage to the next.
	Key            string
	Title, Summary string
	// Edit is nil for the groups that are no edit.
	Edit    *verify.Edit
	Entries []Entry
}

// Entry is a replay or a level in a group.
type Entry struct {
	Name    string
	Verdict Verdict
	// Row is nil for a file that belongs to no level. Err says why a file cannot be read.
	Row *Row
	Err error
	// Blame is that of its group's edit.
	Blame string
}

// ThisLevel is the key of the group that has the replays of the level in front.
const ThisLevel = "This level"

// Groups lists all that the folder holds: the edits by harm, what else is wrong, what is well, and one level's replays.
func (f *Folder) Groups(t Triage, front *document.Document) (groups []Group) {
	for i, e := range t.Edits {
		group := Group{Key: "edit " + e.Blame, Title: e.Blame, Summary: e.Toll(), Edit: &t.Edits[i]}
		for _, harm := range e.Harmed {
			entry := f.entryOf(t.RowOf(harm.Result))
			entry.Blame = e.Blame
			group.Entries = append(group.Entries, entry)
		}
		groups = append(groups, group)
	}
	var unreadable, unwon, inSync, own []Entry
	for _, r := range t.Results {
		if r.Err != nil {
			unreadable = append(unreadable, Entry{Name: r.File, Verdict: Unreadable, Row: t.RowOf(r), Err: r.Err})
		} else if !r.Failed() {
			inSync = append(inSync, f.entryOf(t.RowOf(r)))
		}
	}
	for _, row := range f.Rows {
		if entry := f.entryOf(row); slices.Contains(t.Unwon, f.levelName(row)) && entry.Verdict != Checking {
			entry.Name = f.levelName(row)
			unwon = append(unwon, entry)
		}
	}
	if row := f.RowOf(front); row != nil {
		for _, each := range append([]*Row{row}, row.others...) {
			own = append(own, f.entryOf(each))
		}
	}
	add := func(title, summary string, entries []Entry) {
		if len(entries) > 0 {
			groups = append(groups, Group{Key: title, Title: title, Summary: summary, Entries: entries})
		}
	}
	add("Cannot be read", verify.Count(len(unreadable), "file"), unreadable)
	add("No replay wins", verify.Count(len(unwon), "level"), unwon)
	add("In sync", verify.Count(len(inSync), "replay"), inSync)
	add(ThisLevel, tally(own), own)
	return groups
}

func (f *Folder) entryOf(row *Row) Entry {
	verdict, _ := row.Verdict()
	return Entry{Name: f.ReplayName(row), Verdict: verdict, Row: row}
}

// tally reads as in "3 goal lost, 2 won", the worst first.
func tally(entries []Entry) string {
	var parts []string
	for _, verdict := range byRank {
		these := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Verdict != verdict })
		if len(these) > 0 && verdict != NoReplay {
			parts = append(parts, strconv.Itoa(len(these))+" "+string(verdict))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), string(NoReplay))
}
