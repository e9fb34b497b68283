package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"retake/assets"
	"retake/assets/typeset"
	"retake/editor"
)

// tabStrip has a tab for each open level, and keeps the window's title.
type tabStrip struct {
	window  *window
	content *container.DocTabs
	shown   []shownTab
	// syncing keeps a change of ours from coming back as the user's.
	syncing bool
}

type shownTab struct {
	tab     *editor.Tab
	label   string
	current bool
}

func newTabStrip(w *window) *tabStrip {
	s := &tabStrip{window: w, content: container.NewDocTabs()}
	with := func(do func(*editor.Tab)) func(*container.TabItem) {
		return func(item *container.TabItem) {
			if i := slices.Index(s.content.Items, item); i >= 0 && !s.syncing {
				w.handle(func() { do(s.shown[i].tab) })
			}
		}
	}
	s.content.OnSelected, s.content.CloseIntercept = with(w.workspace.Activate), with(w.workspace.Close)
	return s
}

// shortTitle keeps both ends of a long name, so that its tab and the button that closes it fit a narrow window.
func shortTitle(title string) string {
	const end = 16
	if letters := typeset.Letters(title); len(letters) > 2*end+1 {
		return strings.Join(letters[:end], "") + "…" + strings.Join(letters[len(letters)-end:], "")
	}
	return title
}

func (s *tabStrip) sync() {
	workspace := s.window.workspace
	tabs := make([]shownTab, len(workspace.Tabs))
	for i, t := range workspace.Tabs {
		tabs[i] = shownTab{t, t.Title(), t == workspace.Tab}
		if t.Unsaved() || workspace.ProjectUnsaved(t) {
			tabs[i].label += " *"
		}
	}
	if slices.Equal(tabs, s.shown) {
		return
	}
	s.shown, s.syncing = tabs, true
	items := make([]*container.TabItem, len(tabs))
	for i, t := range tabs {
		items[i] = container.NewTabItem(shortTitle(t.label), layout.NewSpacer())
	}
	current := slices.Index(workspace.Tabs, workspace.Tab)
	s.content.SetItems(items)
	s.content.SelectIndex(current)
	s.syncing = false
	s.window.native.SetTitle(tabs[current].label + " - " + assets.AppName)
}
