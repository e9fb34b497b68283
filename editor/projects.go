package editor

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
)

// projectAt returns the open document of a project file, or else opens it.
func (w *Workspace) projectAt(path string) *document.Document {
	for _, f := range w.folders {
		if f.Project != nil && textfile.SamePath(f.Project.Path(), path) {
			return f.Project
		}
	}
	f := folder.New(w.jobs, filepath.Dir(path), document.OpenProject(w.jobs, path), w.shareWithTabs)
	w.folders = append(w.folders, f)
	if w.Settings.RememberProject(path) {
		w.SaveSettings()
	}
	return f.Project
}

// projectOver returns the project that applies to a level's path, or nil.
func (w *Workspace) projectOver(levelPath string) *document.Document {
	if path, found := levels.FindProject(levelPath); found {
		return w.projectAt(path)
	}
	return nil
}

// Levels holds the levels of the front tab's project, or those beside its level, or else the shipped ones.
func (w *Workspace) Levels() *folder.Folder { return w.folderOf(w.Tab) }

func (w *Workspace) folderOf(t *Tab) *folder.Folder {
	root := levelFolder(t)
	for _, f := range w.folders {
		if f.Project == t.Doc.Project && (f.Project != nil || f.Root == root) {
			return f
		}
	}
	if root == "" {
		return w.shipped
	}
	w.folders = append(w.folders, folder.New(w.jobs, root, nil, w.shareWithTabs))
	return w.folders[len(w.folders)-1]
}

// CheckLevels keeps the verdicts of Levels up to date, for as long as it is called on every frame.
func (w *Workspace) CheckLevels() {
	f := w.Levels()
	if w.ImagesSaved {
		w.ImagesSaved = false
		f.Redraws++
	}
	f.Check(w.Tab.Doc, w.Tab.OwnLevel(), w.Theme())
}

// levelsBeside lists the other levels of a tab's project, with or without a file.
func (w *Workspace) levelsBeside(t *Tab) (docs []*document.Document) {
	f := w.folderOf(t)
	if unreadable := f.ReadAll(); unreadable != nil {
		w.Warn("These cannot be read, and are left as they are: " + host.Some(unreadable) + ".")
	}
	add := func(doc *document.Document) {
		if doc != nil && doc != t.Doc && !slices.Contains(docs, doc) {
			docs = append(docs, doc)
		}
	}
	for _, row := range f.Rows {
		add(row.Doc)
	}
	for _, other := range w.tabsIn(f) {
		add(other.Doc)
	}
	return docs
}

func (w *Workspace) tabsIn(f *folder.Folder) []*Tab {
	return slices.DeleteFunc(slices.Clone(w.Tabs), func(t *Tab) bool { return w.folderOf(t) != f })
}

// followFolders takes in what has changed on disk for the documents that have no tab, and lets go of unused folders.
func (w *Workspace) followFolders() {
	for _, f := range slices.Clone(w.folders) {
		if f != w.shipped && len(w.tabsIn(f)) == 0 && len(w.unsavedIn(f)) == 0 {
			w.keepFolder(f)
			f.Close()
			w.folders = slices.DeleteFunc(w.folders, func(other *folder.Folder) bool { return other == f })
		}
		for _, row := range f.Rows {
			if row.Doc != nil && w.tabOf(row.Doc) == nil {
				row.Doc.Reload(nil)
			}
		}
	}
}

// rereadFolders also finds a project that has appeared over an open level.
func (w *Workspace) rereadFolders() {
	for _, t := range w.Tabs {
		if t.Doc.Path() != "" {
			t.Doc.Project = cmp.Or(w.projectOver(t.Doc.Path()), t.Doc.Project)
		}
	}
	for _, f := range w.folders {
		f.Outdated = true
	}
}

// unsavedIn lists the edited documents that have no tab: levels, and the project.
func (w *Workspace) unsavedIn(f *folder.Folder) (docs []*document.Document) {
	if f.Root == "" {
		return nil
	}
	for _, row := range f.Rows {
		if row.Doc != nil && row.Doc.Edited() && w.tabOf(row.Doc) == nil {
			docs = append(docs, row.Doc)
		}
	}
	if f.Project != nil && f.Project.Edited() {
		docs = append(docs, f.Project)
	}
	return docs
}

