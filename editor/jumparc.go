package editor

import "retake/sim"

const (
	arcSurroundings = 48 * sim.Unit
	longestArcTicks = 5 * sim.TickRate
)

// JumpArcs plays a full running jump each way, from the ground under a point,
// among the solids as they stand at the playhead. It returns the path of the feet.
func (t *Tab) JumpArcs(from sim.Vec) [][]sim.Vec {
	if !t.Level().Bounds().Contains(from) {
		return nil
	}
	feet := sim.Vec{X: sim.Spawn.Size.X / 2}
	stage := sim.Compile(t.frozenAround(from, sim.NewEntity("jumper", sim.Spawn, from.Sub(feet))))
	standing := stage.NewWorld()
	body := stage.Characters[0]
	for standing.Step(sim.Controls{}); !standing.Bodies[body].Is(sim.Grounded); standing.Step(sim.Controls{}) {
		if standing.Tick() > longestArcTicks || !standing.Bodies[body].Is(sim.Alive) {
			return nil
		}
	}
	var arcs [][]sim.Vec
	for _, way := range []int8{-1, 1} {
		w := stage.NewWorld()
		w.Restore(standing.Snapshot())
		jumper := &w.Bodies[body]
		jumper.Speed.X = sim.Fixed(way) * stage.Level.Tuning[sim.RunSpeed] / sim.TickRate
		arc := []sim.Vec{jumper.Box.Min.Add(feet)}
		for len(arc) == 1 || len(arc) < longestArcTicks && jumper.Is(sim.Alive) && !jumper.Is(sim.Grounded) {
			w.Step(sim.Controls{{X: way * sim.FullTilt, Jump: true}})
			arc = append(arc, jumper.Box.Min.Add(feet))
		}
		arcs = append(arcs, arc)
	}
	return arcs
}

// frozenAround is a small level with nothing in it that moves but the jumper, so an arc is cheap in any level.
func (t *Tab) frozenAround(centre sim.Vec, jumper *sim.Entity) *sim.Level {
	near := sim.Box{Min: centre, Max: centre}.Grown(arcSurroundings)
	entities := t.entitiesWhere(func(e *sim.Entity) bool {
		return (e.Kind == sim.Platform || e.Kind == sim.Spring || e.Kind == sim.Spikes || e.Kind == sim.Ladder) && e.Box().Overlaps(near)
	})
	world := t.World()
	for i, info := range world.Stage.Bodies {
		if body := &world.Bodies[i]; (info.Kind == sim.Crate || !info.Kind.Has(sim.Falling)) && body.Is(sim.Alive) && body.Box.Overlaps(near) {
			entities = append(entities, withBox(sim.NewEntity(info.ID, sim.Platform, sim.Vec{}), body.Box))
		}
	}
	return t.Level().WithEntities(append(entities, jumper))
}
