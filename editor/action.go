package editor

import (
	"slices"
	"strings"

	"retake/editor/tools"
)

// Action is a row of the one table behind the menus, the toolbar, the keys, the
// command palette and the key sheet.
type Action struct {
	// ID is what the toolbar, tests and the user's settings know it by. Only rows that open a listed file have none.
	ID string
	// Menu is a menu's name, or "Menu/Submenu".
	Menu  string
	Label string
	Help  string
	// Keys are spelled as in "Ctrl+Shift+S". The menus show the first.
	Keys []string
	// StartsGroup puts a line above it in its menu.
	StartsGroup bool
	// Repeats marks an action that goes on while its key is held.
	Repeats bool
	// WhileRecording marks an action whose keys work during a recording.
	WhileRecording bool

	// Enabled is nil for always. Checked is nil for an action that is not a choice.
	Enabled, Checked func(*Tab) bool
	Run              func(*Tab)
	// Detail, if set, is added to the label while the action is available.
	Detail func(*Tab) string
}

// Menus is the order of the menu bar.
var Menus = []string{
	"File", "Edit", "Project", "Arrange", "Tools", "Terrain", "View", "Play", "Takes", "Desyncs", "Check", "Help",
}

// Actions returns the table. Part of it follows the state, such as the recent files.
func (w *Workspace) Actions() []Action {
	if w.Game != nil {
		return w.withChosenKeys(w.Game.actions())
	}
	return w.withChosenKeys(w.editorActions())
}

func (w *Workspace) editorActions() []Action {
	return slices.Concat(
		w.fileActions(), w.editActions(), w.projectActions(), w.kindActions(),
		w.artActions(), w.arrangeActions(), w.toolActions(), w.terrainActions(),
		w.viewActions(), w.playActions(), w.takeActions(), w.desyncActions(), w.checkActions(), w.helpActions(),
	)
}

// Available reports whether an action would do anything now.
func (w *Workspace) Available(a Action) bool { return a.Enabled == nil || a.Enabled(w.Tab) }

// Do runs an action, if it is available.
func (w *Workspace) Do(a Action) {
	if w.Available(a) {
		a.Run(w.Tab)
	}
}

// ActionByID finds a row. An unknown id gives one that is never available.
func (w *Workspace) ActionByID(id string) Action { return FindAction(w.Actions(), id) }

// FindAction is ActionByID for a table that is at hand.
func FindAction(actions []Action, id string) Action {
	if i := slices.IndexFunc(actions, func(a Action) bool { return a.ID == id }); i >= 0 {
		return actions[i]
	}
	return Action{Enabled: func(*Tab) bool { return false }}
}

// Key runs the action of a key, spelled as in Action.Keys, and reports whether there is one.
// While recording, only the keys that cannot be meant for the game do.
func (w *Workspace) Key(key string, repeated bool) bool {
	for _, a := range w.Actions() {
		if !slices.Contains(a.Keys, key) || w.Tab.Live() && !a.WhileRecording && !strings.HasPrefix(key, "Ctrl+") {
			continue
		}
		if !repeated || a.Repeats {
			w.Do(a)
		}
		return true
	}
	return false
}

// Title is the action's label with the menus that it is in.
func (a Action) Title() string { return strings.ReplaceAll(a.Menu, "/", ": ") + ": " + a.Label }

// TopMenu is the one in the menu bar.
func (a Action) TopMenu() string {
	top, _, _ := strings.Cut(a.Menu, "/")
	return top
}

// Search lists the actions that hold every word of a query: first those that hold
// them in their label, and last those that are not available.
func (w *Workspace) Search(query string) []Action {
	matches := tools.Matcher(query)
	var byLabel, byRest, unavailable []Action
	for _, a := range w.Actions() {
		switch {
		case !matches(a.Title() + " " + a.Help):
		case !w.Available(a):
			unavailable = append(unavailable, a)
		case matches(a.Label):
			byLabel = append(byLabel, a)
		default:
			byRest = append(byRest, a)
		}
	}
	return slices.Concat(byLabel, byRest, unavailable)
}

func inMenu(menu string, actions ...Action) []Action {
	for i := range actions {
		actions[i].Menu = menu
	}
	return actions
}

// toggle is an action that flips a flag.
func toggle(a Action, flag *bool) Action {
	a.Checked, a.Run = func(*Tab) bool { return *flag }, func(*Tab) { *flag = !*flag }
	return a
}

func keys(spellings ...string) []string { return spellings }