// ProjectUnsaved reports whether saving a tab would also write its project, or levels or replays that have no tab.
func (w *Workspace) ProjectUnsaved(t *Tab) bool {
	return len(w.unsavedIn(w.folderOf(t))) > 0 || len(w.unshownEdits(t.Doc)) > 0
}

// saveEach writes documents, and stops at the first that cannot be written as it is.
func (w *Workspace) saveEach(docs []*document.Document, saved func()) {
	if len(docs) == 0 {
		saved()
		return
	}
	doc := docs[0]
	notSaved := func(why string) {
		w.Ask(host.Question{Title: doc.Name() + " was not saved", Text: why, Alarming: true})
	}
	doc.Reread(func() {
		doc.Reload(nil)
		if trouble := doc.Trouble(nil); trouble.Level != "" || trouble.Conflict {
			w.showDocument(doc)
			notSaved(cmp.Or(trouble.Level, "It has changed on disk.") + "\n\nYour edits are still here, unsaved.")
			return
		}
		doc.Save(func(err error) {
			if err != nil {
				notSaved(err.Error() + "\n\nYour edits are still here, unsaved.")
			} else {
				w.saveEach(docs[1:], saved)
			}
		})
	})
}

// showDocument brings up a tab whose banner tells of a document's trouble.
func (w *Workspace) showDocument(doc *document.Document) {
	if t := w.tabOf(doc); t != nil {
		w.Activate(t)
	} else if len(doc.Replays()) > 0 {
		w.add(doc, doc.Replays()[0])
	} else if w.Tab.Doc.Project != doc {
		w.newIn(doc)
	}
}

// whenFolderSafe asks about the edits that no tab shows, and goes on unless the user backs out.
func (w *Workspace) whenFolderSafe(f *folder.Folder, proceed func()) {
	unsaved := w.unsavedIn(f)
	if len(unsaved) == 0 {
		proceed()
		return
	}
	names := make([]string, len(unsaved))
	for i, doc := range unsaved {
		names[i] = doc.Name()
	}
	save := host.Button("Save", func() { w.saveEach(unsaved, proceed) })
	w.Ask(host.Question{
		Title: "Save the project?", Text: "These have changes that are not saved: " + host.Some(names) + ".",
		Choices: []host.Choice{save, host.Button("Don't save", proceed)},
	})
}

// discard takes back the unsaved edits of a folder.
func (w *Workspace) discard(f *folder.Folder) {
	for _, doc := range w.unsavedIn(f) {
		doc.Discard(true, doc.Replays()...)
	}
	w.keepFolder(f)
}

// openProject shows the project's first level, or a new one.
func (w *Workspace) openProject(path string, done func(*Tab)) {
	if _, err := os.Stat(path); err != nil {
		w.Alarm("Cannot open the project", err)
		done(nil)
		return
	}
	doc := w.projectAt(path)
	if t := w.firstTab(func(t *Tab) bool { return t.Doc.Project == doc }); t != nil {
		w.Activate(t)
		done(w.Tab)
	} else if list := folder.LevelsIn(filepath.Dir(path), doc.Defines()); len(list) > 0 {
		w.open(list[0].Path, done)
	} else {
		done(w.newIn(doc))
	}
	w.Show(host.LevelPanel)
}

func (w *Workspace) chooseProject() {
	w.chooseFolder("Open a project's folder", w.dialogFolder(), func(root string) { w.OpenAll(root) })
}

func (w *Workspace) chooseNewProject() {
	w.ChooseFile(host.FileRequest{
		Title: "New project: choose its folder, or name a new one", Folder: w.dialogFolder(), WantsFolder: true,
		Saving: true, Chosen: w.NewProject,
	})
}

// NewProject makes a folder a project, with the levels that are in it or else with a first one.
func (w *Workspace) NewProject(root string) {
	path := filepath.Join(root, project.FileName)
	data, err := project.New(root, filepath.Base(root)).Encode()
	if err == nil {
		err = document.Copy([]document.Move{{To: path, Data: data}})
	}
	if err != nil {
		w.Alarm("Cannot make a project", err)
		return
	}
	w.rereadFolders()
	w.openProject(path, func(t *Tab) {
		if t != nil && t.Doc.Path() == "" {
			w.disposable = t
			_ = w.Refuse(w.addLevel("level-1"))
		}
	})
}
