//go:build linux && cgo

package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"retake/levels"
	"retake/sim"
	"retake/timeline/game"
	"retake/timeline/replay"
)

// BenchmarkStep plays each campaign level's last take from C and from Go in turns. It keeps the best time of each,
// so that other work on the machine counts against neither.
func BenchmarkStep(b *testing.B) {
	k := newKit(b)
	k.compile("bench")
	var runs []*race
	for _, shipped := range levels.Campaign() {
		runs = append(runs, newRace(k, shipped))
	}
	for b.Loop() {
		for _, r := range runs {
			r.run()
		}
	}
	var inC, inGo, ticks, worst float64
	for _, r := range runs {
		inC, inGo, ticks = inC+float64(r.bestInC), inGo+float64(r.bestInGo), ticks+float64(len(r.inputs))
		worst = max(worst, float64(r.bestInC)/float64(r.bestInGo))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(inC/ticks, "ns/C-step")
	b.ReportMetric(inGo/ticks, "ns/Go-step")
	b.ReportMetric(inC/inGo, "C/Go")
	b.ReportMetric(worst, "worst-level-C/Go")
}

type race struct {
	game              *game.Game
	inputs            []sim.Input
	timeInC           func() time.Duration
	bestInC, bestInGo time.Duration
}

func newRace(k kit, shipped levels.Shipped) *race {
	r := &race{game: must(game.Parse(shipped.Name, shipped.Level)), bestInC: math.MaxInt64, bestInGo: math.MaxInt64}
	program := k.command("./bench", "levels/"+shipped.Name+".yaml")
	orders := must(program.StdinPipe())
	answers, takes := k.start(program), must(replay.Parse("", shipped.Replay)).Recording.Takes
	fmt.Fprintln(orders, len(takes))
	for _, take := range takes {
		fmt.Fprintln(orders, take.Character+1, take.Inputs.Len())
		check(r.game.SwitchTo(take.Character))
		r.inputs = nil
		for tick := range take.Inputs.Len() {
			in := take.Inputs.RunAt(tick).Input
			fmt.Fprintln(orders, in.X, in.Y, flag(in.Jump)+2*flag(in.Use))
			check(r.game.Step(in))
			r.inputs = append(r.inputs, in)
		}
	}
	r.timeInC = func() (took time.Duration) {
		fmt.Fprintln(orders, 1)
		must(fmt.Fscanln(answers, &took))
		return took
	}
	return r
}

func (r *race) run() {
	r.bestInC = min(r.bestInC, r.timeInC())
	check(r.game.SwitchTo(r.game.Character()))
	start := time.Now()
	for _, in := range r.inputs {
		check(r.game.Step(in))
	}
	r.bestInGo = min(r.bestInGo, time.Since(start))
}

// BenchmarkCalls times each kind of call from C, on a shipped level and on a row of ten of it.
func BenchmarkCalls(b *testing.B) {
	k := newKit(b)
	k.compile("calls")
	level := must(game.Load(k.path("levels/12-curtain-call.yaml"))).Level()
	for _, copies := range []int{1, 10} {
		k.write("row.yaml", string(levels.Format(inARow(level, copies))))
		b.Run(fmt.Sprint(copies), func(b *testing.B) {
			var printed string
			for b.Loop() {
				printed = k.run("./calls", "row.yaml")
			}
			b.ReportMetric(0, "ns/op")
			for line := range strings.Lines(printed) {
				name, took, _ := strings.Cut(strings.TrimSpace(line), " ")
				b.ReportMetric(must(strconv.ParseFloat(took, 64)), "ns/"+name)
			}
		})
	}
}

// inARow repeats all but the spawns. The copies are driven by the first one's switches.
func inARow(level *sim.Level, copies int) *sim.Level {
	row := level.WithEntities(slices.Clone(level.Entities))
	for i := 1; i < copies; i++ {
		for _, e := range level.Entities {
			if !e.Kind.Has(sim.Playable) {
				at := sim.Value{Vec: e.At.Add(sim.Vec{X: row.Size.X})}
				row.Entities = append(row.Entities, e.With(sim.At, at).WithID(fmt.Sprint(e.ID, "-copy-", i)))
			}
		}
		row.Size.X += level.Size.X
	}
	return row
}
