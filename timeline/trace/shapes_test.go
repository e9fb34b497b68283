package trace

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"retake/sim/simtest"
)

const frames = 200

// hopAt is in pixels, at a frame that need not be whole.
func hopAt(frame float64) point {
	x, y := hop(frame/60, -1, -1)
	return point{100 + 32*x, 32 * y}
}

func logOf(t *testing.T, at func(frame float64) point) *Trace {
	var text strings.Builder
	text.WriteString("frame,name,x,y\n")
	for frame := range frames {
		p := at(float64(frame))
		fmt.Fprintf(&text, "%d,hero,%.6f,%.6f\n", frame, p.x, p.y)
	}
	return parse(t, text.String(), Options{})
}

func from(start float64, changed func(frame float64) point) func(float64) point {
	return func(frame float64) point {
		if frame < start {
			return hopAt(frame)
		}
		return changed(frame)
	}
}

func TestShapes(t *testing.T) {
	random, clock := simtest.Rand(1), 0.0
	for name, c := range map[string]struct {
		at          func(frame float64) point
		shape, text string
	}{
		"dropped step":                    {from(50, func(f float64) point { return hopAt(f - 1) }), behind, "one frame behind from frame 50 to the end, as after a dropped step"},
		"stall":                           {from(50, func(f float64) point { return hopAt(max(49, f-7)) }), behind, "7 frames behind from frame 50 to the end"},
		"double step":                     {from(50, func(f float64) point { return hopAt(f + 1) }), ahead, "one frame ahead from frame 50 to the end, as after an extra step"},
		"float drift":                     {from(20, func(f float64) point { return hopAt(f).plus(point{(f - 19) * 2e-4, 0}) }), drift, "a slow float drift: the numbers first differ at frame 20, by 0.0002"},
		"jump":                            {from(50, func(f float64) point { return hopAt(f).plus(point{30, 0}) }), jump, "a sudden jump of (30, 0), which stays as an offset to the end"},
		"jump by a whole number of steps": {from(50, func(f float64) point { return hopAt(f).plus(point{8 * 256.0 / 60, 0}) }), jump, "a sudden jump"},
		"glitch":                          {func(f float64) point { return hopAt(f).plus(point{0, 9 * max(0, 1-math.Abs(f-50))}) }, jump, "(0, 9), and back in the next frame"},
		"offset":                          {func(f float64) point { return hopAt(f).plus(point{12, -16}) }, offset, "a constant offset of (12, -16)"},
		"scale":                           {func(f float64) point { return hopAt(f).times(2) }, scaled, "by a factor of 2, from the first row to the last; the positions match with --replayed-scale 2"},
		"units":                           {func(f float64) point { return hopAt(f).times(1.0 / 32) }, scaled, "by a factor of 1/32"},
		"y down":                          {func(f float64) point { return point{hopAt(f).x, 600 - hopAt(f).y} }, flipped, "--replayed-y-down --replayed-origin 0,600"},
		"mirror":                          {func(f float64) point { return point{-hopAt(f).x, hopAt(f).y} }, flipped, "a flipped x axis"},
		"variable step": {func(float64) point {
			now := clock
			clock += 0.7 + 0.6*random.Float64()
			return hopAt(now)
		}, variableStep, "a variable time step"},

		"faster":          {from(50, func(f float64) point { return hopAt(f).plus(point{f - 49, 0}) }), "", ""},
		"faster from 0":   {func(f float64) point { return hopAt(f).plus(point{f / 2, 0}) }, "", ""},
		"blocked":         {from(50, func(f float64) point { return point{hopAt(49.5).x, hopAt(f).y} }), "", ""},
		"turned round":    {from(50, func(f float64) point { return point{hopAt(98 - f).x, hopAt(f).y} }), "", ""},
		"lower jump":      {from(81, func(f float64) point { return point{hopAt(f).x, 0.8 * hopAt(f).y} }), "", ""},
		"slower clock":    {func(f float64) point { return hopAt(0.9 * f) }, "", ""},
		"noise in x only": {from(50, func(f float64) point { return hopAt(f).plus(point{random.Float64(), 0}) }), "", ""},
		"noise":           {from(50, func(f float64) point { return hopAt(f).plus(point{random.Float64(), random.Float64()}) }), "", ""},
	} {
		random = simtest.Rand(1)
		first := compare(t, logOf(t, hopAt), logOf(t, c.at)).Findings[0].Logged
		if first.Shape != c.shape || !strings.Contains(first.Message, c.text) {
			t.Errorf("%s: got %q: %s", name, first.Shape, first.Message)
		}
	}
}

func TestLoggedFrameTimesConfirmAVariableStepAndGiveTheTime(t *testing.T) {
	log := func(length func(frame float64) float64) *Trace {
		text, now := "frame,time_ms,x,y\n", 0.0
		for frame := range frames {
			now += length(float64(frame))
			text += fmt.Sprintf("%d,%.3f,%.4f,0\n", frame, 1000*now, 256*now)
		}
		return parse(t, text, Options{})
	}
	steady := log(func(float64) float64 { return 1.0 / 60 })
	got := compare(t, steady, log(func(f float64) float64 { return (1 + max(0, f-119)/100) / 60 })).Findings[0].Logged
	if got.Shape != variableStep || !strings.Contains(got.Message, "from frame 120 (00:02.02)") ||
		!strings.Contains(got.Message, "as its logged frame times are") {
		t.Errorf("got %s", got.Message)
	}
}

func TestAChangingSpeedIsNoVariableStep(t *testing.T) {
	log := func(spread float64) *Trace {
		random, text, x := simtest.Rand(2), "frame,x,y,vx\n", 0.0
		for frame := range frames {
			speed := 256 + spread*random.Float64()
			x += speed / 60
			text += fmt.Sprintf("%d,%.4f,0,%.4f\n", frame, x, speed)
		}
		return parse(t, text, Options{})
	}
	if got := compare(t, log(0), log(100)).Findings[0].Logged; got.Shape != "" {
		t.Errorf("got %s", got.Message)
	}
}
