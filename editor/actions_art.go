package editor

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"path/filepath"
	"strconv"

	"retake/assets/images"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
)

func (w *Workspace) artActions() []Action {
	return inMenu("Edit/Art",
		Action{
			ID: "sprite", Label: "Choose a sprite…", Help: "An image for the selection.", Enabled: selects(1),
			Run: func(t *Tab) { w.ChooseImage(t, "Choose a sprite", t.SetSprite) },
		},
		Action{
			ID: "picture", Label: "Add a picture…", Help: "An image behind or in front of the level.",
			Run: func(t *Tab) { w.ChooseImage(t, "Add a picture", t.AddPicture) },
		},
		Action{ID: "tiles", Label: "Choose a tile sheet…", Help: "For a material of the terrain.", Run: w.chooseTiles},
		Action{
			ID: "tile-template", Label: "Write a tile template…", Help: "A tile sheet to paint over.", Run: w.askForTemplate,
		},
	)
}

var errNoArtFolder = errors.New("save the level first: its images are found from its folder")

// artPath spells a file's path as a level does.
func artPath(t *Tab, file string) (string, error) {
	if t.ArtFolder() == "" {
		return "", errNoArtFolder
	}
	path, err := filepath.Rel(t.ArtFolder(), file)
	if err != nil || !filepath.IsLocal(path) {
		return "", errors.New("an image must be in " + t.ArtFolder() + " or below it")
	}
	return filepath.ToSlash(path), nil
}

// ChooseImage asks for an image, and hands on its path as the tab's level spells it.
func (w *Workspace) ChooseImage(t *Tab, title string, use func(path string) error) {
	if t.ArtFolder() == "" {
		_ = w.Refuse(errNoArtFolder)
		return
	}
	w.ChooseFile(host.FileRequest{
		Title: title, Folder: t.ArtFolder(), Extensions: []string{".png", ".jpg", ".jpeg", ".gif"},
		Chosen: func(file string) {
			if path, err := artPath(t, file); err != nil {
				w.Alarm("The image cannot be used", err)
			} else {
				_ = use(path) // A refusal shows on the status line.
			}
		},
	})
}

func (w *Workspace) chooseTiles(t *Tab) {
	choose := func(cell sim.Cell) {
		w.ChooseImage(t, "Choose the tiles of "+cell.String(), func(path string) error { return t.SetTiles(cell, path, 0) })
	}
	switch used := t.UsedMaterials(); len(used) {
	case 0:
		choose(sim.SolidCell)
	case 1:
		choose(used[0].Cell)
	default:
		question := host.Question{Title: "Choose a tile sheet", Text: "For which material?"}
		for _, m := range used {
			question.Choices = append(question.Choices, host.Button(m.Cell.String()+" "+m.Like.Name, func() { choose(m.Cell) }))
		}
		w.Ask(question)
	}
}

var tileSide = &sim.Prop{Name: "a tile's side", Type: sim.IntegerProp, Least: 4, Most: 512}

func (w *Workspace) askForTemplate(t *Tab) {
	side, blob, use := 16, true, t.ArtFolder() != ""
	setSide := func(text string) error {
		v, err := levels.ParseValue(tileSide, text)
		side = int(v.Int)
		return err
	}
	w.AskForm(host.Form{
		Title: "Write a tile template", Text: "Paint over it in any program. The level follows each time that you save.",
		Rows: []host.FormRow{
			{Name: "Pixels a tile", Cells: []host.FormCell{{Text: strconv.Itoa(side), Set: setSide}}},
			{Name: "Inner corners: 47 tiles, not 16", Cells: host.CheckBox(&blob)},
			{Name: "Use it for solid terrain", Cells: host.CheckBox(&use)},
		},
		Accept: func() {
			layout := images.Sides
			if blob {
				layout = images.Blob
			}
			w.ChooseTarget("Write a tile template", w.dialogFolder(), "tiles", ".png", func(file string) {
				w.writeTemplate(t, file, layout, side, use)
			})
		},
	})
}

func (w *Workspace) writeTemplate(t *Tab, file string, layout images.Layout, side int, use bool) {
	t.Jobs.Start("Writing the template", func(context.Context, *jobs.Job) (func(), error) {
		var data bytes.Buffer
		sheet := images.Template(layout, side)
		if err := png.Encode(&data, sheet); err != nil {
			return nil, err
		}
		if guessed, _ := images.ByShape.Of(sheet.Rect.Size()); guessed == layout {
			layout = images.ByShape
		}
		return func() {
			w.Say("Wrote " + file + ".")
			if path, err := artPath(t, file); use && err != nil {
				w.Alarm("The template is written, but not used", err)
			} else if use {
				t.WhenIdle(func() { _ = t.SetTiles(sim.SolidCell, path, int32(layout)) })
			}
		}, textfile.Write(textfile.Content{Path: file, Data: data.Bytes()})
	})
}
