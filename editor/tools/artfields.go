package tools

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"retake/levels"
	"retake/sim"
)

// artFocus is which of a level's pictures, and which of a sprite's states, the inspector shows.
type artFocus struct {
	picture int
	state   string
	// choices are kept by name, since the inspector makes a new row for a new Prop.
	choices map[string]*sim.Prop
}

// chooser is a row that picks what the rows below it show.
func (f *artFocus) chooser(name, help string, choices []string, chosen int, choose func(int)) Field {
	if known := f.choices[name]; known == nil || !slices.Equal(known.Choices, choices) {
		if f.choices == nil {
			f.choices = map[string]*sim.Prop{}
		}
		f.choices[name] = &sim.Prop{Name: name, Type: sim.ChoiceProp, Choices: choices, Help: help}
	}
	return Field{Name: name, Help: help, Prop: f.choices[name], Text: choices[chosen], Set: func(text string) error {
		choose(max(0, slices.Index(choices, text)))
		return nil
	}}
}

// keyFields has a row for each of a value's keys. A row sets its key on a copy of the value, and hands that to set.
func keyFields[T any](
	b *Board, value T, keysOf func(*T) []levels.ArtKey, set func(key string, changed T) error,
) (fields []Field) {
	for i, key := range keysOf(&value) {
		parse := func(text string) error {
			changed := value
			if err := keysOf(&changed)[i].Parse(strings.TrimSpace(text)); err != nil {
				return b.user.Refuse(err)
			}
			return set(key.Name, changed)
		}
		fields = append(fields, Field{Name: key.Name, Help: key.Help, Prop: key.Prop, Text: key.Typed, Set: parse})
	}
	return fields
}

func (b *Board) editArt(label string, change func(*sim.Level)) error {
	return b.EditLevel(label, func(level *sim.Level) *sim.Level {
		changed := *level
		changed.Scenery.Pictures = slices.Clone(level.Scenery.Pictures)
		change(&changed)
		return &changed
	})
}

// sceneryFields are the level's look, tile sheets and pictures.
func (b *Board) sceneryFields() []Field {
	scenery := b.run.Level().Scenery
	look := b.lookField(scenery.Look, func(look string) error {
		return b.editArt("Set the level's look", func(l *sim.Level) { l.Scenery.Look = look })
	})
	fields := keyFields(b, scenery, levels.SceneryKeys, func(_ string, changed sim.Scenery) error {
		return b.editArt("Set the level's background", func(l *sim.Level) { l.Scenery.Background = changed.Background })
	})
	fields[0] = look
	return slices.Concat(fields, b.tileFields(b.UsedMaterials(), b.SetTiles), b.pictureFields())
}

// UsedMaterials are those that the terrain has cells of.
func (b *Board) UsedMaterials() []sim.Material {
	var used [256]bool
	for _, piece := range b.run.Stage().Pieces {
		used[piece.Cell] = true
	}
	return slices.DeleteFunc(b.run.Level().Materials.All(), func(m sim.Material) bool {
		return !used[m.Cell] && m.Tiles == ""
	})
}

func (b *Board) tileFields(materials []sim.Material, set func(sim.Cell, string, int32) error) (fields []Field) {
	layoutKeys := func(layout *int32) []levels.ArtKey { return []levels.ArtKey{levels.LayoutKey(layout)} }
	for _, m := range materials {
		fields = append(fields, Field{
			Name: "tiles " + m.Cell.String(), Text: m.Tiles,
			Help: "A tile sheet, from the project's folder, or none to draw nothing.",
			Set:  func(text string) error { return set(m.Cell, strings.TrimSpace(text), 0) },
		})
		if m.Tiles != "" && m.Tiles != sim.NoImage {
			layout := keyFields(b, m.Layout, layoutKeys, func(_ string, l int32) error { return set(m.Cell, m.Tiles, l) })
			layout[0].Name += " " + m.Cell.String()
			fields = append(fields, layout...)
		}
	}
	return fields
}

