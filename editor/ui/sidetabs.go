package ui

import (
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
	outlinePage   = 1
	levelPage     = 2
	inspectorPage = 0
	desyncPage    = 1
	problemPage   = 2
)

// sideTabs is a side bar.
type sideTabs struct {
	content *container.AppTabs
	pages   []page
	// asked is set when a page is asked for, so that a selection in the same frame leaves it in front.
	asked bool
}

func newSideTabs(w *window, pages ...page) *sideTabs {
	s := &sideTabs{content: container.NewAppTabs(), pages: pages}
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
	retitled := false
	for i, p := range s.pages {
		if item, title := s.content.Items[i], p.title(); item.Text != title {
			item.Text, retitled = title, true
		}
	}
	if retitled {
		s.content.Refresh()
	}
	s.pages[s.content.SelectedIndex()].sync()
}
