package editor

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/levels/importer"
	"retake/sim"
	"retake/timeline/verify"
)

// Import is a map on its way in: what its layers and types are to become, and the levels that this gives.
type Import struct {
	Name    string
	Mapping importer.Mapping
	// Result is the last that could be made, and is empty before the first. Err is why there is no later one.
	Result *importer.Result
	Err    error
	// Shown is the index of the level in view.
	Shown int
	// Changed, if set, is called when anything shown has.
	Changed func()

	workspace  *Workspace
	source     *importer.Source
	converting *jobs.Job
	// scene is nil until the level in view is drawn.
	scene  *art.Scene
	shapes bool
}

func (w *Workspace) chooseAndImport() {
	w.ChooseFile(host.FileRequest{
		Title: "Import a Tiled map or an LDtk project", Folder: w.dialogFolder(), Extensions: importer.Extensions,
		Chosen: w.importMap,
	})
}

// importMap reads a map, and brings up the import dialog.
func (w *Workspace) importMap(path string) {
	w.jobs.Start("Importing "+filepath.Base(path), func(context.Context, *jobs.Job) (func(), error) {
		mapping, err := importer.MappingBeside(path)
		if err != nil {
			return nil, err
		}
		source, err := importer.Read(path)
		if err != nil {
			return nil, err
		}
		result, err := source.Convert(mapping)
		return func() {
			w.Import = &Import{
				Name: filepath.Base(path), Mapping: mapping, Result: &importer.Result{}, workspace: w, source: source,
			}
			w.Import.take(result, err)
			w.Show(host.ImportDialog)
		}, nil
	})
}

func (i *Import) take(result *importer.Result, err error) {
	i.Err = err
	if err == nil {
		i.Result = result
	}
	i.Show(i.Shown)
}

// Show brings one of the result's levels into view.
func (i *Import) Show(level int) {
	i.Shown, i.scene = level, nil
	if i.Changed != nil {
		i.Changed()
	}
}

// ShowShapes draws what plays over the art, or stops that.
func (i *Import) ShowShapes(on bool) {
	i.shapes = on
	i.Show(i.Shown)
}

// Notes lists the guesses about the level in view, and what it leaves out.
func (i *Import) Notes() string {
	var lines []string
	for _, note := range i.Result.Levels[i.Shown].Notes {
		lines = append(lines, host.Sentence(note))
	}
	return cmp.Or(strings.Join(lines, "\n"), "Nothing was guessed or left out.")
}

// Draw shows the whole of the level in view.
func (i *Import) Draw(img *image.RGBA) {
	if len(i.Result.Levels) == 0 {
		return
	}
	level, cam := i.Result.Levels[i.Shown], canvas.Camera{Size: img.Rect.Size()}
	if i.scene == nil {
		i.scene = &art.Scene{
			World: sim.Compile(level.Level).NewWorld(), Theme: i.workspace.Theme(), Scale: 1,
			Images: images.Of(level.Images), Shapes: i.shapes, Guides: true,
		}
	}
	cam.Fit(level.Level.Bounds(), 0)
	new(art.Renderer).Draw(img, cam, i.scene)
}

func (i *Import) remap(mapping importer.Mapping) {
	i.Mapping = mapping
	i.converting.Stop()
	i.converting = i.workspace.jobs.Start("Importing "+i.Name, func(context.Context, *jobs.Job) (func(), error) {
		result, err := i.source.Convert(mapping)
		return func() { i.take(result, err) }, nil
	})
}

// Choose says what a row becomes: one of importer.Words, or with any other word what Retake guesses.
func (i *Import) Choose(row importer.Row, word string) { i.remap(i.Mapping.With(row, word)) }

// SetUnit takes the pixels in a unit as they were typed. With none, Retake guesses.
func (i *Import) SetUnit(typed string) {
	mapping := i.Mapping
	mapping.Unit = 0
	typed = strings.TrimSpace(typed)
	if typed != "" {
		mapping.Unit, _ = strconv.ParseFloat(typed, 64) // What is no number is 0.
		if !(mapping.Unit > 0) || math.IsInf(mapping.Unit, 0) {
			i.converting.Stop()
			i.take(nil, errors.New("the unit is a number of pixels above 0"))
			return
		}
	}
	i.remap(mapping)
}

// Close lets go of the map and its images.
func (i *Import) Close() {
	i.converting.Stop()
	i.workspace.Import = nil
}

// Accept asks for a folder, saves the choices beside the map, and writes and opens the levels.
func (i *Import) Accept() {
	w, path, mapping := i.workspace, i.source.Path, i.Mapping
	i.Close()
	chosen := func(folder string) {
		w.writeImport(filepath.Base(path), func() (*importer.Plan, error) {
			if err := importer.SaveMapping(path, mapping); err != nil {
				return nil, err
			}
			return importer.PlanImport(path, folder, importer.Options{})
		}, func(plan *importer.Plan) {
			w.OpenAll(plan.Levels[0].Path)
			w.Say("Imported " + verify.Count(len(plan.Levels), "level") + " into " + filepath.Base(folder) + ".")
		})
	}
	title := "Choose a folder for " + verify.Count(len(i.Result.Levels), "level")
	w.chooseFolder(title, cmp.Or(levelFolder(w.Tab), filepath.Dir(path)), chosen)
}

// writeImport asks before it replaces a level that came from elsewhere.
func (w *Workspace) writeImport(name string, prepare func() (*importer.Plan, error), done func(*importer.Plan)) {
	w.jobs.Start("Importing "+name, func(context.Context, *jobs.Job) (func(), error) {
		plan, err := prepare()
		if err != nil {
			return nil, err
		}
		var replaced []string
		for _, level := range plan.Levels {
			if level.Replaces {
				replaced = append(replaced, level.Path)
			}
		}
		write := func(context.Context, *jobs.Job) (func(), error) { return func() { done(plan) }, plan.Write() }
		return func() { w.ConfirmReplacing(replaced, func() { w.jobs.Start("Importing "+name, write) }) }, nil
	})
}
