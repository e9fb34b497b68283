package importer

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"retake/assets/images"
	"retake/levels"
	"retake/levels/importer/draft"
	"retake/levels/textfile"
	"retake/levels/tiledmap"
	"retake/sim"
)

// exported is the part of a map that package tiledmap wrote. Nothing in it is guessed, merged or reordered,
// so its level plays as before. What was added in Tiled is imported as in any other map.
type exported struct {
	// level starts as the map's definitions.
	level   *sim.Level
	runs    []sim.Run
	objects []draft.Object
	// ids is by the object's key.
	ids map[string]string
}

func isDefinitions(p draft.Property) bool { return p.Name == tiledmap.DefinitionsProperty }

// exportedIn is nil for a map that Retake did not write.
func exportedIn(m draft.Map) (*exported, error) {
	if !slices.ContainsFunc(m.Properties, isDefinitions) {
		return nil, nil
	}
	text := draft.TextOf(m.Properties, tiledmap.DefinitionsProperty)
	file, err := levels.Parse(textfile.Position{File: tiledmap.DefinitionsProperty}, []byte(text))
	if err == nil && slices.ContainsFunc(file.Level.OwnKinds, (*sim.Kind).IsPrefab) {
		err = fmt.Errorf("%s cannot hold a prefab", tiledmap.DefinitionsProperty)
	}
	if err != nil {
		return nil, fmt.Errorf("its property %v", err) //nolint:errorlint // The place in it is not one in the map.
	}
	return &exported{level: file.Level.WithEntities(nil), ids: map[string]string{}}, nil
}

// takeExported returns what is left to guess.
func (c *converter) takeExported(own *exported, m draft.Map, surveys []*survey) (_ draft.Map, rest []*survey) {
	m.Properties = slices.DeleteFunc(slices.Clone(m.Properties), isDefinitions)
	for _, s := range surveys {
		l := s.Layer
		l.Objects, l.Grid = nil, c.takeCells(own, s)
		for i, o := range s.Objects {
			kind := own.level.Kinds.Named(o.Type)
			if kind == nil || s.ofObject(i).source == user {
				l.Objects = append(l.Objects, o)
				continue
			}
			own.objects = append(own.objects, o)
			c.tally(s.Name, o.Type, 1, Target{Kind: kind.Base()})
		}
		rest = append(rest, c.survey(l))
	}
	c.nameExported(own)
	return m, rest
}

// takeCells returns the grid without them.
func (c *converter) takeCells(own *exported, s *survey) draft.Grid {
	taken := map[*draft.Tile]sim.Material{}
	for t := range s.tiles {
		if cell := draft.TextOf(t.Properties, tiledmap.CellProperty); len(cell) == 1 && s.ofCell(t).source != user {
			if material, found := own.level.Materials.Of(sim.Cell(cell[0])); found && c.unit == s.Grid.Cell {
				taken[t] = material
			}
		}
	}
	for run := range s.Grid.Runs {
		material, isOurs := taken[run.Tile]
		if !isOurs {
			continue
		}
		cells := draft.Rect{Max: s.Grid.Cell.Times(draft.Point{X: float64(run.Count), Y: 1})}.Offset(run.At)
		box, ok := c.clip(s, c.box(cells))
		if ok {
			at := sim.CellAt(box.Min)
			own.runs = append(own.runs, sim.Run{X: at.X, Y: at.Y, Length: int(box.Size().X / sim.Unit), Cell: material.Cell})
			c.tally(s.Name, labelOf(run.Tile), run.Count, Target{Kind: material.Like.Base(), OneWay: material.OneWay})
		}
	}
	rest := s.Grid
	rest.Chunks = slices.Clone(rest.Chunks)
	for i, chunk := range rest.Chunks {
		rest.Chunks[i].Cells = make([]uint32, len(chunk.Cells))
		for j, key := range chunk.Cells {
			if _, isOurs := taken[rest.Tiles[key]]; !isOurs {
				rest.Chunks[i].Cells[j] = key
			}
		}
	}
	return rest
}

// nameExported takes names for ids, and follows renames in Retake. A copy, or an object with no name, gets a new id.
func (c *converter) nameExported(own *exported) {
	used, inMap := map[string]bool{"": true}, map[string]bool{}
	for _, o := range own.objects {
		c.ids.taken[strings.ToLower(o.Name)], inMap[o.Name] = 1, true
	}
	for i, o := range own.objects {
		if used[o.Name] {
			own.objects[i].Name = c.ids.of(o.Key, cmp.Or(o.Name, o.Type))
		} else {
			key := "named " + o.Name // Each export numbers its objects anew.
			if renamed := c.ids.earlier[key]; renamed != "" && !inMap[renamed] {
				own.objects[i].Name = renamed
			}
			c.ids.given[key] = own.objects[i].Name
		}
		used[o.Name] = true
		own.ids[o.Key] = own.objects[i].Name
	}
}

