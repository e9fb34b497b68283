package images

import (
	"fmt"
	"image"
	"slices"

	"retake/assets/bitmap"
	"retake/sim"
)

// Use is one place in which a level names an image.
type Use struct {
	// Entity is nil for a picture or a tile sheet.
	Entity *sim.Entity
	Clip   sim.Clip
	// Material is set for a tile sheet.
	Material *sim.Material
}

// UsesIn lists the tile sheets, the sprites and then the pictures. It gives a sprite that is shared only once.
func UsesIn(level *sim.Level) (uses []Use) {
	for _, m := range level.Materials.All() {
		uses = append(uses, Use{Clip: sim.Clip{Image: m.Tiles, Frames: 1}, Material: &m})
	}
	seen := map[*sim.Sprite]bool{nil: true}
	add := func(e *sim.Entity, sprite *sim.Sprite) {
		if seen[sprite] {
			return
		}
		seen[sprite], uses = true, append(uses, Use{Entity: e, Clip: sprite.Clip})
		for _, state := range sim.SpriteStates {
			uses = append(uses, Use{Entity: e, Clip: sprite.States[state]})
		}
	}
	for _, e := range level.Expanded().Entities {
		add(e, e.Get(sim.OwnSprite).Sprite)
		if emitted, _ := e.Emits(); emitted != nil {
			add(e, sim.NewEntity("", emitted, sim.Vec{}).Get(sim.OwnSprite).Sprite)
		}
	}
	for _, m := range level.Materials {
		add(nil, m.Entity(image.Rectangle{}).Get(sim.OwnSprite).Sprite)
	}
	for _, picture := range level.Scenery.Pictures {
		uses = append(uses, Use{Clip: picture.Clip})
	}
	return slices.DeleteFunc(uses, func(u Use) bool { return u.Clip.Image == "" || u.Clip.Image == sim.NoImage })
}

// PathsIn lists the images that a level names, each once.
func PathsIn(level *sim.Level) (paths []string) {
	seen := map[string]bool{}
	for _, use := range UsesIn(level) {
		if path := use.Clip.Image; !seen[path] {
			seen[path], paths = true, append(paths, path)
		}
	}
	return paths
}

// IconPaths lists the images of the kinds' sprites, which a level may not use yet.
func IconPaths(kinds sim.Catalog) []string {
	samples := &sim.Level{}
	for _, kind := range kinds.Defined() {
		if !kind.IsPrefab() { // Its members' kinds are listed too.
			samples.Entities = append(samples.Entities, sim.NewEntity(kind.Name, kind, sim.Vec{}))
		}
	}
	return PathsIn(samples)
}

// Frame returns one frame of a clip, counted from 0 and round again. Its results are as those of Get.
func (s *Set) Frame(clip sim.Clip, number int) (*bitmap.Bitmap, error) {
	whole, err := s.Get(clip.Image)
	if whole == nil {
		return nil, err
	}
	bounds, frames := image.Rectangle{Max: whole.Size()}, int(clip.Frames)
	part := bounds
	if p := clip.Part; p != [4]int32{} {
		part = image.Rect(int(p[0]), int(p[1]), int(p[0]+p[2]), int(p[1]+p[3]))
	}
	if part.Empty() || !part.In(bounds) {
		return nil, fmt.Errorf("is %d x %d, so the part %d is not inside it", bounds.Dx(), bounds.Dy(), clip.Part)
	}
	if part.Dx()%frames != 0 {
		return nil, fmt.Errorf("has %d pixels across, which do not divide into %d frames", part.Dx(), frames)
	}
	width := part.Dx() / frames
	part.Min.X += number % frames * width
	part.Max.X = part.Min.X + width
	return whole.Part(part), nil
}

// Check returns why a use gets a placeholder, in words that follow the image's path.
func (s *Set) Check(use Use) error {
	bitmap, err := s.Frame(use.Clip, 0)
	if bitmap != nil && use.Material != nil {
		_, err = Layout(use.Material.Layout).Of(bitmap.Size())
	}
	return err
}
