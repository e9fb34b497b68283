package editor

import (
	"cmp"
	"crypto/rand"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/levels"
	"retake/levels/textfile"
)

// ownsProject reports whether a tab's project has a file, so that its levels can be managed.
func ownsProject(t *Tab) bool { return t.Doc.Project != nil && t.Doc.Project.Path() != "" }

func isProjectLevel(t *Tab) bool { return ownsProject(t) && t.Doc.Path() != "" }

// levelPath is where a level of some name goes, such as "caves/deep".
func levelPath(f *folder.Folder, name string) (string, error) {
	name = filepath.FromSlash(strings.TrimSpace(name))
	if !textfile.HasExtension(name, levels.Extensions...) {
		name += levels.Extensions[0]
	}
	const unportable = `<>:"|?*` // Windows could not check the project out.
	base := filepath.Base(name)
	if !filepath.IsLocal(name) || base[0] == '.' || strings.ContainsAny(name, unportable) || !levels.IsLevelPath(name) ||
		strings.ContainsFunc(name, unicode.IsControl) {
		return "", errors.New("a level needs a name such as intro or caves/deep, without any of " + unportable)
	}
	return filepath.Join(f.Root, name), nil
}

// changeLevels does something on disk and gives the project another order of levels, as one undo step.
func (w *Workspace) changeLevels(f *folder.Folder, step document.Step, reorder func([]string) []string) error {
	p, edited := f.Project.Defines(), f.Project.Edited()
	changed, err := p.WithLevels(reorder(p.LevelPaths(f.Root)))
	if err == nil && step.Redo != nil {
		err = step.Redo()
	}
	if err != nil || step.Redo == nil && changed.Equal(p) {
		return err
	}
	step.State = f.Project.State().WithProject(changed)
	f.Project.Commit(step)
	if !edited { // The files have changed already, so their list should too.
		w.saveEach([]*document.Document{f.Project}, func() {})
	}
	return nil
}

// placeAfter puts a level after the front tab's, or else last.
func (w *Workspace) placeAfter(path string) func([]string) []string {
	return func(order []string) []string {
		place := cmp.Or(slices.Index(order, w.Tab.Doc.Path())+1, len(order))
		return slices.Insert(order, place, path)
	}
}

// addLevel starts with a floor, a spawn and a goal, so that it can be played at once.
func (w *Workspace) addLevel(name string) error {
	f := w.Levels()
	path, err := levelPath(f, name)
	if err != nil {
		return err
	}
	data, err := levels.Encode(playableLevel(textfile.Stem(path)), nil)
	if err != nil {
		return err
	}
	return w.createLevel(f, "Add "+name, []document.Move{{To: path, Data: data}})
}

// duplicateLevel copies the level and its replay as they are in the tab.
func (w *Workspace) duplicateLevel(t *Tab, name string) error {
	f := w.folderOf(t)
	path, err := levelPath(f, name)
	if err != nil {
		return err
	}
	copies, err := t.Doc.PlanCopy(t.Replay, path)
	if err != nil {
		return err
	}
	return w.createLevel(f, "Duplicate "+t.Doc.Name(), copies)
}

func (w *Workspace) createLevel(f *folder.Folder, label string, files []document.Move) error {
	path := files[0].To
	restore := func() error { return document.Copy(files) }
	step := document.Step{Label: label}
	step.Redo = func() error { return w.bringBack(f, path, restore) }
	step.Undo = func() (err error) {
		restore, err = w.putAway(f, path)
		return err
	}
	return w.changeLevels(f, step, w.placeAfter(path))
}

func (w *Workspace) deleteLevel(t *Tab) {
	f, path := w.folderOf(t), t.Doc.Path()
	var restore func() error
	step := document.Step{Label: "Delete " + t.Doc.Name()}
	step.Undo = func() error { return w.bringBack(f, path, restore) }
	step.Redo = func() (err error) {
		restore, err = w.putAway(f, path)
		return err
	}
	without := func(order []string) []string {
		return slices.DeleteFunc(order, func(listed string) bool { return listed == path })
	}
	w.whenSafe(t, false, func() {
		t.Doc.Discard(true, append(w.unshownEdits(t.Doc), t.Replay)...)
		if w.Refuse(w.changeLevels(f, step, without)) == nil {
			w.Say("Deleted " + filepath.Base(path) + ". Undo brings it back, and its files are kept in " + w.deleted + ".")
		}
	})
}

// putAway moves a level and its replays to the folder of deleted levels, and closes its tabs.
func (w *Workspace) putAway(f *folder.Folder, path string) (restore func() error, err error) {
	var open []*Tab
	for _, t := range w.Tabs {
		if t.Doc.Path() == path && (t.Unsaved() || t.Doc.Edited()) {
			return nil, errors.New(t.Title() + " has changes that are not saved")
		} else if t.Doc.Path() == path {
			open = append(open, t)
		}
	}
	bin := filepath.Join(w.deleted, time.Now().Format("2006-01-02-150405-")+rand.Text()[:4])
	moves, err := document.PlanRemoval(f.Root, path, bin)
	if err == nil {
		err = document.MoveAll(moves)
	}
	if err != nil {
		return nil, err
	}
	f.Outdated = true
	if len(open) == len(w.tabsIn(f)) { // Undo needs a tab in the project.
		w.openProjectBesides(f)
	}
	for _, t := range open {
		w.remove(t)
	}
	if w.Levels() != f {
		w.Activate(w.tabsIn(f)[0])
	}
	return func() error { return document.MoveAll(document.Reversed(moves)) }, nil
}

// openProjectBesides gives the project one more tab: on its first level, or on a new one.
func (w *Workspace) openProjectBesides(f *folder.Folder) {
	f.ReadAll()
	if i := slices.IndexFunc(f.Rows, func(row *folder.Row) bool { return row.Doc != nil }); i >= 0 {
		w.add(f.Rows[i].Doc, f.Rows[i].Replay)
	} else {
		w.disposable = w.newIn(f.Project)
	}
}

func (w *Workspace) bringBack(f *folder.Folder, path string, restore func() error) error {
	err := restore()
	if err == nil {
		f.Outdated = true
		w.OpenAll(path)
	}
	return err
}

func (w *Workspace) renameLevel(t *Tab, name string) error {
	f, from := w.folderOf(t), t.Doc.Path()
	to, err := levelPath(f, name)
	if err != nil || to == from {
		return err
	}
	step := document.Step{
		Label: "Rename " + t.Doc.Name(),
		Redo:  func() error { return w.moveLevel(f, from, to) }, Undo: func() error { return w.moveLevel(f, to, from) },
	}
	return w.changeLevels(f, step, func(order []string) []string {
		if place := slices.Index(order, from); place >= 0 {
			order[place] = to
		}
		return order
	})
}

func (w *Workspace) moveLevel(f *folder.Folder, from, to string) error {
	moves, err := document.PlanMove(f.Root, from, to)
	if err == nil {
		err = document.MoveAll(moves)
	}
	if err != nil {
		return err
	}
	for _, t := range w.Tabs {
		t.Doc.Follow(moves)
	}
	f.Follow(moves)
	return nil
}

// ShiftLevel moves a level of the project in front some places along the order of play.
func (w *Workspace) ShiftLevel(path string, places int) {
	_ = w.Refuse(w.changeLevels(w.Levels(), document.Step{Label: "Reorder the levels"}, func(order []string) []string {
		if from := slices.Index(order, path); from >= 0 {
			to := min(max(from+places, 0), len(order)-1)
			order = slices.Insert(slices.Delete(order, from, from+1), to, path)
		}
		return order
	}))
}
