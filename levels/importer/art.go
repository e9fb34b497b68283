package importer

import (
	"cmp"
	"image"
	"image/draw"
	"iter"
	"path/filepath"
	"slices"

	"retake/assets/images"
	"retake/levels"
	"retake/levels/importer/draft"
	"retake/levels/textfile"
	"retake/sim"
)

// pageSide is the most pixels that a baked image has each way.
const pageSide = 4096

// album is the images of one level, by their file's name.
type album struct {
	images  map[string]*image.RGBA
	names   names
	pixels  int
	sprites map[draft.Stamp]string
	// spare is the pixels of an image that was not needed after all.
	spare []byte
}

// newImage returns nil, and says so, once the level has its fill.
func (c *converter) newImage(name string, area image.Rectangle) (img *image.RGBA, fileName string) {
	if area.Dx() > pageSide || area.Dy() > pageSide || c.album.pixels+area.Dx()*area.Dy() > images.MaxSetPixels {
		c.say("left out art of %q: over the limit of 4,096 x 4,096 pixels a sprite, or 128 megapixels a level", name)
		return nil, ""
	}
	img = image.NewRGBA(area)
	return img, c.addImage(name, img)
}

func (c *converter) addImage(name string, img *image.RGBA) (fileName string) {
	fileName = c.to.imageName(c.album.names, fileStem(draft.Map{Name: name}))
	c.album.images[fileName], c.album.pixels = img, c.album.pixels+img.Rect.Dx()*img.Rect.Dy()
	return fileName
}

// loaded gives a stamp its part. It reports false, and says so, where the image cannot be read.
func (c *converter) loaded(s *survey, stamp draft.Stamp) (draft.Stamp, bool) {
	img, err := c.gallery.load(stamp.Image)
	switch {
	case err == nil:
		stamp.Part, stamp.Opacity = cmp.Or(stamp.Part, img.Rect), stamp.Opacity*s.Opacity
	case stamp.Path == "":
		c.say("left out the tiles that have no image file, such as LDtk's own icons")
	default:
		c.say("left out the image %q: %v", filepath.Base(stamp.Path), err)
	}
	return stamp, err == nil
}

// isStill is true of what never moves or changes, and so can be a part of a picture.
func (t Target) isStill() bool { return t.Drawn || isTerrain(t.Kind) }

// stillArt walks what a layer shows, apart from what gets a sprite.
func (s *survey) stillArt(yield func(draft.Stamp) bool) {
	if s.Hidden || s.verdict == (verdict{ignore, user}) {
		return
	}
	for _, stamp := range s.Stamps {
		if !yield(stamp) {
			return
		}
	}
	for run := range s.Grid.Runs {
		if run.Tile.Look == nil || !s.ofCell(run.Tile).isStill() {
			continue
		}
		for i := range run.Count {
			if !yield(run.Tile.Look.Moved(run.At.Add(draft.Point{X: float64(i) * s.Grid.Cell.X}).Add)) {
				return
			}
		}
	}
	var shown []draft.Object
	for i, o := range s.Objects {
		if o.Tile != nil && o.Tile.Look != nil && !o.Hidden && s.ofObject(i).isStill() {
			shown = append(shown, o)
		}
	}
	slices.SortStableFunc(shown, func(a, b draft.Object) int { return cmp.Compare(a.Depth, b.Depth) })
	for _, o := range shown {
		if !yield(*o.Tile.Look) {
			return
		}
	}
}

// heroLayer is the index of the last layer with a character or, without one, with any other thing that gets a sprite.
func heroLayer(surveys []*survey) int {
	hero, other := -1, len(surveys)
	for at, s := range surveys {
		for i := range s.Objects {
			if v := s.ofObject(i); v.has(sim.Playable) {
				hero = at
			} else if v.Kind != nil && !v.isStill() {
				other = at
			}
		}
	}
	if hero < 0 {
		return other
	}
	return hero
}

func (s *survey) showsTerrain() bool {
	return !s.Hidden && s.hasTerrain(func(t Target) bool { return isTerrain(t.Kind) })
}

