package sim

import (
	"math"

	"retake/sim/geom"
)

// The tags of terrain tiles.
const (
	solidTile  = iota
	oneWayTile // Stops only what comes down on its top.
)

func (b *builder) addTerrain(box Box, tag int32) {
	b.terrainTiles = append(b.terrainTiles, tile{box, tag})
}

// everywhere holds every box.
var everywhere = geom.Around(Vec{}, math.MaxInt32)

// wallReach is past any authored box.
const wallReach = 2*MaxExtent + Unit

func (b *builder) addWalls() {
	const far = wallReach
	size := b.Level.Size
	b.addTerrain(Box{Min: Vec{X: -far, Y: -far}, Max: Vec{X: 0, Y: far}}, solidTile)
	b.addTerrain(Box{Min: Vec{X: size.X, Y: -far}, Max: Vec{X: far, Y: far}}, solidTile)
	b.addTerrain(Box{Min: Vec{X: -far, Y: size.Y}, Max: Vec{X: far, Y: far}}, solidTile)
}

// TerrainAt reports whether a point is in terrain, one-way or solid, or in a wall of the level.
func (s *Stage) TerrainAt(p Vec) bool {
	_, found := s.terrain.at(p)
	return found
}

// terrainGap is how far, up to limit, terrain lets a body move.
func (w *World) terrainGap(a *actor, d Direction, limit Fixed) Fixed {
	strip := a.Box.Ahead(d, limit)
	way := strip.Union(a.Box)
	if a.clearing.Holds(way) {
		return limit
	}
	space, tiles := w.Stage.terrain.around(&w.searches, way)
	for i := range tiles {
		t := &tiles[i]
		if !t.Overlaps(strip) || t.tag == oneWayTile && (d != Down || a.Is(Climbing)) {
			continue
		}
		if gap := a.Box.GapTo(t.Box, d); gap >= 0 {
			limit = min(limit, gap)
		}
	}
	if limit > 0 {
		a.claimClearing(space, tiles, a.Box.Offset(d.Times(limit)))
	}
	return limit
}

// terrainFooting is how much of the box's underside rests on terrain. Tiles
// that abut count as one.
func (w *World) terrainFooting(a *actor, box Box) Fixed {
	below := box.Ahead(Down, 1)
	if a.clearing.Holds(below) {
		return 0
	}
	from, to := box.Max.X, box.Min.X
	tiles := w.Stage.terrain.near(&w.searches, below)
	for i := range tiles {
		if t := &tiles[i]; box.StandsOn(t.Box) {
			from, to = min(from, t.Min.X), max(to, t.Max.X)
			a.floor = t.Box
		}
	}
	return max(0, min(to, box.Max.X)-max(from, box.Min.X))
}

// obstruction bounds everything that would overlap a loose body put in that box.
func (w *World) obstruction(a *actor, box Box) (bounds Box, found bool) {
	return w.obstacleIn(a, box, a.class.obstacles())
}

// obstacleIn bounds the solid terrain in a box, and the bodies of those classes that a body would touch there.
func (w *World) obstacleIn(a *actor, box Box, classes bodyClass) (bounds Box, found bool) {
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
	for _, other := range w.contactsIn(a, box, classes) {
		add(other.Box)
	}
	return bounds, found
}
