package repair

import (
	"testing"

	rt "retake/timeline/replaytest"
)

func TestAPickupInAPrefabBelongsToWhoeverTookIt(t *testing.T) {
	stage := rt.Stage(t, `size: [20, 6]
kinds:
  shrine: {entities: [{id: key, kind: pickup, at: [0, 0]}]}
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [20, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [12, 1], character: 2}
  - {id: east, kind: shrine, at: [12, 1]}
`)
	if taker := takerOf(rt.Record(t, stage, "5", "5"), "east/key", 1); taker != 1 {
		t.Errorf("character %d took it, want 2", taker+1)
	}
}
