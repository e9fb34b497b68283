package editor

import (
	"slices"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/tab"
	"retake/levels/textfile"
)

// add puts a document's tab in front. It takes the place of one that was never used.
func (w *Workspace) add(doc *document.Document) *Tab {
	if len(w.Tabs) == 1 && w.isUnused(w.Tabs[0]) {
		w.Tabs[0].Jobs.StopAll()
		w.Tabs = nil
	}
	t := tab.New(&w.Shared, doc)
	w.Tabs = append(w.Tabs, t)
	w.Activate(t)
	return t
}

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

// ActivateNext goes some places along the tabs, and round.
func (w *Workspace) ActivateNext(places int) {
	w.Activate(w.Tabs[(slices.Index(w.Tabs, w.Tab)+places+len(w.Tabs))%len(w.Tabs)])
}

// tabFor returns the first tab that has a file as its level or its replay, or nil.
func (w *Workspace) tabFor(path string) *Tab {
	for _, t := range w.Tabs {
		if path != "" && (textfile.SamePath(t.Doc.Path(), path) || textfile.SamePath(t.Replay.Path(), path)) {
			return t
		}
	}
	return nil
}

// sharesLevel reports whether other tabs show other replays of the same document.
func sharesLevel(t *Tab) bool { return len(t.Doc.Replays()) > 1 }

// whenSafe asks what to do with a tab's unsaved work, and goes on unless the user backs out.
func (w *Workspace) whenSafe(t *Tab, levelStays bool, proceed func()) {
	if t.Storing() {
		w.Activate(t) // So that the wait is seen.
	}
	t.WhenSettled(func() {
		if !t.Doc.ReplayUnsaved(t.Replay) && (levelStays || !t.Doc.LevelUnsaved()) {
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

// Close closes a tab. The last one leaves a new level in its place.
func (w *Workspace) Close(t *Tab) {
	w.whenSafe(t, sharesLevel(t), func() {
		place := slices.Index(w.Tabs, t)
		if place < 0 {
			return
		}
		w.vault.Drop(&t.Recovery)
		t.Jobs.StopAll()
		if sharesLevel(t) {
			t.Doc.Remove(t.Replay)
		}
		w.Tabs = slices.Delete(slices.Clone(w.Tabs), place, place+1)
		if len(w.Tabs) == 0 {
			w.disposable = w.New()
		} else if w.Tab == t {
			w.Activate(w.Tabs[min(place, len(w.Tabs)-1)])
		}
	})
}

// Quit asks about the unsaved runs, and each unsaved tab in turn. Backing out of any leaves them all as they are.
func (w *Workspace) Quit() { w.whenRunsAreSafe(func() { w.quitAfter(w.Tabs) }) }

func (w *Workspace) quitAfter(tabs []*Tab) {
	if len(tabs) > 0 {
		askedLater := slices.ContainsFunc(tabs[1:], func(t *Tab) bool { return t.Doc == tabs[0].Doc })
		w.whenSafe(tabs[0], askedLater, func() { w.quitAfter(tabs[1:]) })
		return
	}
	for _, t := range append(slices.Clone(w.Tabs), w.Tab) {
		w.vault.Drop(&t.Recovery)
	}
	for _, run := range w.runs.list {
		w.vault.Drop(&run.recovery)
	}
	w.SaveSettings()
	w.Host.Quit()
}