// SetTiles gives one of the level's materials a tile sheet.
func (b *Board) SetTiles(cell sim.Cell, sheet string, layout int32) error {
	return b.EditLevel("Set the tiles of "+cell.String(), func(l *sim.Level) *sim.Level {
		m, _ := l.Materials.Of(cell)
		m.Tiles, m.Layout = sheet, layout
		return l.WithMaterial(m)
	})
}

// AddPicture puts a picture over the others, as high as the level, and shows it in the inspector.
func (b *Board) AddPicture(image string) error {
	return b.editArt("Add a picture", func(l *sim.Level) {
		picture := sim.NewPicture(image)
		picture.Size.Y = l.Size.Y
		b.art.picture, l.Scenery.Pictures = len(l.Scenery.Pictures), append(l.Scenery.Pictures, picture)
	})
}

var pictureOrder = &sim.Prop{
	Name: "order", Type: sim.IntegerProp, Least: 1, Most: levels.MaxPictures, Help: "A later picture covers an earlier.",
}

func (b *Board) pictureFields() []Field {
	pictures := b.run.Level().Scenery.Pictures
	if len(pictures) == 0 {
		return nil
	}
	shown, names := min(b.art.picture, len(pictures)-1), make([]string, len(pictures))
	for i, picture := range pictures {
		names[i] = strconv.Itoa(i+1) + " " + path.Base(picture.Image)
	}
	// move takes the picture out, and puts what it has become, if anything, at a place.
	move := func(label string, to int, changed sim.Picture) error {
		return b.editArt(label, func(l *sim.Level) {
			if list := l.Scenery.Pictures; shown < len(list) {
				l.Scenery.Pictures = slices.Delete(list, shown, shown+1)
			}
			if changed.Image != "" {
				b.art.picture = min(to, len(l.Scenery.Pictures))
				l.Scenery.Pictures = slices.Insert(l.Scenery.Pictures, b.art.picture, changed)
			}
		})
	}
	keys := keyFields(b, pictures[shown], levels.PictureKeys, func(key string, changed sim.Picture) error {
		return move("Set "+key+" of a picture", shown, changed)
	})
	keys[0].Help += " Empty it to remove the picture."
	order := b.typedField(pictureOrder, sim.Value{Int: int32(shown + 1)}, func(v sim.Value) error {
		return move("Reorder the pictures", int(v.Int)-1, pictures[shown])
	})
	choose := func(i int) { b.art.picture = i }
	chooser := b.art.chooser("picture", "The picture that the rows below show.", names, shown, choose)
	return append([]Field{chooser}, indented(append(keys, order))...)
}

// indented marks rows as parts of the one above them, which also keeps their names apart from the others.
func indented(fields []Field) []Field {
	for i := range fields {
		fields[i].Name = "· " + fields[i].Name
	}
	return fields
}

// SetSprite gives the selection a sprite with that image or, with none, the built-in art.
func (b *Board) SetSprite(image string) error { return b.spriteField(b.Selected()).Set(image) }

// setSprites changes a copy of each entity's sprite. One that ends up with no image is taken away.
func (b *Board) setSprites(entities []*sim.Entity, key string, change func(*sim.Sprite) error) error {
	changed := map[string]*sim.Sprite{}
	for _, e := range entities {
		if e.Locked {
			continue
		}
		sprite := *cmp.Or(e.Get(sim.OwnSprite).Sprite, sim.NewSprite(""))
		sprite.States = maps.Collect(maps.All(sprite.States))
		if err := change(&sprite); err != nil {
			return b.user.Refuse(err)
		}
		changed[e.ID] = &sprite
		if sprite.Image == "" {
			changed[e.ID] = nil
		}
	}
	if len(changed) == 0 {
		return b.user.Refuse(errAllLocked)
	}
	return b.EditLevel(fmt.Sprintf("Set %s of %s", key, describe(entities)), func(level *sim.Level) *sim.Level {
		return replacing(level, entities, func(e *sim.Entity) *sim.Entity {
			if sprite, is := changed[e.ID]; is {
				return e.With(sim.OwnSprite, sim.Value{Sprite: sprite})
			}
			return e
		})
	})
}