// bakePictures makes one picture of neighbouring layers that scroll alike, and marks the layers that art covers.
func (c *converter) bakePictures(m draft.Map, surveys []*survey) {
	hero, shown := heroLayer(surveys), map[*survey]bool{}
	ground := slices.IndexFunc(surveys, (*survey).showsTerrain) // What is behind it shows once it is dug through.
	for start, end := 0, 1; start < len(surveys); end++ {
		if end == len(surveys) || end == hero+1 || end == ground || surveys[end].Parallax != surveys[start].Parallax {
			c.bake(m, surveys[start:end], start > hero, shown)
			start = end
		}
	}
	isPainted := func(s *survey) bool { return shown[s] && s.Parallax == draft.Point{X: 1, Y: 1} }
	hasArt := slices.ContainsFunc(surveys, isPainted)
	for i, s := range surveys {
		whole, hasOwnArt := shown[s]
		// A layer with no art of its own is for collisions: hidden, drawn as outlines, or painted over.
		s.covered = whole ||
			!hasOwnArt && hasArt && (s.Hidden || len(s.tiles) == 0 || slices.ContainsFunc(surveys[i:], isPainted))
	}
	c.level.Scenery.Background = m.Colour
}

// bake notes in shown, for each layer that has art, whether all of it is there.
func (c *converter) bake(m draft.Map, layers []*survey, front bool, shown map[*survey]bool) {
	picture := sim.NewPicture("")
	parallax := layers[0].Parallax
	picture.Front, picture.Parallax = front, sim.Vec{X: levels.ToFixed(parallax.X), Y: levels.ToFixed(parallax.Y)}
	// A picture is placed for a view on the level's centre.
	centre := c.bounds.Min.Add(c.bounds.Max).Over(draft.Point{X: 2, Y: 2})
	shift := centre.Sub(m.Rest).Times(draft.Point{X: 1, Y: 1}.Sub(parallax))
	picture.OnTerrain = slices.ContainsFunc(layers, (*survey).showsTerrain) // See splitAtTerrain.
	var area image.Rectangle
	name := ""
	for s, stamp := range c.loadedArt(layers, shown) {
		area, name = area.Union(pixelsUnder(stamp.Bounds())), cmp.Or(name, s.Name, "layer")
	}
	reach := c.bounds
	if parallax != (draft.Point{X: 1, Y: 1}) {
		reach = draft.Rect{Min: reach.Min.Sub(reach.Size()), Max: reach.Max.Add(reach.Size())}
		reach = reach.Offset(draft.Point{}.Sub(shift))
	}
	area = area.Intersect(pixelsUnder(reach))
	for y := area.Min.Y; y < area.Max.Y; y += pageSide {
		for x := area.Min.X; x < area.Max.X; x += pageSide {
			page, fileName := c.newImage(name, image.Rect(x, y, x+pageSide, y+pageSide).Intersect(area))
			if page == nil {
				for _, s := range layers {
					shown[s] = false
				}
				return
			}
			for _, stamp := range c.loadedArt(layers, shown) {
				if pixelsUnder(stamp.Bounds()).Overlaps(page.Rect) {
					c.gallery.draw(page, stamp)
				}
			}
			box := c.box(rectOf(page.Rect).Offset(shift))
			picture.Image, picture.At, picture.Size = fileName, box.Min, box.Size()
			c.level.Scenery.Pictures = append(c.level.Scenery.Pictures, picture)
		}
	}
}

// splitAtTerrain adds, under each picture that shows only on the terrain, one of all that it has elsewhere.
func (c *converter) splitAtTerrain() {
	var pictures []sim.Picture
	for _, picture := range c.level.Scenery.Pictures {
		picture.OnTerrain = picture.OnTerrain && !c.level.Terrain.Empty()
		var rest *image.RGBA
		if picture.OnTerrain {
			rest = c.offTerrain(c.album.images[picture.Image])
		}
		switch {
		case rest == nil:
		case c.album.pixels+rest.Rect.Dx()*rest.Rect.Dy() > images.MaxSetPixels:
			picture.OnTerrain = false
			c.say("kept some art whole, for the limit of 128 megapixels a level: erasing cells does not dig through it")
		default:
			under := picture
			under.OnTerrain, under.Image = false, c.addImage(textfile.Stem(picture.Image)+"-around", rest)
			pictures = append(pictures, under)
		}
		pictures = append(pictures, picture)
	}
	c.level.Scenery.Pictures = pictures
}

