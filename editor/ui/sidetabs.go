package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// page is a panel in one of the side bars. It is synced only while it is in front.
type page interface {
	panel
	title() string
	object() fyne.CanvasObject
}

// The pages that actions bring to the front.
const (
	outlinePage, levelPage                 = 1, 2    // On the left.
	inspectorPage, desyncPage, problemPage = 0, 1, 2 // On the right.
)

// sideTabs is a side bar.
type sideTabs struct {
	window  *window
	content *container.AppTabs
	pages   []page
	// asked is set when a page is asked for, so that a selection in the same frame leaves it in front.
	asked bool
	// retitled is when the titles last changed.
	retitled time.Time
}

func newSideTabs(w *window, pages ...page) *sideTabs {
	s := &sideTabs{window: w, content: container.NewAppTabs(), pages: pages}
	for _, p := range pages {
		s.content.Append(container.NewTabItem(p.title(), p.object()))
	}
	s.content.OnSelected = func(*container.TabItem) { w.touched = true }
	return s
}

func (s *sideTabs) show(index int) {
	s.content.SelectIndex(index)
	s.asked = true
}

func (s *sideTabs) sync() {
	s.retitle()
	s.pages[s.content.SelectedIndex()].sync()
}

func (s *sideTabs) retitle() {
	shows := func(item *container.TabItem, p page) bool { return item.Text == p.title() }
	if slices.EqualFunc(s.content.Items, s.pages, shows) || s.window.tab().Dragging() && s.window.putOff(s.retitled) {
		return
	}
	for i, p := range s.pages {
		s.content.Items[i].Text = p.title()
	}
	s.retitled = time.Now()
	s.content.Refresh()
}
