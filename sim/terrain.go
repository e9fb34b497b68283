package sim

// The tags of terrain tiles.
const (
	solidTile  = iota
	oneWayTile // Stops only what comes down on its top.
)

func (b *builder) addTerrain(box Box, tag int32) {
	b.terrainTiles = append(b.terrainTiles, tile{box, tag})
}

func (b *builder) addWalls() {
	const far = 2*MaxExtent + Unit // Past any authored box.
	size := b.Level.Size
	b.addTerrain(Box{Vec{-far, -far}, Vec{0, far}}, solidTile)
	b.addTerrain(Box{Vec{size.X, -far}, Vec{far, far}}, solidTile)
	b.addTerrain(Box{Vec{-far, size.Y}, Vec{far, far}}, solidTile)
}

// terrainGap is how far, up to limit, terrain lets a body move.
func (w *World) terrainGap(body int, d direction, limit Fixed) Fixed {
	if w.Stage.classes[body] == solidClass {
		return limit
	}
	b := &w.Bodies[body]
	strip := b.Box.ahead(d, limit)
	tiles := w.Stage.terrain.near(&w.searches, strip)
	for i := range tiles {
		t := &tiles[i]
		if !t.Overlaps(strip) || t.tag == oneWayTile && (d != down || b.Is(Climbing)) {
			continue
		}
		if gap := b.Box.gapTo(t.Box, d); gap >= 0 {
			limit = min(limit, gap)
		}
	}
	return limit
}

// terrainFooting is how much of the box's underside rests on terrain. Tiles
// that abut count as one.
func (w *World) terrainFooting(box Box) Fixed {
	from, to := box.Max.X, box.Min.X
	tiles := w.Stage.terrain.near(&w.searches, box.ahead(down, 1))
	for i := range tiles {
		if t := &tiles[i]; box.standsOn(t.Box) {
			from, to = min(from, t.Min.X), max(to, t.Max.X)
		}
	}
	return max(0, min(to, box.Max.X)-max(from, box.Min.X))
}

// obstruction bounds everything that would overlap a loose body put in that box.
func (w *World) obstruction(body int, box Box) (bounds Box, found bool) {
	add := func(other Box) {
		if !found {
			bounds, found = other, true
		}
		bounds = bounds.Union(other)
	}
	for _, t := range w.Stage.terrain.near(&w.searches, box) {
		if t.tag == solidTile && t.Overlaps(box) {
			add(t.Box)
		}
	}
	for _, other := range w.bodiesIn(box, w.Stage.classes[body].obstacles(), body) {
		add(w.Bodies[other].Box)
	}
	return bounds, found
}

// Buried reports whether a character, crate or walker is inside something solid.
// That can only be so at tick 0.
func (w *World) Buried(body int) bool {
	if !w.isLoose(body) {
		return false
	}
	_, found := w.obstruction(body, w.Bodies[body].Box)
	return found
}

// freeBuriedBodies goes backwards, so that characters and upper crates give way.
func (w *World) freeBuriedBodies() {
	for body := len(w.Bodies) - 1; body >= 0; body-- {
		if w.isLoose(body) {
			w.free(body)
		}
	}
}

// free takes a buried body the shortest straight way out, or removes it if there is none.
func (w *World) free(body int) {
	if !w.Buried(body) {
		return
	}
	const nowhere = 4 * MaxExtent
	box, bounds := w.Bodies[body].Box, w.Stage.Level.Bounds()
	shortest, way := nowhere, up
	for d := up; d <= down; d++ {
		for distance := Fixed(0); distance < shortest; {
			trial := box.Offset(d.times(distance))
			if trial.gapTo(bounds, d.opposite()) >= 0 {
				break // It has left the level on the far side.
			}
			obstacle, blocked := w.obstruction(body, trial)
			if !blocked {
				shortest, way = distance, d
				break
			}
			distance = -box.gapTo(obstacle, d.opposite())
		}
	}
	if shortest == nowhere {
		w.Remove(body)
		return
	}
	w.displace(body, way.times(shortest))
	w.Bodies[body].Moved = Vec{}
	w.findGround(body)
}
