package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"retake/sim"
)

// lap is what the driver prints for some ticks.
type lap struct {
	tick                      time.Duration
	meanOverlap, worstOverlap float64
}

func byTick(laps []lap) []lap {
	return slices.SortedFunc(slices.Values(laps), func(a, b lap) int { return cmp.Compare(a.tick, b.tick) })
}

// chipmunk plays a stage for each number of ticks in turn. Its balls start as ours do, with the same fuses.
func (s *session) chipmunk(stage *sim.Stage, laps ...int) ([]lap, error) {
	var scene bytes.Buffer
	describe(&scene, stage)
	tuning := stage.Level.Tuning
	for _, ticks := range laps {
		fmt.Fprintln(
			&scene, "run", ticks, tuning[sim.RunSpeed],
			math.Sqrt(2*tuning[sim.Gravity].Float()*tuning[sim.JumpHeight].Float()),
		)
	}
	driver := exec.Command(filepath.Join(s.folder, "chipmunk"))
	driver.Stdin, driver.Stderr = &scene, os.Stderr
	out, err := driver.Output()
	if err != nil {
		return nil, err
	}
	var results []lap
	for line := range strings.Lines(string(out)) { // The library prints a greeting too.
		var l lap
		var nanoseconds float64
		_, err := fmt.Sscan(line, &nanoseconds, &l.meanOverlap, &l.worstOverlap)
		if err == nil {
			l.tick = time.Duration(nanoseconds)
			results = append(results, l)
		}
	}
	if len(results) != len(laps) {
		return nil, fmt.Errorf("the Chipmunk driver printed %q", out)
	}
	return results, nil
}

func describe(scene *bytes.Buffer, stage *sim.Stage) {
	level := stage.Level
	fmt.Fprintln(scene, "gravity", level.Tuning[sim.Gravity])
	fmt.Fprintln(scene, "static -1 0 1", level.Size.Y)
	fmt.Fprintln(scene, "static", level.Size.X, "0 1", level.Size.Y)
	fmt.Fprintln(scene, "static 0", level.Size.Y, level.Size.X, "1")
	names := map[*sim.Kind]string{sim.Platform: "static", sim.Crate: "crate", sim.Spawn: "character", sim.Mover: "mover"}
	get := func(e *sim.Entity, prop string) sim.Value { return e.Get(e.Kind.Prop(prop)) }
	for _, e := range level.Entities {
		if names[e.Kind] == "" {
			continue
		}
		fmt.Fprint(scene, names[e.Kind], " ", e.At.X, e.At.Y, e.Size.X, e.Size.Y)
		if e.Kind == sim.Mover {
			fmt.Fprint(scene, " ", get(e, "path").Path[0].X, get(e, "speed").Number)
		}
		fmt.Fprintln(scene)
	}
	for _, b := range stage.NewWorld().Balls {
		group := stage.BallGroups[stage.BallGroupOf(&b)]
		fmt.Fprintln(scene, "ball", b.At.X, b.At.Y, group.Radius, get(group.Entity, "bounce").Number,
			b.Fuse-1, b.Fuse, group.BlastRadius, get(group.Entity, "blast_speed").Number)
	}
}
