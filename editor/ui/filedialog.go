package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/host"
	"retake/editor/places"
)

// fileDialog picks a path, by the list or by typing it. Fyne's own would empty
// the chosen file before the editor could save to it.
type fileDialog struct {
	*dialog
	request host.FileRequest
	folder  string
	entries []folderEntry

	place, note  *widget.Label
	list, places *widget.List
	name         *entry
}

type folderEntry struct {
	name     string
	isFolder bool
}

// ChooseFile implements host.Host.
func (w *window) ChooseFile(request host.FileRequest) {
	f := &fileDialog{dialog: w.newDialog(), request: request, place: paragraph(""), note: paragraph(""), name: newEntry(w)}
	f.places = f.newPlaceList()
	f.list = rowList[iconRow]{
		length: func() int { return len(f.entries) },
		create: newIconRow,
		update: func(i int, row iconRow) bool {
			icon := theme.FileIcon()
			if f.entries[i].isFolder {
				icon = theme.FolderIcon()
			}
			row.show(icon, f.entries[i].name, widget.MediumImportance)
			return f.entries[i].name == f.name.Text
		},
		tapped: f.pick,
	}.build()
	f.name.PlaceHolder = "A name, or a whole path"
	f.name.SetText(request.Name)
	f.name.OnChanged, f.name.OnSubmitted = func(string) { f.list.Refresh() }, func(string) { f.accept() }
	f.enterFolder(request.Folder)

	verb := "Open"
	if request.Saving {
		verb = "Save"
	} else if request.WantsFolder {
		verb = "This folder"
	}
	up := widget.NewButtonWithIcon("", theme.MoveUpIcon(), func() { f.visit(filepath.Dir(f.folder)) })
	newFolder := widget.NewButtonWithIcon("New folder", theme.FolderNewIcon(), f.askForFolder)
	top := container.NewBorder(nil, nil, container.NewVBox(up), container.NewVBox(newFolder), f.place)
	side := container.NewBorder(nil, nil, nil, widget.NewSeparator(), sized(160, 0, f.places))
	body := container.NewBorder(top, container.NewVBox(f.name, f.note), side, nil, f.list)
	f.show(heading(request.Title), body, fyne.NewSize(720, 500), widget.NewButton(verb, f.accept), f.button("Cancel", nil))
	w.canvas().Focus(f.name)
	f.name.selectAll()
}

func (f *fileDialog) enterFolder(folder string) {
	listed, err := os.ReadDir(folder)
	if err != nil {
		setLabel(f.note, err.Error(), widget.DangerImportance)
		return
	}
	var folders, files []folderEntry
	for _, e := range listed {
		switch name := e.Name(); {
		case name[0] == '.':
		case e.IsDir() || e.Type()&os.ModeSymlink != 0 && places.IsFolder(filepath.Join(folder, name)):
			folders = append(folders, folderEntry{name, true})
		case slices.Contains(f.request.Extensions, strings.ToLower(filepath.Ext(name))):
			files = append(files, folderEntry{name, false})
		}
	}
	f.folder, f.entries = folder, slices.Concat(folders, files)
	f.place.SetText(folder)
	setLabel(f.note, "", widget.MediumImportance)
	f.list.ScrollTo(0) // ScrollToTop panics before the list is shown.
	f.list.Refresh()
	f.places.Refresh()
}

// pick enters a folder, or puts a file's name in the field. A second click on the file accepts it.
func (f *fileDialog) pick(index int) {
	switch e := f.entries[index]; {
	case e.isFolder:
		f.enterFolder(filepath.Join(f.folder, e.name))
	case e.name == f.name.Text:
		f.accept()
		return
	default:
		f.name.SetText(e.name)
	}
	f.window.canvas().Focus(f.name)
}

func (f *fileDialog) resolve(name string) string {
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		return filepath.Join(home, name[1:])
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(f.folder, name)
}

func (f *fileDialog) accept() {
	name := strings.TrimSpace(f.name.Text)
	path := f.resolve(name)
	_, missing := os.Stat(path)
	switch {
	case name == "" && f.request.WantsFolder:
		f.choose(path, path)
	case places.IsFolder(path):
		f.enterFolder(path)
		f.name.SetText(f.request.Name)
		f.name.selectAll()
	case !places.IsFolder(filepath.Dir(path)):
		setLabel(f.note, "There is no folder "+filepath.Dir(path), widget.DangerImportance)
	case missing != nil && !f.request.Saving && f.request.WantsFolder:
		setLabel(f.note, "There is no folder "+path, widget.DangerImportance)
	case missing != nil && !f.request.Saving:
		setLabel(f.note, "There is no file "+filepath.Base(path), widget.DangerImportance)
	default:
		f.choose(path, filepath.Dir(path))
	}
}

func (f *fileDialog) choose(path, folder string) {
	f.close()
	if workspace := f.window.workspace; workspace.Settings.RememberFolder(folder) {
		workspace.SaveSettings()
	}
	f.request.Chosen(path)
}

// visit enters a folder at a click, and gives the focus back to the name field.
func (f *fileDialog) visit(folder string) {
	f.enterFolder(folder)
	f.window.canvas().Focus(f.name)
}

func (f *fileDialog) askForFolder() {
	f.window.canvas().Focus(f.name) // The keys go back there afterwards.
	f.window.AskText(host.TextRequest{Title: "New folder", Help: "In " + f.folder, Accept: func(name string) error {
		path, err := places.NewFolder(f.folder, name)
		if err == nil {
			f.enterFolder(path)
		}
		return err
	}})
}

var placeIcons = map[places.Sort]func() fyne.Resource{
	places.Project: theme.FolderOpenIcon, places.Home: theme.HomeIcon, places.UserFolder: theme.FolderIcon,
	places.Drive: theme.StorageIcon, places.Recent: theme.HistoryIcon,
}

func (f *fileDialog) newPlaceList() *widget.List {
	workspace := f.window.workspace
	project := ""
	if levels := workspace.Levels(); levels.Project != nil {
		project = levels.Root
	}
	all := places.List(project, workspace.Settings.Folders)
	return rowList[iconRow]{
		length: func() int { return len(all) }, create: newIconRow,
		update: func(i int, row iconRow) bool {
			row.show(placeIcons[all[i].Sort](), all[i].Name, widget.MediumImportance)
			return all[i].Path == f.folder
		},
		tapped: func(i int) { f.visit(all[i].Path) },
	}.build()
}
