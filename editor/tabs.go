package editor

import (
	"cmp"
	"os"
	"slices"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/tab"
	"retake/levels/textfile"
)

// add puts a tab for one of a document's replays in front. It takes the place of one that was never used.
func (w *Workspace) add(doc *document.Document, takes *document.Replay) *Tab {
	if i := slices.IndexFunc(w.Tabs, w.isUnused); i >= 0 {
		w.Tabs[i].Jobs.StopAll()
		w.Tabs = slices.Delete(slices.Clone(w.Tabs), i, i+1)
	}
	t := tab.New(&w.Shared, doc, takes)
	w.Tabs = append(w.Tabs, t)
	w.Activate(t)
	return t
}

// addNew is add for a document with one replay.
func (w *Workspace) addNew(doc *document.Document) *Tab { return w.add(doc, doc.Replays()[0]) }

func (w *Workspace) isUnused(t *Tab) bool {
	return t == w.disposable && t.Doc.Path() == "" && t.Doc.Untouched() && !t.Unsaved()
}

// Activate brings a tab to the front, which ends play mode.
func (w *Workspace) Activate(t *Tab) {
	if game := w.Game; game != nil {
		w.Tab.WhenSettled(func() {
			game.endAttempt()
			w.Tab.Jobs.StopAll()
			w.Game, w.Tab = nil, t
		})
		return
	}
	if w.Tab != nil && w.Tab != t {
		w.Tab.LetGo()
		w.Tab.Playing = false
		w.Tab.ForgetReach()
	}
	w.Tab = t
}

// activateNext goes some places along the tabs, and round.
func (w *Workspace) activateNext(places int) {
	w.Activate(w.Tabs[(slices.Index(w.Tabs, w.Tab)+places+len(w.Tabs))%len(w.Tabs)])
}

// firstTab returns nil where none matches.
func (w *Workspace) firstTab(matches func(*Tab) bool) *Tab {
	if i := slices.IndexFunc(w.Tabs, matches); i >= 0 {
		return w.Tabs[i]
	}
	return nil
}

// tabFor finds a tab that has a file as its level or its replay.
func (w *Workspace) tabFor(path string) *Tab {
	return w.firstTab(func(t *Tab) bool {
		return path != "" && (textfile.SamePath(t.Doc.Path(), path) || textfile.SamePath(t.Replay.Path(), path))
	})
}

func (w *Workspace) tabOf(doc *document.Document) *Tab {
	return w.firstTab(func(t *Tab) bool { return t.Doc == doc })
}

func (w *Workspace) tabOfReplay(r *document.Replay) *Tab {
	return w.firstTab(func(t *Tab) bool { return t.Replay == r })
}

// sharesLevel reports whether other tabs show other replays of the same document.
func (w *Workspace) sharesLevel(t *Tab) bool {
	return slices.ContainsFunc(w.Tabs, func(other *Tab) bool { return other != t && other.Doc == t.Doc })
}

// share gives a document's replay to an open document of the same level, unless that has it already.
func share(open, doc *document.Document) (*document.Document, *document.Replay) {
	return open, open.Add(doc.Replays()[0])
}

func (w *Workspace) shareWithTabs(doc *document.Document) (*document.Document, *document.Replay) {
	if t := w.tabFor(doc.Path()); t != nil {
		return share(t.Doc, doc)
	}
	return doc, doc.Replays()[0]
}

// rememberTabs notes the open files for the next start.
func (w *Workspace) rememberTabs() {
	var paths []string
	for _, t := range w.Tabs {
		if t.Doc.Path() != "" {
			paths = append(paths, t.Path())
		}
	}
	w.Settings.Tabs, w.Settings.FrontTab = paths, w.Tab.Path()
	w.SaveSettings()
}

// RestoreTabs opens the files that were open last time, as far as they are still there.
func (w *Workspace) RestoreTabs(done func()) {
	front := w.Settings.FrontTab
	paths := slices.DeleteFunc(slices.Clone(w.Settings.Tabs), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
	w.openEach(paths, nil, nil, func() {
		w.Activate(cmp.Or(w.tabFor(front), w.Tab))
		done()
	})
}

// whenSafe asks what to do with a tab's unsaved work, and goes on unless the user backs out.
// Where the level stays open in another tab, only the replay is asked about.
func (w *Workspace) whenSafe(t *Tab, levelStays bool, proceed func()) {
	if t.Storing() {
		w.Activate(t) // So that the wait is seen.
	}
	t.WhenSettled(func() {
		if !t.Doc.ReplayUnsaved(t.Replay) && (levelStays || !t.Doc.LevelUnsaved() && len(w.unshownEdits(t.Doc)) == 0) {
			proceed()
			return
		}
		w.Activate(t)
		w.Ask(host.Question{
			Title: "Save " + t.Title() + "?", Text: "It has changes that are not saved.",
			Choices: []host.Choice{host.Button("Save", func() { w.Save(t, proceed) }), host.Button("Don't save", proceed)},
		})
	})
}

// Close closes a tab, and with the last of a project's also the project.
func (w *Workspace) Close(t *Tab) {
	w.whenSafe(t, w.sharesLevel(t), func() {
		f := w.folderOf(t)
		if len(w.tabsIn(f)) > 1 {
			w.remove(t)
			return
		}
		w.whenFolderSafe(f, func() {
			w.remove(t)
			w.discard(f)
		})
	})
}

// remove drops a tab's unsaved work. The last one leaves a new level in its place.
func (w *Workspace) remove(t *Tab) {
	place := slices.Index(w.Tabs, t)
	if place < 0 {
		return
	}
	w.vault.Drop(&t.Recovery)
	t.Jobs.StopAll()
	if w.sharesLevel(t) {
		t.Doc.Discard(false, t.Replay)
	} else {
		t.Doc.Discard(true, t.Doc.Replays()...) // Its folder may hold on to it.
	}
	if len(t.Doc.Replays()) > 1 && !w.folderOf(t).Holds(t.Replay) {
		t.Doc.Remove(t.Replay)
	}
	t.Replay.Unopened = true
	w.Tabs = slices.Delete(slices.Clone(w.Tabs), place, place+1)
	if len(w.Tabs) == 0 {
		w.disposable = w.newIn(nil)
	} else if w.Tab == t {
		w.Activate(w.Tabs[min(place, len(w.Tabs)-1)])
	}
	w.rememberTabs()
}

// showReplay gives the level no second tab: the replay takes the place of the one that is shown.
func (w *Workspace) showReplay(doc *document.Document, r *document.Replay, shown func(*Tab)) {
	old := w.tabOf(doc)
	if w.Tab.Doc == doc {
		old = w.Tab
	}
	if t := w.tabOfReplay(r); t != nil {
		w.Activate(t)
		shown(t)
		return
	}
	if old == nil {
		shown(w.add(doc, r))
		return
	}
	w.Activate(old)
	old.WhenSettled(func() {
		t := tab.New(&w.Shared, doc, r)
		t.View, t.Tolerance = old.View, old.Tolerance
		t.Select(old.Selection())
		t.Recovery, old.Recovery = old.Recovery, document.Recovery{}
		t.StartWithImages(old)
		old.Jobs.StopAll()
		old.Replay.Unopened = true
		w.Tabs = slices.Clone(w.Tabs)
		w.Tabs[slices.Index(w.Tabs, old)] = t
		w.Activate(t)
		w.keepRecovery()
		w.rememberTabs()
		shown(t)
	})
}
