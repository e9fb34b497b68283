package sim

var teleporterTo = &Prop{
	Name: "to", Type: RefProp, Label: "Leads to",
	Help: "The entity that it leads to. A body arrives at the middle of its bottom edge.",
}

// Teleporter moves characters and crates, which keep their speed and leave their riders behind.
var Teleporter = &Kind{
	Name:    "teleporter",
	Help:    "Moves a character or crate that enters it to `to`, once it fits there; with `when`, only while that is on.",
	Props:   []*Prop{At, sizeProp(Unit, 2*Unit), teleporterTo, whenProp, unlessProp},
	Format:  secondFormat,
	traits:  Teleporting | SignalIn,
	problem: teleporterProblem,
	phase:   teleporting,
	build:   buildTeleporters,
}

// Destination is the id of the entity that a teleporter leads to, or "".
func (e *Entity) Destination() string { return e.Get(teleporterTo).Text }

// portals are a stage's teleporters that lead somewhere.
type portals struct {
	mouths *grid
	power  []Circuit
	// exits parallels entities.
	entities, exits []*Entity
	uses            slot[teleporterState]
	index           map[*Entity]int
}

type teleporterState struct{ LastUsed int32 }

// Teleports reports whether the stage has a teleporter that leads somewhere.
func (s *Stage) Teleports() bool { return s.portals.entities != nil }

// ExitOf returns the entity that a teleporter leads to, or nil.
func (s *Stage) ExitOf(teleporter *Entity) *Entity {
	if i, found := s.portals.index[teleporter]; found {
		return s.portals.exits[i]
	}
	return nil
}

// LastUse is the last tick in which a teleporter moved a body, or 0.
func (w *World) LastUse(teleporter *Entity) int32 {
	if i, found := w.Stage.portals.index[teleporter]; found {
		return w.Stage.portals.uses.in(w)[i].LastUsed
	}
	return 0
}

// TeleporterBetween returns the nearest teleporter that brings a body from a box to that corner, or nil.
func (s *Stage) TeleporterBetween(from Box, to Vec) (nearest *Entity) {
	distance := func(e *Entity) int64 { return e.Box().NearestTo(from.Centre()).Sub(from.Centre()).LengthSquared() }
	for i, e := range s.portals.entities {
		if arrivalAt(s.portals.exits[i], from.Size()).Min == to && (nearest == nil || distance(e) < distance(nearest)) {
			nearest = e
		}
	}
	return nearest
}

// ShowTeleport is for a caller that moves the bodies itself. It turns a body's last move into a teleport.
func (w *World) ShowTeleport(body int) {
	b, p := &w.Bodies[body], &w.Stage.portals
	if i, found := p.index[w.Stage.TeleporterBetween(b.boxBefore(), b.Box.Min)]; found {
		p.uses.in(w)[i].LastUsed = w.clock.Tick
	}
	b.Moved = Vec{}
	b.Events |= Teleported
}

// arrivalAt is where a body of that size comes out.
func arrivalAt(exit *Entity, size Vec) Box {
	return BoxAt(Vec{X: exit.Box().Centre().X - size.X/2, Y: exit.At.Y}, size)
}

func buildTeleporters(b *builder, entities []*Entity) stepFunc {
	p, byID := &b.portals, b.Level.Index()
	p.index = map[*Entity]int{}
	for _, e := range entities {
		if exit := byID[e.Destination()]; exit != nil && exit != e {
			p.index[e], p.exits, p.entities = len(p.entities), append(p.exits, exit), append(p.entities, e)
		}
	}
	p.mouths, p.power = b.gridOf(p.entities), b.circuits(p.entities)
	p.uses = reserveEach[teleporterState](b, p.entities)
	var travellers []int
	for body, class := range b.classes {
		if class&(characterClass|crateClass) != 0 {
			travellers = append(travellers, body)
		}
	}
	// A body that is put in a teleporter which could move it can only have come out there.
	b.onPlace = append(b.onPlace, func(w *World, body int) {
		if a := &w.actors[body]; a.isLoose() && !a.Is(arrived) {
			entry, _ := p.firstEntered(w, a)
			a.Set(arrived, entry.found && p.fits(w, a, entry.portal))
		}
	})
	return func(w *World) {
		w.cutWays = w.cutWays[:0]
		for _, body := range travellers {
			if a := &w.actors[body]; a.isNear(p.mouths) || a.Is(arrived) {
				p.admit(w, a)
			}
		}
	}
}

// entry is where a body's last move first touched a teleporter.
type entry struct {
	found  bool
	portal int32
	// moved is the part of the move up to there.
	moved Vec
}

// firstEntered looks at the teleporters that are on. It leaves out those that the body is still in since it arrived.
func (p *portals) firstEntered(w *World, a *actor) (first entry, stillArriving bool) {
	length := func(e entry) Fixed { return e.moved.X.Abs() + e.moved.Y.Abs() }
	for _, mouth := range p.mouths.near(&w.searches, a.touchedBox()) {
		if !a.touched(mouth.Box) || !p.power[mouth.tag].Closed(w.Switches) {
			continue
		}
		if a.Is(arrived) && a.boxBefore().Overlaps(mouth.Box) {
			stillArriving = true
			continue
		}
		e := entry{true, mouth.tag, a.moveUpTo(mouth.Box)}
		if !first.found || length(e) < length(first) || length(e) == length(first) && e.portal < first.portal {
			first = e
		}
	}
	return first, stillArriving
}

func (p *portals) fits(w *World, a *actor, portal int32) bool {
	_, blocked := w.obstruction(a, arrivalAt(p.exits[portal], a.Box.Size()))
	return !blocked
}

func (p *portals) admit(w *World, a *actor) {
	entry, stillArriving := p.firstEntered(w, a)
	a.Set(arrived, stillArriving)
	if !entry.found || !p.fits(w, a, entry.portal) {
		return
	}
	if a.Box.CouldSkip(a.Moved) {
		w.cutShort(a, entry.moved)
		if !a.Is(Alive) {
			return
		}
	}
	w.put(a, arrivalAt(p.exits[entry.portal], a.Box.Size()).Min)
	a.Ground = noBody
	a.Flags = a.Flags&^(Grounded|Climbing) | arrived
	a.Events |= Teleported
	if a.Speed.Y == 0 {
		w.findGround(a)
	}
	p.uses.in(w)[entry.portal].LastUsed = w.clock.Tick
}

func teleporterProblem(s *Survey, e *Entity) string {
	stage := s.start.Stage
	exit := stage.ExitOf(e)
	switch {
	case e.Destination() == e.ID:
		return "leads to itself"
	case exit == nil:
		return "leads nowhere: give it a `to`"
	}
	arrival := arrivalAt(exit, Spawn.Size)
	if s.blocked(arrival) {
		return "leads into a solid: a character does not fit at " + describe(exit)
	}
	for _, hazard := range s.hazards {
		if hazard.Box().Overlaps(arrival) {
			return "leads into " + describe(hazard) + ", where a character dies at once"
		}
	}
	return untouchable(s, e)
}
