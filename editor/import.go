package editor

import (
	"context"
	"path/filepath"
	"strings"

	"retake/levels/importer"
	"retake/levels/textfile"
	"retake/timeline"
	"retake/timeline/verify"
)

func (w *Workspace) chooseAndImport() {
	w.host.ChooseFile(FileRequest{Title: "Import a Tiled map or an LDtk project", Folder: w.Tab.folder(), Extensions: importer.Extensions, Chosen: w.importMap})
}

// importMap opens a single level unsaved. For several it asks for a folder to write them to.
func (w *Workspace) importMap(path string) {
	w.startJob("Importing "+filepath.Base(path), func(context.Context, *job) (func(), error) {
		mapping, err := importer.MappingBeside(path)
		if err != nil {
			return nil, err
		}
		imported, err := importer.Import(path, mapping)
		return func() {
			if len(imported) == 1 {
				t := w.newTab(State{Level: imported[0].Level, Recording: new(timeline.Recording)})
				t.untitled, t.files.saved = stem(imported[0].FileName), State{}
				w.add(t)
				w.tellImported(imported)
				return
			}
			w.host.ChooseFile(FileRequest{
				Title: "Choose a folder for " + verify.Count(len(imported), "level"), Folder: filepath.Dir(path), WantsFolder: true,
				Chosen: func(folder string) { w.writeImported(folder, imported) },
			})
		}, err
	})
}

func (w *Workspace) writeImported(folder string, imported []importer.Level) {
	paths, files := make([]string, len(imported)), make([]textfile.Content, len(imported))
	for i, level := range imported {
		paths[i] = filepath.Join(folder, level.FileName)
		files[i] = textfile.Content{Path: paths[i], Data: level.Data}
	}
	w.confirmReplacing(paths, func() {
		if err := textfile.Write(files...); err != nil {
			w.host.Ask(Question{Title: "The levels were not written", Text: err.Error(), Alarming: true})
			return
		}
		w.OpenAll(paths[:min(1, len(paths))]...)
		w.tellImported(imported)
	})
}

func (w *Workspace) tellImported(imported []importer.Level) {
	var lines []string
	for _, level := range imported {
		for _, note := range level.Notes {
			lines = append(lines, stem(level.FileName)+": "+note)
		}
	}
	title := "Imported " + verify.Count(len(imported), "level")
	if len(lines) == 0 {
		w.Say(title + ", with nothing left out.")
		return
	}
	lines = append(lines, "", "A file named "+importer.MappingFileName+" beside the map changes what becomes what.")
	w.host.Ask(Question{Title: title, Text: strings.Join(lines, "\n")})
}
