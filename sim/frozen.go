package sim

import "image"

// Frozen returns a small level in which nothing moves, for trying out a jump. It holds what is in the box:
// solid bodies turned to platforms where they now stand, and all else that is no body and spawns none.
// The switches that drive those stay as they now are.
func (w *World) Frozen(near Box) *Level {
	var entities []*Entity
	linked := map[string]bool{}
	for _, e := range w.Stage.Level.Entities {
		if e.Kind.Has(Moving|Spawner|SignalOut) || !e.Box().Overlaps(near) {
			continue
		}
		if exit := w.Stage.ExitOf(e); exit != nil { // The exit itself may be far away, or left out.
			standIn := &Entity{ID: e.ID + " exit", Kind: Marker, At: exit.At, Size: exit.Size}
			e, entities = e.With(teleporterTo, Value{Text: standIn.ID}), append(entities, standIn)
		}
		entities = append(entities, e)
		for _, id := range e.Links() {
			linked[id] = true
		}
	}
	for i, e := range w.Stage.Switches {
		if linked[e.ID] {
			entities = append(entities, StandIn(e, w.Switches[i].On()))
		}
	}
	for i, info := range w.Stage.Bodies {
		if body := &w.Bodies[i]; info.Kind.Has(MovingSolid|Pushable) && body.Is(Alive) && body.Box.Overlaps(near) {
			entities = append(entities, &Entity{ID: info.ID, Kind: Platform, At: body.Box.Min, Size: body.Box.Size()})
		}
	}
	cells := Terrain{}.Pasted(w.Stage.Level.Terrain, CellsUnder(near), image.Point{})
	return w.Stage.Level.WithEntities(entities).WithTerrain(cells)
}
