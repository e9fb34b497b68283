package sim

import (
	"cmp"
	"slices"
	"strconv"

	"retake/sim/ballsolver"
)

// Stage is a Level compiled for stepping. It is never changed, so any number
// of Worlds, on any goroutines, can share it.
type Stage struct {
	// Level is Authored, expanded: it has only plain entities.
	Level, Authored *Level
	// Bodies parallels World.Bodies, and Switches parallels World.Switches.
	Bodies   []BodyInfo
	Switches []*Entity
	// Wired parallels Switches, and marks those that drive something. Decisive marks
	// those whose signal, through any logic, gets to something that acts on the world.
	Wired, Decisive []bool
	// Pieces cover the level's terrain.
	Pieces []Piece
	// BallGroups are the `balls` entities.
	BallGroups []BallGroup
	// Characters holds each character's index in Bodies, or -1.
	Characters [MaxCharacters]int

	physics physics
	terrain grid
	// fixtures are the grids from gridOf.
	fixtures  []*grid
	ballPlan  *ballsolver.Plan
	classes   []bodyClass
	classSets [allClasses + 1]bodySet
	systems   []system
	// onPlace lets kinds follow a body that World.Place has moved.
	onPlace []func(w *World, body int)
	// onSense runs in World.Sense.
	onSense []stepFunc
	// touchables, gates and portals are for touch.go, logic.go and teleporter.go.
	touchables []*touchable
	gates      gateStates
	portals    portals
	// intact is the stage that an experiment came from, or nil.
	intact *Stage

	bodyByID, switchByID map[string]int

	regions       []region
	snapshotWords int
	clock         slot[clock]
	bodies        slot[Body]
	switches      slot[Switch]
	balls         slot[Ball]
	start         Snapshot
}

// builder is a Stage under construction, as the kinds see it.
type builder struct {
	*Stage
	terrainTiles []tile
	setups       []stepFunc
}

// Compile prepares a level. The order of its entities changes nothing.
func Compile(authored *Level) *Stage {
	level := authored.Expanded()
	b := &builder{
		Stage:        &Stage{Level: level, Authored: authored, physics: newPhysics(level.Tuning)},
		terrainTiles: make([]tile, 0, len(level.Entities)+3),
	}
	byKind := groupByKind(level.Entities)
	b.listBodies(byKind)
	b.listSwitches(byKind)
	b.addPieces(byKind)
	b.addWalls()
	for i, kind := range builtInKinds {
		if len(byKind[i]) == 0 {
			continue
		}
		step := kind.build(b, byKind[i])
		if step != nil {
			b.systems = append(b.systems, system{kind, step})
		}
	}
	slices.SortStableFunc(b.systems, func(x, y system) int { return cmp.Compare(x.kind.phase, y.kind.phase) })
	b.terrain = newGrid(level.Size, b.terrainTiles)
	b.start = b.firstState()
	return b.Stage
}

// BallGroupIndex finds a `balls` entity by id.
func (s *Stage) BallGroupIndex(id string) (index int, found bool) {
	index = slices.IndexFunc(s.BallGroups, func(group BallGroup) bool { return group.ID == id })
	return index, index >= 0
}

// BodyIndex finds a body by id.
func (s *Stage) BodyIndex(id string) (index int, found bool) {
	index, found = s.bodyByID[id]
	return index, found
}

// SwitchIndex finds a switch by id.
func (s *Stage) SwitchIndex(id string) (index int, found bool) {
	index, found = s.switchByID[id]
	return index, found
}

// CharacterID is the id of a character's spawn, or its colour where it has none.
func (s *Stage) CharacterID(character int) string {
	if body := s.Characters[character]; body != noBody {
		return s.Bodies[body].ID
	}
	return CharacterNames[character]
}

// Start is the state at tick 0.
func (s *Stage) Start() Snapshot { return s.start }

// stateful is the traits of the kinds whose entities have an order.
const stateful = Moving | Spawner | SignalIn | SignalOut

