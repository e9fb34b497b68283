package ui

import "fyne.io/fyne/v2"

// showCommands is the command palette.
func (w *window) showCommands() {
	w.showSearch(search{
		title: "Commands", placeholder: "Type to find a command", none: "No command matches.", size: fyne.NewSize(600, 460),
		find: func(query string) (found []searchResult) {
			for _, a := range w.workspace.Search(query) {
				result := searchResult{title: a.Title(), detail: w.workspace.KeyLabel(a.Keys...), help: a.Help}
				if w.workspace.Available(a) {
					result.run = func() { w.do(a) }
				}
				found = append(found, result)
			}
			return found
		},
	})
}
