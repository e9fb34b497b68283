package tools

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// artFocus is which of a level's pictures, and which of a sprite's states, the inspector shows.
type artFocus struct {
	picture int
	state   string
}

// chooser is a row that picks what the rows below it show.
func chooser(name, help string, choices []string, chosen int, choose func(int)) Field {
	set := func(text string) error {
		choose(max(0, slices.Index(choices, text)))
		return nil
	}
	p := &sim.Prop{Name: name, Type: sim.ChoiceProp, Choices: choices}
	return Field{Name: name, Label: host.LabelOf(p), Help: help, Prop: p, Text: choices[chosen], Set: set}
}

// keyFields has a row for each of a value's keys. A row sets its key on a copy of the value, and hands that to set.
func keyFields[T any](
	b *Board, value T, keysOf func(*T) []levels.ArtKey, set func(key string, changed T) error,
) (fields []Field) {
	for i, key := range keysOf(&value) {
		field := b.typedField(key.Prop, key.Value, func(v sim.Value) error {
			changed := value
			if err := setKey(keysOf(&changed)[i], v); err != nil {
				return b.user.Refuse(err)
			}
			return set(key.Name, changed)
		})
		fields = append(fields, field.defaultingTo(key.Default))
	}
	return fields
}

func setKey(key levels.ArtKey, v sim.Value) error {
	return key.Parse(strings.TrimSpace(fieldText(key.Prop, v)))
}

