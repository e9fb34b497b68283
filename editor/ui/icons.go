package ui

import (
	"bytes"
	"image"
	"image/png"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor/render"
	"retake/sim"
)

// iconPixels is four times the size of an inline icon, so that it is sharp on any screen.
const iconPixels = 72

// icons holds what Fyne's set lacks.
type icons struct {
	pointer, arc, piano, backward, stepBack, step, locked, unlocked, shown, desync fyne.Resource

	badges [sim.MaxCharacters]fyne.Resource
	kinds  map[themedKind]fyne.Resource
	made   int
}

func newIcons() *icons {
	const lockBody = "M5 11h14v10H5z"
	openLock := outlineIcon("unlocked", lockBody+"M13 11V6C13 0 22 0 22 6v2h-2V6C20 2.7 15 2.7 15 6v5z")
	i := &icons{
		shown:    theme.NewDisabledResource(theme.VisibilityIcon()),
		pointer:  outlineIcon("pointer", "M6 2l13 11-5.5 1 3 6.5-2.7 1.3-3-6.6L6 19z"),
		arc:      outlineIcon("arc", "M2 20C4 9 8 4 12 4s8 5 10 16h-2.3C18 11 15 6.3 12 6.3S6 11 4.3 20z"),
		piano:    outlineIcon("piano", "M3 4h10v4H3zM9 10h12v4H9zM5 16h6v4H5zM14 16h5v4h-5z"),
		backward: outlineIcon("backward", "M16 5v14L5 12z"),
		stepBack: outlineIcon("step-back", "M13 6v12l-8-6zM15 6h3v12h-3z"),
		step:     outlineIcon("step", "M11 6v12l8-6zM6 6h3v12H6z"),
		locked:   outlineIcon("locked", lockBody+"M7 11V8C7 1.5 17 1.5 17 8v3h-2V8C15 4.2 9 4.2 9 8v3z"),
		unlocked: theme.NewDisabledResource(openLock),
		kinds:    map[themedKind]fyne.Resource{},
	}
	i.desync = i.drawn(func(c *canvas.Canvas, centre canvas.Point, radius float64) {
		render.DesyncMarker(c, centre, radius, art.Dark)
	})
	for character := range i.badges {
		i.badges[character] = i.drawn(func(c *canvas.Canvas, centre canvas.Point, radius float64) {
			c.Badge(character, centre, radius, art.Dark.Characters[character])
		})
	}
	return i
}

// of gives each picture a name of its own, since Fyne caches them by name.
func (i *icons) of(img image.Image) fyne.Resource {
	var data bytes.Buffer
	_ = png.Encode(&data, img) // Writing to memory cannot fail.
	i.made++
	return fyne.NewStaticResource("drawn-"+strconv.Itoa(i.made)+".png", data.Bytes())
}

func (i *icons) drawn(draw func(c *canvas.Canvas, centre canvas.Point, radius float64)) fyne.Resource {
	img := image.NewRGBA(image.Rect(0, 0, iconPixels, iconPixels))
	draw(canvas.New(img), canvas.Point{iconPixels / 2, iconPixels / 2}, iconPixels*0.36)
	return i.of(img)
}

func outlineIcon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">` +
		`<path d="` + path + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", []byte(svg)))
}

func foldIcon(unfolded bool) fyne.Resource {
	if unfolded {
		return theme.MenuDropDownIcon()
	}
	return theme.MenuExpandIcon()
}

type themedKind struct {
	kind    *sim.Kind
	colours *art.Theme
	// sprite is the image of the kind's own, once that has been read.
	sprite *canvas.Bitmap
}

func (w *window) kindIcon(kind *sim.Kind) fyne.Resource {
	key, own := themedKind{kind: kind, colours: w.workspace.Theme()}, w.tab().Images()
	if p := kind.Prop(sim.OwnSprite.Name); p != nil && p.Default.Sprite != nil {
		key.sprite, _ = own.Get(p.Default.Sprite.Image)
	}
	if key.sprite == nil { // The built-in art stands in, and does not depend on what has been read.
		own = nil
	}
	if w.icons.kinds[key] == nil {
		w.icons.kinds[key] = w.icons.of(art.KindIcon(kind, own, iconPixels, key.colours))
	}
	return w.icons.kinds[key]
}

func setIcon(icon *widget.Icon, picture fyne.Resource) {
	if icon.Resource != picture {
		icon.SetResource(picture)
	}
}
