package levels

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// ArtKey is one key of a sprite, a picture or a level's scenery, tied to the field that holds it. Files, the
// schema and the inspector follow from these.
type ArtKey struct {
	*sim.Prop
	// Text is the value as a file spells it, and Typed as a field of the inspector does.
	Text, Typed string
	Value       sim.Value
	IsDefault   bool

	// Parse sets the field from what was typed, and read from a file.
	Parse func(typed string) error
	read  func(*yamldoc.Document, *yaml.Node) error
}

const mostFrames, longestSide = 1000, 1 << 16

func pairProp(name string, least, most sim.Fixed, fallback sim.Vec, help string) *sim.Prop {
	return &sim.Prop{
		Name: name, Type: sim.OffsetProp, Min: least, Max: most, Default: sim.Value{Vec: fallback}, Help: help,
	}
}

func numberProp(name string, least, most, fallback sim.Fixed, help string) *sim.Prop {
	return &sim.Prop{
		Name: name, Type: sim.NumberProp, Min: least, Max: most, Default: sim.Value{Number: fallback}, Help: help,
	}
}

func shownAs(label string, measure sim.Measure, p *sim.Prop) *sim.Prop {
	p.Label, p.Measure = label, measure
	return p
}

func flagProp(name, help string) *sim.Prop {
	return &sim.Prop{Name: name, Type: sim.FlagProp, Help: help}
}

// ImagePart is the one key that is four whole numbers.
var ImagePart = &sim.Prop{
	Name: "part", Type: sim.TextProp, Measure: "pixels",
	Help: "A part of the image: x, y, width and height in pixels, from the top left.",
}

var (
	defaultPicture = sim.NewPicture("")
	imageProp      = &sim.Prop{
		Name: "image", Type: sim.TextProp, IsImage: true,
		Help: "A PNG, JPEG or GIF file, from the project's folder.",
	}
	framesProp = &sim.Prop{
		Name: "frames", Type: sim.IntegerProp, Least: 1, Most: mostFrames, Default: sim.Value{Int: defaultPicture.Frames},
		Help: "How many frames stand side by side.",
	}
	fpsProp = shownAs("Frame rate", "frames/s",
		numberProp("fps", 0, 100*sim.Unit, defaultPicture.FPS, "Frames a second."))
	rotateProp = shownAs("Rotation", sim.InDegrees,
		numberProp("rotate", -360*sim.Unit, 360*sim.Unit, 0, "Degrees clockwise, about the centre."))
	opacityProp = numberProp("opacity", 0, sim.Unit, defaultPicture.Opacity, "From 0, unseen, to 1.")

	spriteSize = shownAs("Size", sim.InUnits,
		pairProp("size", 0, sim.MaxExtent, sim.Vec{}, "Width and height in units. 0, 0 fits the entity."))
	spriteOffset = shownAs("Offset", sim.InUnits,
		pairProp("offset", -sim.MaxExtent, sim.MaxExtent, sim.Vec{}, "Moves the sprite, in units."))
	tileProp = flagProp("tile", "Repeats the sprite over the entity.")

	pictureAt = shownAs("Position", sim.InUnits,
		pairProp("at", -sim.MaxExtent, sim.MaxExtent, sim.Vec{}, "The bottom-left corner."))
	pictureSize = shownAs("Size", sim.InUnits,
		pairProp("size", 0, sim.MaxExtent, sim.Vec{}, "Width and height in units. With 0, 0 it is the level's."))
	parallaxProp = pairProp("parallax", -10*sim.Unit, 10*sim.Unit, defaultPicture.Parallax,
		"How far it moves with the level, across and up: 0 stays on the screen, and 1 stays in the level.")
	repeatX   = flagProp("repeat_x", "Repeats it to the left and right.")
	repeatY   = flagProp("repeat_y", "Repeats it up and down.")
	flipProp  = flagProp("mirror", "Flips it left to right.")
	frontProp = flagProp("front", "Draws it over the characters.")

	onTerrainProp = flagProp("on_terrain", "Shows it only where the terrain has cells.")

	// Look describes sim.Scenery.Look.
	Look = &sim.Prop{
		Name: "look", Type: sim.ChoiceProp, Choices: sim.Looks, Help: "The built-in scenery and ground.",
	}
	backgroundProp = &sim.Prop{
		Name: "background", Type: sim.TextProp, Help: "A colour such as #27b99a, in place of the look's sky.",
	}
)

// keyOf ties a field to the member of a sim.Value that its property uses.
func keyOf[T any](p *sim.Prop, field *T, member func(*sim.Value) *T) ArtKey {
	var now sim.Value
	*member(&now) = *field
	set := func(v sim.Value, err error) error {
		if err == nil {
			*field = *member(&v)
		}
		return err
	}
	return ArtKey{
		Prop: p, Text: FormatValue(p, now), Typed: strings.Trim(FieldText(p, now), bracketsOf(p)),
		Value: now, IsDefault: now.Equal(p.Default),
		read:  func(d *yamldoc.Document, n *yaml.Node) error { return set(readValue(d, n, p)) },
		Parse: func(typed string) error { return set(ParseValue(p, typed)) },
	}
}

func bracketsOf(p *sim.Prop) string {
	if p.Type == sim.OffsetProp {
		return "[]"
	}
	return ""
}

