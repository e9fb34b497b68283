package sim_test

import (
	"slices"
	"testing"

	"retake/sim"
)

func TestAnExperimentLeavesItsStageAlone(t *testing.T) {
	s := newScene(t, floor, blue, "{id: box, kind: crate, at: [5, 9]}")
	experiment := s.Stage.Without(sim.Crate)
	frozen := &scene{World: experiment.NewWorld(), t: t}
	frozen.play("50")
	s.play("50")
	frozen.wantAt("box", "[5, 9]")
	s.wantAt("box", "[5, 1]")
	s.want("the way back",
		experiment.Without(sim.Spawn).Intact() == s.Stage && slices.Equal(experiment.Systems(), []*sim.Kind{sim.Spawn}))
}
