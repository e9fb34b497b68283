package cause_test

import (
	"fmt"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline/cause"
	rt "retake/timeline/replaytest"
)

func TestOnlyWhatTheRulesReadIsAChange(t *testing.T) {
	with := func(entity string) *sim.Level {
		project := levels.Options{Shared: &sim.Shared{Tuning: sim.DefaultTuning(), Kinds: simtest.Kinds()}}
		file, err := project.Parse(textfile.Position{}, []byte(rt.Gate+"  - {id: x, "+entity+"}\n"))
		if err != nil {
			t.Fatal(err)
		}
		return file.Level
	}
	const post, slab = "kind: sign, at: [5, 1]", "kind: slab, at: [5, 1]"
	for _, c := range []struct{ before, after, want string }{
		{post, post + ", line: Bye, pointsAt: orb, nudge: [1, 1]", "[]"},
		{post, "kind: crate, at: [5, 1]", "[]"},
		{post, "kind: sign, at: [6, 1], line: Bye", "[`x` was moved]"},
		{slab, "kind: button, at: [5, 1], size: [3, 0.25]", "[`x` was given another `hold`]"},
		{slab, post, "[`x` went from slab to sign]"},
	} {
		before, after := with(c.before), with(c.after)
		got := fmt.Sprint(cause.Changes(before, after))
		if got != c.want || before.PlaysLike(after) != (c.want == "[]") {
			t.Errorf("from %s to %s: got %s, want %s, or PlaysLike disagrees", c.before, c.after, got, c.want)
		}
	}
}