func asText(v *sim.Value) *string      { return &v.Text }
func asChoice(v *sim.Value) *string    { return &v.Choice }
func asNumber(v *sim.Value) *sim.Fixed { return &v.Number }
func asInt(v *sim.Value) *int32        { return &v.Int }
func asFlag(v *sim.Value) *bool        { return &v.Flag }
func asPair(v *sim.Value) *sim.Vec     { return &v.Vec }

var errPart = errors.New("part must be x, y, width and height in whole pixels, as in [32, 0, 16, 16]")

func partKey(part *[4]int32) ArtKey {
	typed := fmt.Sprintf("%d, %d, %d, %d", part[0], part[1], part[2], part[3])
	k := ArtKey{Prop: ImagePart, Text: "[" + typed + "]", IsDefault: *part == [4]int32{}}
	if !k.IsDefault {
		k.Typed, k.Value.Text = typed, typed
	}
	k.read = func(d *yamldoc.Document, n *yaml.Node) error {
		numbers, err := readList(d, n, "part", "part", func(d *yamldoc.Document, n *yaml.Node, what string) (int32, error) {
			number, err := d.Integer(n, what, 0, longestSide)
			return int32(number), err
		})
		if err != nil || len(numbers) != len(part) || slices.Max(numbers) > 0 && slices.Min(numbers[2:]) == 0 {
			return d.At(n).Errorf("%w", errPart)
		}
		*part = [4]int32(numbers)
		return nil
	}
	k.Parse = func(typed string) error {
		typed = strings.Trim(typed, "[] ")
		if typed == "" {
			*part = [4]int32{}
			return nil
		}
		d, err := yamldoc.Parse(textfile.Position{}, []byte("["+typed+"]"))
		if err != nil {
			return errPart
		}
		return textfile.Cause(k.read(d, d.Root))
	}
	return k
}

// ClipKeys are the keys of a sprite's state.
func ClipKeys(c *sim.Clip) []ArtKey {
	return []ArtKey{
		keyOf(imageProp, &c.Image, asText), partKey(&c.Part),
		keyOf(framesProp, &c.Frames, asInt), keyOf(fpsProp, &c.FPS, asNumber),
	}
}

func artworkKeys(a *sim.Artwork, own ...ArtKey) []ArtKey {
	return slices.Concat(ClipKeys(&a.Clip), own,
		[]ArtKey{keyOf(rotateProp, &a.Rotate, asNumber), keyOf(opacityProp, &a.Opacity, asNumber)})
}

// SpriteKeys leaves out the states.
func SpriteKeys(s *sim.Sprite) []ArtKey {
	return artworkKeys(&s.Artwork,
		keyOf(spriteSize, &s.Size, asPair), keyOf(spriteOffset, &s.Offset, asPair), keyOf(tileProp, &s.Tile, asFlag))
}

// PictureKeys are all the keys of a picture.
func PictureKeys(p *sim.Picture) []ArtKey {
	return artworkKeys(&p.Artwork,
		keyOf(pictureAt, &p.At, asPair), keyOf(pictureSize, &p.Size, asPair), keyOf(parallaxProp, &p.Parallax, asPair),
		keyOf(repeatX, &p.RepeatX, asFlag), keyOf(repeatY, &p.RepeatY, asFlag),
		keyOf(flipProp, &p.Mirror, asFlag), keyOf(frontProp, &p.Front, asFlag),
		keyOf(onTerrainProp, &p.OnTerrain, asFlag))
}

// TileLayout describes sim.Material.Layout.
var TileLayout = &sim.Prop{
	Name: "layout", Type: sim.ChoiceProp, Choices: []string{"auto", "47", "16", "1"}, Default: sim.Value{Choice: "auto"},
	Help: "How many tiles the sheet has. With auto, its shape tells.",
}

// LayoutKey is the key of a material's layout.
func LayoutKey(layout *int32) ArtKey {
	set := func(v sim.Value, err error) error {
		if err == nil {
			tiles, _ := strconv.ParseInt(v.Choice, 10, 32) // Auto is 0.
			*layout = int32(tiles)
		}
		return err
	}
	k := ArtKey{Prop: TileLayout, Text: strconv.Itoa(int(*layout)), IsDefault: *layout == 0}
	if k.IsDefault {
		k.Text = TileLayout.Default.Choice
	}
	k.Typed, k.Value.Choice = k.Text, k.Text
	k.read = func(d *yamldoc.Document, n *yaml.Node) error { return set(readValue(d, n, TileLayout)) }
	k.Parse = func(typed string) error { return set(ParseValue(TileLayout, typed)) }
	return k
}

var backgroundColour = regexp.MustCompile(`^(#[0-9a-fA-F]{6})?$`)

func checkBackground(text string) error {
	if !backgroundColour.MatchString(text) {
		return fmt.Errorf(`background must be a colour such as "#27b99a", not %.40q`, text)
	}
	return nil
}

// SceneryKeys leaves out the pictures.
func SceneryKeys(s *sim.Scenery) []ArtKey {
	background := keyOf(backgroundProp, &s.Background, asText)
	read, parse := background.read, background.Parse
	background.read = func(d *yamldoc.Document, n *yaml.Node) error {
		if err := checkBackground(n.Value); err != nil {
			return d.At(n).Errorf("%w", err)
		}
		return read(d, n)
	}
	background.Parse = func(typed string) error {
		if err := checkBackground(typed); err != nil {
			return err
		}
		return parse(typed)
	}
	return []ArtKey{keyOf(Look, &s.Look, asChoice), background}
}
