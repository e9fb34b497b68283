package editor

import (
	"context"
	"path/filepath"
	"strings"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/levels/importer"
	"retake/levels/textfile"
	"retake/timeline/verify"
)

func (w *Workspace) chooseAndImport() {
	w.ChooseFile(host.FileRequest{
		Title: "Import a Tiled map or an LDtk project", Folder: w.dialogFolder(), Extensions: importer.Extensions,
		Chosen: w.importMap,
	})
}

// importMap opens a single level unsaved. For several it asks for a folder to write them to.
func (w *Workspace) importMap(path string) {
	w.jobs.Start("Importing "+filepath.Base(path), func(context.Context, *jobs.Job) (func(), error) {
		mapping, err := importer.MappingBeside(path)
		if err != nil {
			return nil, err
		}
		imported, err := importer.Import(path, mapping)
		return func() {
			if len(imported) == 1 {
				w.addNew(document.New(w.jobs, textfile.Stem(imported[0].FileName), imported[0].Level)).Doc.MarkUnsaved()
				w.tellImported(imported)
				return
			}
			w.ChooseFile(host.FileRequest{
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
	w.ConfirmReplacing(paths, func() {
		if err := textfile.Write(files...); err != nil {
			w.Alarm("The levels were not written", err)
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
			lines = append(lines, textfile.Stem(level.FileName)+": "+note)
		}
	}
	title := "Imported " + verify.Count(len(imported), "level")
	if len(lines) == 0 {
		w.Say(title + ", with nothing left out.")
		return
	}
	lines = append(lines, "", "A file named "+importer.MappingFileName+" beside the map changes what becomes what.")
	w.Ask(host.Question{Title: title, Text: strings.Join(lines, "\n")})
}
