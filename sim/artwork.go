package sim

import (
	"cmp"
	"maps"
	"slices"
)

// NoImage stands in place of an image's path where nothing is to be drawn.
const NoImage = "none"

// Clip is a part of an image, which may hold the frames of an animation. The rules read no art.
type Clip struct {
	// Image is a path from the project's folder, with forward slashes.
	Image string
	// Part is x, y, width and height in pixels, from the top left. All zero is the whole image.
	Part [4]int32
	// Frames stand side by side in the part.
	Frames int32
	FPS    Fixed
}

// Artwork is what sprites and pictures have in common.
type Artwork struct {
	Clip
	// Rotate is in degrees, clockwise about the centre. It follows any mirroring.
	Rotate  Fixed
	Opacity Fixed
}

func newArtwork(image string) Artwork {
	return Artwork{Clip: Clip{Image: image, Frames: 1, FPS: 10 * Unit}, Opacity: Unit}
}

// Sprite is drawn in place of an entity's built-in art. It is never changed once it is in a Value.
type Sprite struct {
	Artwork
	// Size is in units. Zero leaves it to the entity's box.
	Size Vec
	// Offset moves the sprite from the middle of the box's bottom edge, where it stands.
	Offset Vec
	// Tile repeats the sprite over the box.
	Tile bool
	// States replace the clip. Their keys are among SpriteStates.
	States map[string]Clip
}

// SpriteStates are the names of the poses, in their order, and then of a switch's states.
var SpriteStates = append(poseNames[:], "off", "on")

// SpriteStates lists those that an entity of the kind can be in.
func (k *Kind) SpriteStates() []string {
	switch {
	case k.Has(Animated):
		return SpriteStates[:len(poseNames)]
	case k.Has(SignalIn | SignalOut):
		return SpriteStates[len(poseNames):]
	}
	return nil
}

// NewSprite returns a sprite with the defaults.
func NewSprite(image string) *Sprite { return &Sprite{Artwork: newArtwork(image)} }

// Equal compares by content. Either may be nil.
func (s *Sprite) Equal(o *Sprite) bool {
	return s == o || s != nil && o != nil && s.Artwork == o.Artwork && s.Size == o.Size && s.Offset == o.Offset &&
		s.Tile == o.Tile && maps.Equal(s.States, o.States)
}

// The properties that every kind has for its art.
var (
	OwnSprite = &Prop{
		Name: "sprite", Type: SpriteProp, DataOnly: true, Format: secondFormat,
		Help: "An image to draw in place of the built-in art, or none to draw nothing.",
	}
	Mirror = &Prop{
		Name: "mirror", Type: FlagProp, DataOnly: true, Format: secondFormat, Help: "Flips the sprite left to right.",
	}
)

// IsArt reports whether the property is OwnSprite or Mirror, whichever default it has.
func (p *Prop) IsArt() bool { return p.original() == OwnSprite || p.original() == Mirror }

func withArt(kinds ...*Kind) []*Kind {
	for _, kind := range kinds {
		kind.Props = append(slices.Clip(kind.Props), OwnSprite, Mirror)
	}
	return kinds
}

// Picture is an image behind or in front of the level.
type Picture struct {
	Artwork
	// At is the bottom-left corner while the view is on the level's centre. A Size of zero is the level's.
	At, Size Vec
	// Parallax is how far the picture moves with the level, each way: 0 stays on the screen.
	Parallax         Vec
	RepeatX, RepeatY bool
	Mirror, Front    bool
	// OnTerrain shows it only where the terrain has cells, so that erasing them digs through it.
	OnTerrain bool
}

// NewPicture returns a picture with the defaults.
func NewPicture(image string) Picture {
	return Picture{Artwork: newArtwork(image), Parallax: Vec{X: Unit, Y: Unit}}
}

// Looks are the names of the built-in sceneries. The first is the default.
var Looks = []string{"hills", "cave", "workshop"}

// Scenery is the art of a level as a whole.
type Scenery struct {
	// Look is one of Looks, or empty for the project's.
	Look string
	// Background is a colour as #rrggbb, which replaces the look's sky, or empty.
	Background string
	// Pictures are in the order of drawing.
	Pictures []Picture
}

// Look is the level's own, or else its project's. It is empty where neither has one.
func (l *Level) Look() string { return cmp.Or(l.Scenery.Look, l.Shared.OrBuiltIn().Look) }

// Equal compares by content.
func (s Scenery) Equal(o Scenery) bool {
	return s.Look == o.Look && s.Background == o.Background && slices.Equal(s.Pictures, o.Pictures)
}
