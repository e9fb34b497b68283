package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/editor/host"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// fileDialog picks a path, by the list or by typing it. Fyne's own would empty
// the chosen file before the editor could save to it.
type fileDialog struct {
	*dialog
	request host.FileRequest
	folder  string
	entries []folderEntry

	place, note *widget.Label
	list        *widget.List
	name        *entry
}

type folderEntry struct {
	name     string
	isFolder bool
}

type fileRow struct {
	icon *widget.Icon
	name *widget.Label
}

// ChooseFile implements host.Host.
func (w *window) ChooseFile(request host.FileRequest) {
	f := &fileDialog{dialog: w.newDialog(), request: request, place: oneLine(""), note: oneLine(""), name: newEntry(w)}
	f.list = rowList[fileRow]{
		length: func() int { return len(f.entries) },
		create: func() (fileRow, fyne.CanvasObject) {
			row := fileRow{widget.NewIcon(nil), oneLine("")}
			return row, container.NewBorder(nil, nil, row.icon, nil, row.name)
		},
		update: func(i int, row fileRow) bool {
			icon := theme.FileIcon()
			if f.entries[i].isFolder {
				icon = theme.FolderIcon()
			}
			row.icon.SetResource(icon)
			row.name.SetText(f.entries[i].name)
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
	ways := container.NewHBox(
		widget.NewButtonWithIcon("", theme.MoveUpIcon(), func() { f.enterFolder(filepath.Dir(f.folder)) }),
		widget.NewButtonWithIcon("", theme.HomeIcon(), func() { f.enterFolder(f.resolve("~")) }),
	)
	body := container.NewBorder(container.NewBorder(nil, nil, ways, nil, f.place), container.NewVBox(f.name, f.note),
		nil, nil, f.list)
	f.show(heading(request.Title), body, fyne.NewSize(620, 480), widget.NewButton(verb, f.accept), f.button("Cancel", nil))
	w.window.Canvas().Focus(f.name)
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
		case e.IsDir() || e.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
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
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// pick enters a folder, names a file, and takes one that is named already.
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
	f.window.window.Canvas().Focus(f.name)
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
		f.close()
		f.request.Chosen(path)
	case isFolder(path):
		f.enterFolder(path)
		f.name.SetText(f.request.Name)
		f.name.selectAll()
	case !isFolder(filepath.Dir(path)):
		setLabel(f.note, "There is no folder "+filepath.Dir(path), widget.DangerImportance)
	case missing != nil && !f.request.Saving:
		setLabel(f.note, "There is no file "+filepath.Base(path), widget.DangerImportance)
	default:
		f.close()
		f.request.Chosen(path)
	}
}