// addExported puts the exported part under the rest of the level.
func (c *converter) addExported(own *exported, m draft.Map) {
	for key, id := range c.ids.given {
		own.ids[key] = cmp.Or(own.ids[key], id)
	}
	for _, o := range own.objects {
		e := c.exportedEntity(own, o)
		if err := levels.ValidateEntity(e); err != nil {
			c.leftOut(1, "object", "%q: %v", o.Name, err)
		} else {
			own.level.Entities = append(own.level.Entities, e)
		}
	}
	level, added := images.Renamed(own.level, c.imageCopier(m.Path)), c.level
	level.Name, level.Hint = draft.TextOf(m.Properties, "name"), added.Hint
	for key, value := range added.Tuning {
		level = level.WithTuning(key, value)
	}
	level.Terrain = added.Terrain.With(own.runs...)
	if sim.CellBox(image.Rectangle{Max: tiledmap.Cells(level.Size, level.Terrain)}).Max != added.Size {
		level.Size = added.Size
		c.say("took the level's size from the map, where it has changed")
	}
	level.Materials = slices.Concat(added.Materials, level.Materials)
	for run := range added.Terrain.Runs(sim.AllCells) {
		meant, _ := added.Materials.Of(run.Cell)
		if is, _ := level.Materials.Of(run.Cell); is.Like.Base() != meant.Like || is.OneWay != meant.OneWay {
			c.say("took other tiles' cells of %s as %s, since the level has that material", meant, is)
		}
	}
	level.Scenery.Background = added.Scenery.Background
	level.Scenery.Pictures = append(level.Scenery.Pictures, added.Scenery.Pictures...)
	for _, kind := range added.OwnKinds {
		if level.Kinds.Named(kind.Name) == nil {
			level.OwnKinds, level.Kinds = append(level.OwnKinds, kind), level.Kinds.With(kind)
		}
	}
	entities := level.Entities
	for _, e := range added.Entities {
		entities = append(entities, asKind(e, level.Kinds.Named(e.Kind.Name)))
	}
	c.level = level.WithEntities(entities).WithoutLooseEnds()
	for i, e := range c.level.Entities {
		if !e.Equal(entities[i]) {
			c.say("left out the links of %q to what was left out, or is no switch", e.ID)
		}
	}
}

func (c *converter) exportedEntity(own *exported, o draft.Object) *sim.Entity {
	kind, box := own.level.Kinds.Named(o.Type), c.box(enclosing(o.Parts))
	e := newEntity(Target{Kind: kind}, box).WithID(o.Name).
		WithMarks(sim.Marks{Note: draft.TextOf(o.Properties, tiledmap.NoteProperty)})
	// lists has the ids of when.1, when.2 and so on, by their number.
	lists := map[*sim.Prop]map[int][]string{}
	for _, p := range o.Properties {
		name, suffix, _ := strings.Cut(p.Name, ".")
		switch ours := kind.Prop(name); {
		case p.Name == tiledmap.LikeProperty || p.Name == tiledmap.NoteProperty:
		case ours == nil || ours == sim.At || ours.Type == sim.SizeProp:
			c.unusedProperty(p, quoted(e.ID))
		case ours.HoldsIDs() && p.Text == "":
			if lists[ours] == nil {
				lists[ours] = map[int][]string{}
			}
			place, _ := strconv.Atoi(suffix) // One with no number comes first.
			lists[ours][place] = append(lists[ours][place], c.linkedIDs(own, e, p)...)
		default:
			if value, err := exportedValue(ours, p.Text); err != nil {
				c.say("left out the property %q of %q: %v", p.Name, e.ID, err)
			} else {
				e = e.With(ours, value)
			}
		}
	}
	for _, p := range kind.Props {
		if p.HoldsIDs() && (lists[p] != nil || e.Get(p).Equal(p.Default)) { // An empty list has no property.
			e = e.With(p, valueOfIDs(p, lists[p]))
		}
	}
	if e.Size == box.Size() { // Its facing may have turned it.
		e = e.With(sim.At, sim.Value{Vec: box.Min})
	}
	return e
}

func (c *converter) linkedIDs(own *exported, from *sim.Entity, p draft.Property) (ids []string) {
	for _, key := range p.References {
		if own.ids[key] == "" {
			c.say("left out the link %q of %q: it leads to no imported object", p.Name, from.ID)
		} else {
			ids = append(ids, own.ids[key])
		}
	}
	return ids
}

func valueOfIDs(p *sim.Prop, byPlace map[int][]string) (v sim.Value) {
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		for _, id := range byPlace[place] {
			switch p.Type {
			case sim.LinksProp:
				v.Links = append(v.Links, id)
			case sim.RefProp:
				v.Text = id
			default:
				v.Items = append(v.Items, sim.Value{Text: id})
			}
		}
	}
	return v
}

func exportedValue(p *sim.Prop, text string) (sim.Value, error) {
	if p.Type == sim.ColourProp && len(text) == len("#aarrggbb") { // Ours has the alpha last, if any.
		text = "#" + text[3:] + strings.TrimSuffix(text[1:3], "ff")
	}
	return levels.ParseValue(p, text)
}

// imageCopier brings the images that a map's properties name into the level's own folder.
func (c *converter) imageCopier(mapPath string) func(path string) string {
	copies := map[string]string{}
	return func(path string) string {
		if copies[path] != "" {
			return copies[path]
		}
		copies[path] = path
		var img *image.RGBA
		err := images.CheckPath(path)
		if err == nil {
			img, err = c.gallery.load(draft.Image{Path: textfile.Referenced(mapPath, path)})
		}
		if err != nil {
			c.say("left out the image %q: %v", path, err)
			return path
		}
		copies[path] = c.addImage(tiledmap.NameOfImage(path), img)
		return copies[path]
	}
}
