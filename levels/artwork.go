package levels

import (
	"errors"
	"fmt"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// MaxPictures is the limit of a level.
const MaxPictures = 10_000

var errTooManyPictures = errors.New("more than the limit of 10,000 pictures")

func readArtKeys(d *yamldoc.Document, m yamldoc.Mapping, keys []ArtKey) error {
	for _, k := range keys {
		if n := m.Get(k.Name); n != nil {
			if err := k.read(d, n); err != nil {
				return err
			}
		}
	}
	return nil
}

// readArt reads a mapping of those keys and of the others named, or else the path of an image alone.
func readArt(d *yamldoc.Document, n *yaml.Node, what string, keys []ArtKey, others ...string) (yamldoc.Mapping, error) {
	if n.Kind == yaml.ScalarNode {
		return yamldoc.Mapping{}, keys[0].read(d, n)
	}
	m, err := d.Mapping(n, what)
	if err != nil {
		return m, err
	}
	for _, k := range keys {
		others = append(others, k.Name)
	}
	if err := m.Only(others, what); err != nil {
		return m, err
	}
	return m, readArtKeys(d, m, keys)
}

// readSprite returns nil for an empty path, which asks for the built-in art.
func readSprite(d *yamldoc.Document, n *yaml.Node) (*sim.Sprite, error) {
	if n.Kind == yaml.ScalarNode && n.Value == "" {
		return nil, nil
	}
	sprite := sim.NewSprite("")
	m, err := readArt(d, n, "a sprite", SpriteKeys(sprite), sim.SpriteStates...)
	if err != nil {
		return nil, err
	}
	if sprite.Image == "" {
		return nil, d.At(n).Errorf(`a sprite needs "image"`)
	}
	for _, state := range sim.SpriteStates {
		if n := m.Get(state); n != nil {
			clip := NewState(sprite)
			if _, err := readArt(d, n, "a sprite's state", ClipKeys(&clip)); err != nil {
				return nil, err
			}
			if sprite.States == nil {
				sprite.States = map[string]sim.Clip{}
			}
			sprite.States[state] = clip
		}
	}
	return sprite, nil
}

// parseSprite reads a sprite as a file spells it.
func parseSprite(typed string) (v sim.Value, err error) {
	if typed == "" {
		return v, nil
	}
	d, err := yamldoc.Parse(textfile.Position{}, []byte(typed))
	if err != nil {
		return v, errors.New("sprite must be a path, or as in {image: art/saw.png, frames: 4}")
	}
	v.Sprite, err = readSprite(d, d.Root)
	return v, textfile.Cause(err)
}

// NewState is a state of a sprite for which nothing is stated: one frame, which is the whole of the sprite's image.
func NewState(sprite *sim.Sprite) sim.Clip {
	return sim.Clip{Image: sprite.Image, Frames: 1, FPS: sprite.FPS}
}

// artSettings leaves out the defaults.
func artSettings(keys []ArtKey) (settings []Setting) {
	for _, k := range keys {
		if !k.IsDefault {
			settings = append(settings, Setting{Key: k.Name, Text: k.Text})
		}
	}
	return settings
}

// pathOrBraces spells an image alone as its path.
func pathOrBraces(settings []Setting) string {
	if len(settings) == 1 && settings[0].Key == imageProp.Name {
		return settings[0].Text
	}
	return inBraces(settings)
}

func formatSprite(sprite *sim.Sprite) string {
	if sprite == nil {
		return `""`
	}
	settings, unstated := artSettings(SpriteKeys(sprite)), ClipKeys(new(NewState(sprite)))
	for _, state := range sim.SpriteStates {
		if clip, has := sprite.States[state]; has {
			own := ClipKeys(&clip)
			for i := range own {
				own[i].IsDefault = own[i].Text == unstated[i].Text
			}
			settings = append(settings, Setting{Key: state, Text: pathOrBraces(artSettings(own))})
		}
	}
	return pathOrBraces(settings)
}

// checkSprite refuses what readSprite would.
func checkSprite(sprite *sim.Sprite) error {
	if sprite == nil {
		return nil
	}
	keys := SpriteKeys(new(*sprite))
	for _, clip := range sprite.States {
		keys = append(keys, ClipKeys(&clip)...)
	}
	return checkArt("a sprite", keys)
}

func checkArt(what string, keys []ArtKey) error {
	if keys[0].IsDefault {
		return fmt.Errorf(`%s needs "image"`, what)
	}
	return checkArtKeys(keys)
}

func checkArtKeys(keys []ArtKey) error {
	for _, k := range keys {
		if !k.IsDefault {
			if err := k.Parse(k.Typed); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkScenery(scenery sim.Scenery) error {
	if len(scenery.Pictures) > MaxPictures {
		return errTooManyPictures
	}
	for _, picture := range scenery.Pictures {
		if err := checkArt("a picture", PictureKeys(&picture)); err != nil {
			return err
		}
	}
	return checkArtKeys(SceneryKeys(&scenery))
}

func readScenery(d *yamldoc.Document, top yamldoc.Mapping) (scenery sim.Scenery, err error) {
	err = readArtKeys(d, top, SceneryKeys(&scenery))
	n := top.Get("pictures")
	if n == nil || err != nil {
		return scenery, err
	}
	if n.Kind == yaml.SequenceNode && len(n.Content) > MaxPictures {
		return scenery, d.At(n.Content[MaxPictures]).Errorf("%w", errTooManyPictures)
	}
	scenery.Pictures, err = readList(d, n, "pictures", "a picture", readPicture)
	return scenery, err
}

func readPicture(d *yamldoc.Document, n *yaml.Node, what string) (sim.Picture, error) {
	picture := sim.NewPicture("")
	_, err := readArt(d, n, what, PictureKeys(&picture))
	if err == nil && picture.Image == "" {
		err = d.At(n).Errorf(`%s needs "image"`, what)
	}
	return picture, err
}

func formatPicture(picture sim.Picture) string { return inBraces(artSettings(PictureKeys(&picture))) }

func picturesBlock(pictures []sim.Picture) block {
	lines := make([]string, len(pictures))
	for i, picture := range pictures {
		lines[i] = "- " + formatPicture(picture)
	}
	return block{"pictures", "", lines, func() string { return formatList(pictures, formatPicture) }}
}

// PicturesJSON spells pictures as JSON.
func PicturesJSON(pictures []sim.Picture) []byte {
	return flowAsJSON(formatList(pictures, formatPicture))
}
