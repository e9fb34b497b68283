package sim

import (
	"fmt"
	"slices"
)

// Survey finds entities that cannot work where they are authored.
type Survey struct {
	start *World
	// solids covers what is solid at every tick, whatever is pressed.
	solids grid
	// placedBalls counts the balls that found room.
	placedBalls map[*Entity]int
	// hazards are those that never move.
	hazards []*Entity
	// loops holds, for one logic of each loop that has no delay, the next one upstream.
	loops map[*Entity]*Entity
}

// Survey looks at the stage as it starts.
func (s *Stage) Survey() *Survey {
	survey := &Survey{start: s.NewWorld(), placedBalls: map[*Entity]int{}}
	tiles := slices.DeleteFunc(s.terrain.all(), func(t tile) bool { return t.tag != solidTile })
	for body, info := range s.Bodies {
		if s.classes[body] != solidClass {
			continue
		}
		if core := coreOf(info.Entity); !core.Empty() {
			tiles = append(tiles, tile{Box: core})
		}
	}
	survey.solids = newGrid(s.Level.Size, tiles)
	for i := range survey.start.Balls {
		if ball := &survey.start.Balls[i]; !ball.Gone() {
			survey.placedBalls[s.BallGroups[s.BallGroupOf(ball)].Entity]++
		}
	}
	for e := range s.EntitiesAndPieces() {
		if e.Kind.Has(Hazard) && !e.Kind.Has(Moving) {
			survey.hazards = append(survey.hazards, e)
		}
	}
	_, survey.loops = s.orderLogic()
	return survey
}

// coreOf is what a moving solid covers at every point of its route.
func coreOf(e *Entity) Box {
	core := e.Box()
	for _, offset := range e.Route() {
		core = core.Intersection(e.Box().Offset(offset))
	}
	return core
}

// Problem says what is wrong with an entity, in words that follow its name, or returns "".
func (s *Survey) Problem(e *Entity) string {
	if e.Kind.Has(Falling) && s.start.buried(&s.start.actors[s.start.Stage.bodyByID[e.ID]]) {
		return insideSolid
	}
	if problem := wiringProblem(e); problem != "" {
		return problem
	}
	if e.Kind.problem == nil {
		return ""
	}
	return e.Kind.problem(s, e)
}

const insideSolid = "is inside a solid"

// untouchable is the problem of a kind that only works when a body overlaps it.
func untouchable(s *Survey, e *Entity) string { return s.sealed(e.Box()) }

// sealed is a problem if solids fill, for good, all of the box that is in the level.
func (s *Survey) sealed(box Box) string {
	if s.filled(box.Intersection(s.start.Stage.Level.Bounds())) {
		return insideSolid + ", where nothing can touch it"
	}
	return ""
}

// filled takes away the solid at the box's bottom-left corner, and asks the same of what is beside and above that.
func (s *Survey) filled(box Box) bool {
	for !box.Empty() {
		solid, found := s.solids.at(box.Min)
		top := min(solid.Max.Y, box.Max.Y)
		if !found || !s.filled(Box{Min: Vec{X: solid.Max.X, Y: box.Min.Y}, Max: Vec{X: box.Max.X, Y: top}}) {
			return false
		}
		box.Min.Y = top
	}
	return true
}

// blocked reports whether some of the box is solid for good.
func (s *Survey) blocked(box Box) bool {
	_, found := s.solids.boundsIn(&s.start.searches, box)
	return found
}

// startsOn reports whether an entity is driven at tick 0.
func (s *Survey) startsOn(e *Entity) bool {
	power := s.start.Stage.Circuit(e)
	return power.Closed(s.start.Switches)
}

func describe(e *Entity) string {
	if e.ID == TerrainID && e.Kind.CanBeMaterial() {
		return fmt.Sprintf("the terrain's %s at %v", e.Kind.Name, e.At)
	}
	return fmt.Sprintf("%s %q", e.Kind.Name, e.ID)
}