// sceneryFields are the level's look, tile sheets and pictures.
func (b *Board) sceneryFields() []Field {
	scenery := b.run.Level().Scenery
	look := b.lookField(scenery.Look, func(look string) error {
		return b.editCopy("Set the level's look", func(l *sim.Level) { l.Scenery.Look = look })
	})
	fields := keyFields(b, scenery, levels.SceneryKeys, func(_ string, changed sim.Scenery) error {
		return b.editCopy("Set the level's background", func(l *sim.Level) { l.Scenery.Background = changed.Background })
	})
	fields[0] = look
	tiles := b.tileFields(b.UsedMaterials(), b.run.Level().Shared.OrBuiltIn().Materials, b.SetTiles)
	return slices.Concat(fields, tiles, b.pictureFields())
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

var tileSheet = &sim.Prop{
	Name: "tiles", Type: sim.TextProp, IsImage: true,
	Help: "A tile sheet, from the project's folder, or none to draw nothing.",
}

func (b *Board) tileFields(
	materials []sim.Material, inherited sim.Materials, set func(sim.Cell, string, int32) error,
) (fields []Field) {
	layoutKeys := func(layout *int32) []levels.ArtKey { return []levels.ArtKey{levels.LayoutKey(layout)} }
	for _, m := range materials {
		cell := m.Cell.String()
		usual, _ := inherited.Of(m.Cell)
		sheet := b.typedField(tileSheet, sim.Value{Text: m.Tiles}, func(v sim.Value) error {
			return set(m.Cell, strings.TrimSpace(v.Text), 0)
		}).resetting(m.Tiles != usual.Tiles, func() error { return set(m.Cell, usual.Tiles, usual.Layout) })
		sheet.Name, sheet.Label = "tiles "+cell, "Tiles of "+cell
		fields = append(fields, sheet)
		if m.Tiles != "" && m.Tiles != sim.NoImage {
			layout := keyFields(b, m.Layout, layoutKeys, func(_ string, l int32) error { return set(m.Cell, m.Tiles, l) })[0]
			layout.Name, layout.Indented = layout.Name+" "+cell, true
			fields = append(fields, layout)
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
	return b.editCopy("Add a picture", func(l *sim.Level) {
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
	picture := pictures[shown]
	// move takes the picture out, and puts what it has become, if anything, at a place.
	move := func(label string, to int, changed sim.Picture) error {
		return b.editCopy(label, func(l *sim.Level) {
			if list := l.Scenery.Pictures; shown < len(list) {
				l.Scenery.Pictures = slices.Delete(list, shown, shown+1)
			}
			if changed.Image != "" {
				b.art.picture = min(to, len(l.Scenery.Pictures))
				l.Scenery.Pictures = slices.Insert(l.Scenery.Pictures, b.art.picture, changed)
				shown = b.art.picture // A drag of the order goes on from here.
			}
		})
	}
	keys := keyFields(b, picture, levels.PictureKeys, func(key string, changed sim.Picture) error {
		return move("Set "+key+" of a picture", shown, changed)
	})
	keys[0].Help, keys[0].Reset = keys[0].Help+" Empty it to remove the picture.", nil
	order := b.typedField(pictureOrder, sim.Value{Int: int32(shown + 1)}, func(v sim.Value) error {
		return move("Reorder the pictures", int(v.Int)-1, picture)
	})
	order.Key = ""
	choose := func(i int) { b.art.picture = i }
	which := chooser("picture", "The picture that the rows below show.", names, shown, choose)
	return append([]Field{which}, indented(append(keys, order))...)
}

// indented marks rows as parts of the one above them, which also keeps their names apart from the others.
func indented(fields []Field) []Field {
	for i := range fields {
		fields[i].Name, fields[i].Indented = "· "+fields[i].Name, true
	}
	return fields
}

// SetSprite gives the selection a sprite with that image or, with none, the built-in art.
func (b *Board) SetSprite(image string) error {
	entities := slices.DeleteFunc(slices.Clone(b.Selected()), takesNoSprite)
	if len(entities) == 0 {
		return b.user.Refuse(errors.New("nothing that is selected can have a sprite; in a prefab, select a member"))
	}
	return b.spriteField(entities).Set(image)
}

func takesNoSprite(e *sim.Entity) bool { return e.Kind.Prop(sim.OwnSprite.Name) == nil }

// setSprites changes a copy of each entity's sprite, by its place. One that ends up with no image is taken away.
func (b *Board) setSprites(entities []*sim.Entity, change func(index int, s *sim.Sprite) error) error {
	changed := map[string]*sim.Sprite{}
	for i, e := range entities {
		sprite := spriteCopy(e.Get(sim.OwnSprite))
		sprite.States = maps.Collect(maps.All(sprite.States))
		if err := change(i, sprite); err != nil {
			return b.user.Refuse(err)
		}
		if sprite.Image != "" {
			changed[e.ID] = sprite
		}
	}
	return b.editUnlocked("Set the sprite of "+describe(entities), entities, func(c *Edit, unlocked []*sim.Entity) {
		c.Level = replacing(c.Level, unlocked, func(e *sim.Entity) *sim.Entity {
			return e.With(sim.OwnSprite, sim.Value{Sprite: changed[e.ID]})
		})
	})
}

// spriteCopy shares the states. Where there is no sprite, it has the defaults.
func spriteCopy(v sim.Value) *sim.Sprite { return new(*cmp.Or(v.Sprite, sim.NewSprite(""))) }

// spriteKeyField is the row for one key of the entities' sprites. Its default is that in the sprite of their kind.
func (b *Board) spriteKeyField(
	entities []*sim.Entity, keyOf func(*sim.Sprite) levels.ArtKey, set func(*sim.Sprite, sim.Value) error,
) Field {
	p, known := keyOf(sim.NewSprite("")).Prop, map[*sim.Sprite]sim.Value{}
	valueIn := func(sprite sim.Value) sim.Value {
		if _, found := known[sprite.Sprite]; !found {
			known[sprite.Sprite] = keyOf(spriteCopy(sprite)).Value
		}
		return known[sprite.Sprite]
	}
	values := mapped(entities, func(e *sim.Entity) sim.Value { return valueIn(e.Get(sim.OwnSprite)) })
	defaults := mapped(entities, func(e *sim.Entity) sim.Value { return valueIn(e.Kind.Prop(sim.OwnSprite.Name).Default) })
	store := func(values []sim.Value) error {
		return b.setSprites(entities, func(i int, s *sim.Sprite) error { return set(s, values[i]) })
	}
	return newField(p, values, store, b.user.Refuse).defaultingTo(defaults...)
}

func (b *Board) plainSpriteField(entities []*sim.Entity, index int) Field {
	keyOf := func(s *sim.Sprite) levels.ArtKey { return levels.SpriteKeys(s)[index] }
	return b.spriteKeyField(entities, keyOf, func(s *sim.Sprite, v sim.Value) error { return setKey(keyOf(s), v) })
}

func (b *Board) spriteField(entities []*sim.Entity) Field {
	field, p := b.plainSpriteField(entities, 0), sim.OwnSprite
	field.Name, field.Label, field.Key, field.Help, field.Reset = p.Name, host.LabelOf(p), p.Name, p.Help, nil
	return field
}

// spriteFields has only the image until all of the entities have one.
func (b *Board) spriteFields(entities []*sim.Entity) []Field {
	if slices.ContainsFunc(entities, takesNoSprite) {
		return nil
	}
	fields := []Field{b.resettable(b.spriteField(entities), sim.OwnSprite.Name, entities)}
	if slices.ContainsFunc(entities, func(e *sim.Entity) bool {
		sprite := e.Get(sim.OwnSprite).Sprite
		return sprite == nil || sprite.Image == sim.NoImage
	}) {
		return fields
	}
	for i := 1; i < len(levels.SpriteKeys(sim.NewSprite(""))); i++ {
		fields = append(fields, b.plainSpriteField(entities, i))
	}
	fields = append(append(fields, b.sharedField(sim.Mirror, entities)), b.kindSpriteFields(entities)...)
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
		keyOf := func(s *sim.Sprite) levels.ArtKey {
			unset := levels.NewState(s)
			unset.Image = ""
			return levels.ClipKeys(new(cmp.Or(s.States[state], unset)))[i]
		}
		fields = append(fields, b.spriteKeyField(entities, keyOf, func(s *sim.Sprite, v sim.Value) error {
			clip := cmp.Or(s.States[state], levels.NewState(s))
			err := setKey(levels.ClipKeys(&clip)[i], v)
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
	which := chooser("state", "The pose or state that the rows below show.", states, shown, choose)
	return append([]Field{which}, indented(fields)...)
}

func (b *Board) lookField(shown string, set func(look string) error) Field {
	looks := append([]string{"(default)"}, sim.Looks...)
	field := chooser(levels.Look.Name, levels.Look.Help, looks, max(0, slices.Index(looks, shown)), nil)
	field.Set = func(text string) error { return set(keptIf(text, slices.Contains(sim.Looks, text))) }
	field.Key = levels.Look.Name
	return field.resetting(shown != "", func() error { return set("") })
}
