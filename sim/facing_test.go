package sim_test

import (
	"testing"

	"retake/sim"
)

func TestATurnedSpringThrowsItsWay(t *testing.T) {
	s := newScene(t, floor, "{id: box, kind: crate, at: [10, 12]}", "{id: pad, kind: spring, at: [10, 8], facing: right}")
	s.want("it upright", s.Stage.Level.Find("pad").Size.String() == "[0.25, 1]")
	s.play("150")
	s.want("the crate far to the right", s.at("box").X.Float() > 25)

	s = newScene(t, floor, "{id: blue, kind: spawn, at: [30, 1], character: 1}",
		"{id: pad, kind: spring, at: [32, 1], facing: left}")
	s.play("12 right/40")
	s.want("the runner thrown back, on its feet", s.at("blue").X.Float() < 28 && s.at("blue").Y == sim.Unit)

	s = newScene(t, floor, blue, "{id: pad, kind: spring, at: [2, 3], facing: down}")
	s.want("the jump cut short", s.peak("blue", "10 jump") < 2.4 && s.body("blue").Is(sim.Grounded))
}

func TestATurnedSpringThrowsOnceWhatCannotLeave(t *testing.T) {
	s := newScene(t, floor, "{id: box, kind: crate, at: [0, 4]}", "{id: pad, kind: spring, at: [0.75, 1], facing: left}")
	throws := 0
	s.eachTick = func() { throws += int(s.body("box").Events & sim.Launched / sim.Launched) }
	s.play("100")
	s.wantAt("box", "[0, 1]")
	s.want("one throw", throws == 1)
}

func TestFacingForPointsOutOfWhatABoxSitsOn(t *testing.T) {
	stage := newScene(t, floor, "{id: block, kind: platform, at: [10, 5], size: [4, 4]}").Stage
	for box, want := range map[[4]sim.Fixed]sim.Direction{
		{10, 9, 2, 1}: sim.Up, {10, 4, 2, 1}: sim.Down, {9, 5, 1, 2}: sim.Left, {14, 6, 1, 1}: sim.Right,
		{20, 10, 1, 3}: sim.Up, {20, 19, 3, 1}: sim.Down, {14, 6, 3, 1}: sim.Up,
		{0, 1, 1, 1}: sim.Up, {0, 1, 1, 3}: sim.Right, {39, 19, 1, 1}: sim.Down,
	} {
		at, size := sim.Vec{X: box[0] * sim.Unit, Y: box[1] * sim.Unit}, sim.Vec{X: box[2] * sim.Unit, Y: box[3] * sim.Unit}
		if got := stage.FacingFor(sim.BoxAt(at, size)); got != want {
			t.Errorf("%v of size %v faces %d, want %d", at, size, got, want)
		}
	}
}

func TestAFlipTurnsAFacingOnlyAlongItsAxis(t *testing.T) {
	spring, walker := sim.Spring.Prop("facing"), sim.Walker.Prop("facing")
	got := [...]string{
		spring.Flipped("left", true), spring.Flipped("up", true), spring.Flipped("left", false),
		spring.Flipped("up", false), walker.Flipped("right", true), walker.Flipped("right", false),
		sim.Logic.Prop("needs").Flipped("one", false),
	}
	if got != [...]string{"right", "up", "left", "down", "left", "right", "one"} {
		t.Errorf("got %v", got)
	}
}
