package sim_test

import (
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/script"
)

const (
	floor = "{id: floor, kind: platform, at: [0, 0], size: [40, 1]}"
	blue  = "{id: blue, kind: spawn, at: [2, 1], character: 1}"
	// always powers a pillar from the first tick.
	always = "invert: true"
)

// scene is a 40 x 20 level being played by a test.
type scene struct {
	*sim.World
	t *testing.T
	// eachTick, if set, runs after every step.
	eachTick func()
}

func newScene(t *testing.T, entities ...string) *scene { return tunedScene(t, "{}", entities...) }

func tunedScene(t *testing.T, tuning string, entities ...string) *scene {
	t.Helper()
	text := "size: [40, 20]\ntuning: " + tuning + "\nentities:\n- " + strings.Join(entities, "\n- ")
	file, err := levels.Parse(textfile.Position{File: "scene"}, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return &scene{World: sim.Compile(file.Level).NewWorld(), t: t}
}

// play takes a script for each character, with "/" between runs.
func (s *scene) play(scripts ...string) {
	s.t.Helper()
	var cast timeline.Cast
	for character, text := range scripts {
		inputs, err := script.Parse(textfile.Position{}, strings.ReplaceAll(text, "/", "\n"))
		if err != nil {
			s.t.Fatal(err)
		}
		cast[character] = inputs
	}
	for tick := range cast.Len() {
		controls, _ := cast.At(tick)
		s.Step(controls)
		if a, b, found := overlap(s.World); found {
			s.t.Fatalf("tick %d: %s is inside %s", s.Tick(), a, b)
		}
		if s.eachTick != nil {
			s.eachTick()
		}
	}
}

func (s *scene) body(id string) *sim.Body {
	s.t.Helper()
	index, found := s.Stage.BodyIndex(id)
	if !found {
		s.t.Fatalf("no body %q", id)
	}
	return &s.Bodies[index]
}

func (s *scene) at(id string) sim.Vec { return s.body(id).Box.Min }

func (s *scene) on(id string) bool {
	s.t.Helper()
	index, found := s.Stage.SwitchIndex(id)
	if !found {
		s.t.Fatalf("no switch %q", id)
	}
	return s.Switches[index].On()
}

func (s *scene) wantAt(id, want string) {
	s.t.Helper()
	if got := s.at(id).String(); got != want || !s.body(id).Is(sim.Alive) {
		s.t.Fatalf("tick %d: %s is at %s (alive: %t), want %s", s.Tick(), id, got, s.body(id).Is(sim.Alive), want)
	}
}

func (s *scene) want(what string, holds bool) {
	s.t.Helper()
	if !holds {
		s.t.Fatalf("tick %d: want %s", s.Tick(), what)
	}
}

// peak plays, and returns the greatest height of a body's feet.
func (s *scene) peak(id string, scripts ...string) float64 {
	s.t.Helper()
	highest := s.at(id).Y
	s.eachTick = func() { highest = max(highest, s.at(id).Y) }
	s.play(scripts...)
	s.eachTick = nil
	return highest.Float()
}
