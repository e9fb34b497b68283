package levels

import (
	"errors"
	"fmt"
	"slices"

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

// shortest spells an image alone as its path.
func shortest(settings []Setting) string {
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
			settings = append(settings, Setting{Key: state, Text: shortest(artSettings(own))})
		}
	}
	return shortest(settings)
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
			if err := k.parse(k.Typed); err != nil {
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

func pictureLines(dash string, pictures []sim.Picture) (lines string) {
	text := make([]byte, 0, 80*len(pictures))
	for _, picture := range pictures {
		text = append(text, dash+formatPicture(picture)+"\n"...)
	}
	return string(text)
}

// formatPictures is the block of a level file, with the blank line after it.
func formatPictures(pictures []sim.Picture) string {
	if len(pictures) == 0 {
		return ""
	}
	return "pictures:\n" + pictureLines(entityDash, pictures) + "\n"
}

// PicturesJSON spells pictures as JSON.
func PicturesJSON(pictures []sim.Picture) []byte {
	return flowAsJSON(formatList(pictures, formatPicture))
}

func flowAsJSON(text string) []byte {
	d, _ := yamldoc.Parse(textfile.Position{}, []byte("["+text+"]")) // It is our own spelling.
	quoted := d.QuotedAsJSON()
	return quoted[1 : len(quoted)-1]
}

// pictures rewrites only the lines between those that stay at the list's start and end.
func (r Rewriter) pictures(before, after []sim.Picture) {
	key, list := yamldoc.Own(r.doc.Root, "pictures")
	next, _ := yamldoc.Own(r.doc.Root, "entities")
	switch {
	case slices.Equal(before, after):
	case key == nil && !yamldoc.IsFlow(r.doc.Root) && next != nil:
		r.patch.InsertLines(r.doc.LineStart(r.doc.Span(next).Start), formatPictures(after))
	case key == nil && !yamldoc.IsFlow(r.doc.Root):
		r.patch.InsertLines(len(r.doc.Text), formatPictures(after))
	case key == nil || len(before) == 0 || yamldoc.IsFlow(list) || list.Kind != yaml.SequenceNode:
		r.patch.Set(r.doc.Root, "pictures", formatList(after, formatPicture), "size")
	case len(after) == 0:
		r.patch.Replace(yamldoc.Span{Start: r.doc.Span(key).Start, End: r.doc.NextLine(r.doc.Span(list).End)}, "")
	default:
		items := list.Content
		last, dash := r.doc.ItemLines(items[len(items)-1])
		end := last.End
		for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
			before, after, items = before[1:], after[1:], items[1:]
		}
		for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
			kept, _ := r.doc.ItemLines(items[len(before)-1])
			before, after, end = before[:len(before)-1], after[:len(after)-1], kept.Start
		}
		for i, item := range items[:len(before)] {
			if lines, _ := r.doc.ItemLines(item); i >= len(after) {
				r.patch.Replace(lines, "")
			} else if before[i] != after[i] {
				r.patch.Replace(r.doc.Span(item), formatPicture(after[i]))
			}
		}
		if len(after) > len(before) {
			r.patch.InsertLines(end, pictureLines(dash, after[len(before):]))
		}
	}
}
