package sim

// actor is a body, with what its world remembers about its surroundings to spare queries.
// That memory never changes a result, so it is no part of the state.
type actor struct {
	*Body
	index int32
	class bodyClass
	// asleep marks a character that stands still, or a pillar at the end that it heads for.
	asleep bool
	// fixtures has the bit of each grid of buttons, spikes and the like that has a tile in the area, or at its edge.
	fixtures uint16

	// room holds nothing that the body can touch. It lies in the clearing and in the area. See room.go.
	room Box
	// floor is the last tile that was found below the body.
	floor Box
	// clearing holds no terrain.
	clearing Box
	// area holds a living body, and where this tick found it. It is empty for a dead one. See area.go.
	area       Box
	neighbours neighbours

	course course
	convoyPlace
}

func (w *World) prepareActors() {
	w.actors = make([]actor, len(w.Bodies))
	for i := range w.actors {
		a := &w.actors[i]
		a.Body, a.index, a.class = &w.Bodies[i], int32(i), w.Stage.classes[i]
		if a.class == solidClass { // Terrain does not stop these.
			a.clearing = everywhere
		}
	}
	for character, body := range w.Stage.Characters {
		if body != noBody {
			w.characters[character] = &w.actors[body]
		}
	}
}

// wake ends a body's sleep and its course, so that the next tick steps it in full.
func (a *actor) wake() { a.asleep, a.course.ticks = false, 0 }

func (a *actor) isLoose() bool { return a.class&looseClasses != 0 && a.Is(Alive) }

// isNear reports whether a body is alive, and could have touched a tile from builder.gridOf in this tick.
func (a *actor) isNear(fixtures *grid) bool { return a.fixtures&fixtures.bit != 0 }

// onFloor reports whether all of a box's underside is known to rest on terrain.
func (a *actor) onFloor(box Box) bool {
	return box.Min.Y == a.floor.Max.Y && a.floor.Min.X <= box.Min.X && box.Max.X <= a.floor.Max.X
}