// spriteKeyField is the row for one key of the entities' sprites.
func (b *Board) spriteKeyField(
	entities []*sim.Entity, keyOf func(*sim.Sprite) levels.ArtKey, set func(s *sim.Sprite, text string) error,
) Field {
	keyFor := func(e *sim.Entity) levels.ArtKey {
		return keyOf(new(*cmp.Or(e.Get(sim.OwnSprite).Sprite, sim.NewSprite(""))))
	}
	key := keyFor(entities[0])
	field := Field{Name: key.Name, Help: key.Help, Prop: key.Prop, Text: key.Typed, Set: func(text string) error {
		return b.setSprites(entities, "the sprite", func(s *sim.Sprite) error { return set(s, strings.TrimSpace(text)) })
	}}
	first := entities[0].Get(sim.OwnSprite).Sprite
	differs := func(e *sim.Entity) bool { return e.Get(sim.OwnSprite).Sprite != first && keyFor(e).Typed != key.Typed }
	if slices.ContainsFunc(entities, differs) {
		field.Text, field.Mixed = "", true
	}
	return field
}

func (b *Board) plainSpriteField(entities []*sim.Entity, index int) Field {
	keyOf := func(s *sim.Sprite) levels.ArtKey { return levels.SpriteKeys(s)[index] }
	return b.spriteKeyField(entities, keyOf, func(s *sim.Sprite, text string) error { return keyOf(s).Parse(text) })
}

func (b *Board) spriteField(entities []*sim.Entity) Field {
	field := b.plainSpriteField(entities, 0)
	field.Name, field.Help = sim.OwnSprite.Name, sim.OwnSprite.Help
	return field
}

// spriteFields has only the image until all of the entities have one.
func (b *Board) spriteFields(entities []*sim.Entity) []Field {
	if slices.ContainsFunc(entities, func(e *sim.Entity) bool { return e.Kind.Prop(sim.OwnSprite.Name) == nil }) {
		return nil
	}
	fields := []Field{b.spriteField(entities)}
	if slices.ContainsFunc(entities, func(e *sim.Entity) bool {
		sprite := e.Get(sim.OwnSprite).Sprite
		return sprite == nil || sprite.Image == sim.NoImage
	}) {
		return fields
	}
	for i := 1; i < len(levels.SpriteKeys(sim.NewSprite(""))); i++ {
		fields = append(fields, b.plainSpriteField(entities, i))
	}
	mirror, _ := b.sharedField(sim.Mirror, entities)
	fields = append(append(fields, mirror), b.kindSpriteFields(entities)...)
	indented(fields[1:])
	return append(fields, b.stateFields(entities)...)
}

func (b *Board) stateFields(entities []*sim.Entity) []Field {
	states := entities[0].Kind.SpriteStates()
	if len(states) == 0 {
		return nil
	}
	shown := max(0, slices.Index(states, b.art.state))
	state, choose := states[shown], func(i int) { b.art.state = states[i] }
	var fields []Field
	for i := range levels.ClipKeys(&sim.Clip{}) {
		keyOf := func(s *sim.Sprite) levels.ArtKey { return levels.ClipKeys(new(s.States[state]))[i] }
		fields = append(fields, b.spriteKeyField(entities, keyOf, func(s *sim.Sprite, text string) error {
			clip := cmp.Or(s.States[state], levels.NewState(s))
			err := levels.ClipKeys(&clip)[i].Parse(text)
			s.States[state] = clip
			if clip.Image == "" {
				delete(s.States, state)
			}
			return err
		}))
		fields[i].Name = state + " " + fields[i].Name
		if fields[0].Text == "" {
			break
		}
	}
	fields[0].Help += " While it is empty, the sprite's own is shown."
	chooser := b.art.chooser("state", "The pose or state that the rows below show.", states, shown, choose)
	return append([]Field{chooser}, indented(fields)...)
}

func (b *Board) lookField(shown string, set func(look string) error) Field {
	looks := append([]string{"(default)"}, sim.Looks...)
	field := b.art.chooser(levels.Look.Name, levels.Look.Help, looks, max(0, slices.Index(looks, shown)), nil)
	field.Set = func(text string) error { return set(keptIf(text, slices.Contains(sim.Looks, text))) }
	return field
}