// groupByKind parallels builtInKinds, and puts a derived kind with its base. Entities with state are
// ordered by place before id, so that renaming one changes nothing either.
func groupByKind(entities []*Entity) [][]*Entity {
	byKind := make([][]*Entity, len(builtInKinds))
	for _, e := range entities {
		i := slices.Index(builtInKinds, e.Kind.Base())
		byKind[i] = append(byKind[i], e)
	}
	for i, kind := range builtInKinds {
		if kind.Has(stateful) {
			slices.SortFunc(byKind[i], compareEntities)
		}
	}
	return byKind
}

func compareEntities(a, b *Entity) int {
	if a.Kind.Has(Playable) {
		return cmp.Compare(CharacterOf(a), CharacterOf(b))
	}
	return cmp.Or(
		cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X),
		cmp.Compare(a.Size.Y, b.Size.Y), cmp.Compare(a.Size.X, b.Size.X), cmp.Compare(a.ID, b.ID),
	)
}

// EmittedID names an emitter's nth body, counted from 0.
func EmittedID(emitter string, n int) string { return emitter + "#" + strconv.Itoa(n+1) }

// listBodies also adds the emitted bodies to their kinds' groups.
func (b *builder) listBodies(byKind [][]*Entity) {
	emitterOf := map[*Entity]*Entity{}
	for i, kind := range builtInKinds {
		if kind.emits == nil {
			continue
		}
		for _, emitter := range byKind[i] {
			emitted, count := emitter.Emits()
			group := slices.Index(builtInKinds, emitted.Base())
			for n := range count {
				e := NewEntity(EmittedID(emitter.ID, n), emitted, emitter.At)
				emitterOf[e] = emitter
				byKind[group] = append(byKind[group], e)
			}
		}
	}
	b.bodyByID = map[string]int{}
	b.Characters = [MaxCharacters]int{noBody, noBody, noBody, noBody}
	for class := solidClass; class <= walkerClass; class <<= 1 {
		for i, kind := range builtInKinds {
			if kind.class() != class {
				continue
			}
			for _, e := range byKind[i] {
				b.bodyByID[e.ID] = len(b.Bodies)
				b.Bodies = append(b.Bodies, BodyInfo{e, emitterOf[e]})
				b.classes = append(b.classes, class)
			}
		}
	}
	b.classSets = bodySetsOf(b.classes)
	stage := b.Stage
	b.clock = reserve[clock](stage, 1, func(int) string { return "world" })
	b.bodies = reserve[Body](stage, len(b.Bodies), func(i int) string { return stage.Bodies[i].ID })
}

func (b *builder) listSwitches(byKind [][]*Entity) {
	b.switchByID = map[string]int{}
	for i, kind := range builtInKinds {
		if !kind.Has(SignalOut) {
			continue
		}
		for _, e := range byKind[i] {
			b.switchByID[e.ID] = len(b.Switches)
			b.Switches = append(b.Switches, e)
		}
	}
	b.traceWires()
	b.switches = reserveEach[Switch](b, b.Switches)
}

// firstBody is the index of the first of a kind's bodies; the rest follow it.
func (b *builder) firstBody(entities []*Entity) int { return b.bodyByID[entities[0].ID] }

func (b *builder) firstSwitch(entities []*Entity) int { return b.switchByID[entities[0].ID] }

// atStart registers a kind's part of the state at tick 0.
func (b *builder) atStart(setup stepFunc) { b.setups = append(b.setups, setup) }

func (b *builder) firstState() Snapshot {
	w := b.newWorld()
	w.clock.GoalTick = NoTick
	for i, info := range b.Bodies {
		w.Bodies[i] = Body{Box: info.Box(), Ground: noBody}
		w.Bodies[i].Set(Alive, info.Emitter == nil)
	}
	w.reindex()
	for _, setup := range b.setups {
		setup(w)
	}
	for i := range w.Bodies {
		if a := &w.actors[i]; a.isLoose() {
			w.findGround(a)
		}
	}
	for _, s := range b.systems {
		if s.kind.phase >= sensing {
			s.step(w)
		}
	}
	return w.words
}