// offTerrain returns a copy of a page that is clear wherever the terrain has cells, or nil if nothing is left.
func (c *converter) offTerrain(page *image.RGBA) *image.RGBA {
	rest := &image.RGBA{Pix: append(c.album.spare[:0], page.Pix...), Stride: page.Stride, Rect: page.Rect}
	place := func(x, y int) draft.Point {
		return draft.Point{X: c.bounds.Min.X + float64(x)*c.unit.X, Y: c.bounds.Max.Y - float64(y)*c.unit.Y}
	}
	for run := range c.level.Terrain.Runs(sim.CellsUnder(c.box(rectOf(page.Rect)))) {
		cells := pixelsUnder(draft.Around(place(run.X, run.Y), place(run.X+run.Length, run.Y+1)))
		draw.Draw(rest, cells, image.Transparent, image.Point{}, draw.Src)
	}
	if slices.Max(rest.Pix) == 0 {
		c.album.spare = rest.Pix
		return nil
	}
	c.album.spare = nil
	return rest
}

func rectOf(r image.Rectangle) draft.Rect {
	point := func(p image.Point) draft.Point { return draft.Point{X: float64(p.X), Y: float64(p.Y)} }
	return draft.Rect{Min: point(r.Min), Max: point(r.Max)}
}

func (c *converter) loadedArt(layers []*survey, shown map[*survey]bool) iter.Seq2[*survey, draft.Stamp] {
	return func(yield func(*survey, draft.Stamp) bool) {
		for _, s := range layers {
			for stamp := range s.stillArt {
				stamp, ok := c.loaded(s, stamp)
				whole, seen := shown[s]
				shown[s] = ok && (whole || !seen)
				if ok && !yield(s, stamp) {
					return
				}
			}
		}
	}
}

// sprite bakes a thing's look as the map shows it. It is nil where the thing keeps the built-in art.
func (c *converter) sprite(t *thing) *sim.Sprite {
	e := t.entity
	if isTerrain(e.Kind) && t.layer.covered {
		return sim.NewSprite(sim.NoImage)
	}
	if t.Tile == nil || t.Tile.Look == nil || isTerrain(e.Kind) || t.Hidden || t.layer.Hidden {
		return nil
	}
	stamp, ok := c.loaded(t.layer, *t.Tile.Look)
	if !ok {
		return nil
	}
	bounds := stamp.Bounds()
	stamp = stamp.Moved(func(p draft.Point) draft.Point {
		if t.Tile.Mirrored && e.Kind.Has(sim.Animated) { // It is drawn facing right, and turned in play.
			p.X = bounds.Min.X + bounds.Max.X - p.X
		}
		return p.Sub(bounds.Min)
	})
	stamp = stamp.Rounded()
	if c.album.sprites[stamp] == "" {
		area := pixelsUnder(stamp.Bounds())
		if area.Empty() {
			return nil
		}
		img, fileName := c.newImage(cmp.Or(t.Type, textfile.Stem(stamp.Path)), area)
		if img == nil {
			return nil
		}
		c.gallery.draw(img, stamp)
		c.album.sprites[stamp] = fileName
	}
	sprite, box := sim.NewSprite(c.album.sprites[stamp]), c.box(bounds)
	if box != e.Box() || e.Kind.PropOfType(sim.SizeProp) == nil {
		// Measured apart from the place, so that rounding does not tell equal things apart.
		sprite.Size = c.offset(bounds.Size().Times(draft.Point{X: 1, Y: -1}))
		aside := box.Min.Sub(e.At).Add(sim.Vec{X: (box.Size().X - e.Size.X) / 2})
		if aside.X.Abs()+aside.Y.Abs() > 2*sim.Milli {
			sprite.Offset = sim.Vec{X: aside.X / sim.Milli * sim.Milli, Y: aside.Y}
		}
	}
	return sprite
}
