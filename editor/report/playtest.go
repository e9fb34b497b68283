package report

import (
	_ "embed"
	"image"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/editor/render"
	"retake/timeline/playtest"
)

//go:embed playtest.html
var playtestSource string

// PlayedLevel is a level's runs, and its art.
type PlayedLevel struct {
	*playtest.Study
	Images *images.Set
}

// Playtest returns one page with the paths, heat maps and ways to win of each level. Notes tell what was left out.
func Playtest(played []PlayedLevel, notes []string) ([]byte, error) {
	type pictured struct {
		*playtest.Study
		Pictures []picture
	}
	var page struct {
		Levels []pictured
		Notes  []string
	}
	page.Notes = notes
	for _, level := range played {
		pictures, err := level.pictures()
		if err != nil {
			return nil, err
		}
		page.Levels = append(page.Levels, pictured{level.Study, pictures})
	}
	return fill(playtestSource, page)
}

func (l PlayedLevel) pictures() ([]picture, error) {
	camera := overviewCamera(l.Stage.Level)
	draw := func(overlay render.Playtest, caption string) drawing {
		img := image.NewRGBA(image.Rectangle{Max: camera.Size})
		new(art.Renderer).Draw(img, camera, &art.Scene{World: l.Stage.NewWorld(), Images: l.Images})
		overlay.Study, overlay.Camera, overlay.Theme, overlay.Scale = l.Study, camera, art.Dark, 1
		overlay.Draw(canvas.New(img))
		return drawing{img, caption}
	}
	paths := draw(render.Playtest{Paths: true}, "Paths: green where they win")
	if len(l.Deaths)+len(l.GaveUp) == 0 {
		return encode(paths)
	}
	heat := draw(render.Playtest{Deaths: true, GaveUp: true}, "Deaths in red, and where people gave up in amber")
	return encode(paths, heat)
}
