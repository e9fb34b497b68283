package editor

import (
	"cmp"
	"slices"
	"time"

	"retake/editor/document"
	"retake/editor/folder"
)

const recoveryInterval = 2 * time.Second

// keepRecovery brings every recovery file up to date, in the background.
func (w *Workspace) keepRecovery() {
	w.sinceRecovery = 0
	for _, t := range w.Tabs {
		w.keepWork(t, t.Doc.Work(t.Replay), t.Unsaved())
	}
	for _, f := range w.folders {
		w.keepFolder(f)
	}
	w.keepUnshown()
	for _, run := range w.runs.unsaved() {
		w.vault.Keep(&run.recovery, run.work())
	}
	if w.Game != nil {
		w.Game.keepRecovery()
	}
}

func (w *Workspace) keepWork(t *Tab, work document.Work, unsaved bool) {
	if !unsaved {
		w.vault.Drop(&t.Recovery)
		return
	}
	work.Draft = t.Draft()
	w.vault.Keep(&t.Recovery, work)
}

// FlushRecoveryOnPanic is to be deferred. It writes every recovery file, and lets the panic go on.
func (w *Workspace) FlushRecoveryOnPanic() {
	if fault := recover(); fault != nil {
		defer panic(fault)
		w.flushRecovery()
	}
}

// flushRecovery is keepRecovery that waits. A write that is under way may be of older work.
func (w *Workspace) flushRecovery() {
	w.vault.Flush()
	w.keepRecovery()
	w.vault.Flush()
}

// unshownEdits lists a document's replays that are edited, and have no tab.
func (w *Workspace) unshownEdits(doc *document.Document) (replays []*document.Replay) {
	for _, r := range doc.Replays() {
		if doc.ReplayEdited(r) && w.tabOfReplay(r) == nil {
			replays = append(replays, r)
		}
	}
	return replays
}

// keepUnshown keeps the edits of replays that have no tab, apart from those that keepFolder sees to.
func (w *Workspace) keepUnshown() {
	kept := map[*document.Replay]*document.Recovery{}
	for _, f := range w.folders {
		for _, row := range f.Rows {
			if row.Doc == nil {
				continue
			}
			for _, r := range w.unshownEdits(row.Doc) {
				if f.Root != "" && (r != row.Replay || w.tabOf(row.Doc) != nil) {
					kept[r] = cmp.Or(w.unshown[r], &document.Recovery{})
					w.vault.Keep(kept[r], row.Doc.Work(r))
				}
			}
		}
	}
	for r, recovery := range w.unshown {
		if kept[r] == nil {
			w.vault.Drop(recovery)
		}
	}
	w.unshown = kept
}

// keepFolder keeps the edits of a folder's project, and of its levels that have no tab.
func (w *Workspace) keepFolder(f *folder.Folder) {
	unsaved := w.unsavedIn(f)
	keep := func(recovery *document.Recovery, doc *document.Document, r *document.Replay) {
		if slices.Contains(unsaved, doc) {
			w.vault.Keep(recovery, doc.Work(r))
		} else {
			w.vault.Drop(recovery)
		}
	}
	keep(&f.Recovery, f.Project, nil)
	for _, row := range f.Rows {
		keep(&row.Recovery, row.Doc, row.Replay)
	}
}
