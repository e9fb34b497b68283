package schema

import (
	"retake/levels"
	"retake/sim"
)

// artwork is a mapping of those keys, or the path of an image alone.
func artwork(keys []levels.ArtKey) (either, mapping *node) {
	mapping = &node{Type: "object", Properties: map[string]*node{}, AdditionalProperties: new(false)}
	addArtKeys(mapping, keys)
	return &node{AnyOf: []*node{{Type: "string"}, mapping}}, mapping
}

func addArtKeys(mapping *node, keys []levels.ArtKey) {
	for _, k := range keys {
		n := value(k.Prop)
		if k.Prop == levels.ImagePart {
			n = &node{Type: "array", Items: &node{Type: "integer", Minimum: new(0.0)}, MinItems: 4, MaxItems: 4}
		}
		mapping.Properties[k.Name] = described(n, k.Help)
	}
}

// spriteRef spares each kind a copy of the definition.
const spriteRef = "#/definitions/sprite"

func addScenery(level *node) {
	addArtKeys(level, levels.SceneryKeys(&sim.Scenery{}))
	picture, mapping := artwork(levels.PictureKeys(&sim.Picture{}))
	mapping.Required = []string{"image"}
	level.Properties["pictures"] = &node{
		Type: "array", Items: picture, MaxItems: levels.MaxPictures, Description: "Images behind and in front of the level.",
	}
}

func sprite() *node {
	either, mapping := artwork(levels.SpriteKeys(&sim.Sprite{}))
	mapping.Required = []string{"image"}
	for _, state := range sim.SpriteStates {
		mapping.Properties[state], _ = artwork(levels.ClipKeys(&sim.Clip{}))
	}
	return either
}
