package tools

import "retake/sim"

const (
	arcSurroundings = 48 * sim.Unit
	longestArcTicks = 5 * sim.TickRate
)

// JumpArcs plays a full running jump each way, from the ground under a point,
// among the solids as they stand at the playhead. It returns the path of the feet, which ends at a teleporter.
func (b *Board) JumpArcs(from sim.Vec) [][]sim.Vec {
	if !b.run.Level().Bounds().Contains(from) {
		return nil
	}
	// With nothing in it that moves but the jumper, an arc is cheap in any level.
	level := b.run.World().Frozen(sim.Box{Min: from, Max: from}.Grown(arcSurroundings))
	character := level.Kinds.First(sim.Playable)
	feet := sim.Vec{X: character.Size.X / 2}
	stage := sim.Compile(adding(level, sim.NewEntity("jumper", character, from.Sub(feet))))
	standing := stage.NewWorld()
	body := stage.Characters[0]
	teleported := func(w *sim.World) bool { return w.Bodies[body].Events&sim.Teleported != 0 }
	for standing.Tick() == 0 || !standing.Bodies[body].Is(sim.Grounded) {
		standing.Step(sim.Controls{})
		if standing.Tick() > longestArcTicks || !standing.Bodies[body].Is(sim.Alive) || teleported(standing) {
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
			if teleported(w) {
				break
			}
			arc = append(arc, jumper.Box.Min.Add(feet))
		}
		arcs = append(arcs, arc)
	}
	return arcs
}
