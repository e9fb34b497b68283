package playtest

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

// means is what a win was won with.
type means struct {
	// Characters are those that moved, from 1. Switches are those that did not behave as they do when nobody plays.
	Characters []int    `json:"characters"`
	Switches   []string `json:"switches"`
}

// Key is the same for the same means.
func (m means) Key() string { return fmt.Sprintf("%v%q", m.Characters, m.Switches) }

// beyond names what m has and other lacks.
func (m means) beyond(other means) []string {
	names := []string{}
	for _, character := range m.Characters {
		if !slices.Contains(other.Characters, character) {
			names = append(names, "character "+strconv.Itoa(character))
		}
	}
	for _, id := range m.Switches {
		if !slices.Contains(other.Switches, id) {
			names = append(names, id)
		}
	}
	return names
}

// Way is the wins that use the same characters and switches.
type Way struct {
	means
	Count int `json:"wins"`
	// Differs is set where the designer's replay wins in another way. Without and Also say how.
	Differs bool     `json:"differs"`
	Without []string `json:"without"`
	Also    []string `json:"also"`
	// Wins has the fastest first.
	Wins []*Outcome `json:"-"`
}

// groupWins has the commonest way first. Designed is nil where there is nothing to compare with.
func groupWins(outcomes []Outcome, designed *means) []*Way {
	ways, byKey := []*Way{}, map[string]*Way{}
	for i := range outcomes {
		o := &outcomes[i]
		if !o.Wins() {
			continue
		}
		key := o.means.Key()
		if byKey[key] == nil {
			byKey[key] = newWay(o.means, designed)
			ways = append(ways, byKey[key])
		}
		byKey[key].Wins = append(byKey[key].Wins, o)
	}
	for _, way := range ways {
		way.Count = len(way.Wins)
		slices.SortStableFunc(way.Wins, func(a, b *Outcome) int { return a.GoalTick - b.GoalTick })
	}
	slices.SortStableFunc(ways, func(a, b *Way) int { return b.Count - a.Count })
	return ways
}

func newWay(m means, designed *means) *Way {
	if designed == nil {
		designed = &m
	}
	without, also := designed.beyond(m), m.beyond(*designed)
	return &Way{means: m, Without: without, Also: also, Differs: len(without)+len(also) > 0}
}

// player plays casts on a stage, on any number of goroutines.
type player struct {
	stage *sim.Stage
	// watched are the switches that a player can work, and that act on the world.
	watched []int
	// idle is what they do when nobody plays.
	idle toggles
}

// toggles parallels player.watched, with the ticks at which each switch changed.
type toggles [][]int

func newPlayer(ctx context.Context, stage *sim.Stage, ticks int) *player {
	p := &player{stage: stage}
	for i, e := range stage.Switches {
		if stage.Decisive[i] && !e.Kind.Has(sim.Computed) {
			p.watched = append(p.watched, i)
		}
	}
	slices.SortFunc(p.watched, func(a, b int) int { return strings.Compare(stage.Switches[a].ID, stage.Switches[b].ID) })
	if len(p.watched) > 0 {
		p.idle = p.play(ctx, stage.NewWorld(), &timeline.Cast{}, ticks, func() {})
	}
	return p
}

// play stops at a win.
func (p *player) play(ctx context.Context, w *sim.World, cast *timeline.Cast, to int, afterTick func()) toggles {
	seen := make(toggles, len(p.watched))
	search.Play(ctx, w, cast, to, func() bool {
		for i, index := range p.watched {
			if int(w.Switches[index].Since) == w.Tick() {
				seen[i] = append(seen[i], w.Tick())
			}
		}
		afterTick()
		return true
	})
	return seen
}

func (p *player) meansOf(cast *timeline.Cast, seen toggles, goalTick int) means {
	m := means{[]int{}, []string{}}
	for character, inputs := range cast {
		if p.stage.Characters[character] >= 0 && search.Moves(inputs.Slice(0, goalTick)) {
			m.Characters = append(m.Characters, character+1)
		}
	}
	for i, index := range p.watched {
		byThen, _ := slices.BinarySearch(p.idle[i], goalTick+1)
		if !slices.Equal(seen[i], p.idle[i][:byThen]) {
			m.Switches = append(m.Switches, p.stage.Switches[index].ID)
		}
	}
	return m
}

// designed is nil unless the designer's takes win.
func (p *player) designed(ctx context.Context, designer *timeline.Recording) *means {
	w, cast := p.stage.NewWorld(), designer.Cast()
	seen := p.play(ctx, w, &cast, designer.Len()+search.Grace, func() {})
	if w.GoalTick() == sim.NoTick || len(designer.Takes) == 0 {
		return nil
	}
	return new(p.meansOf(&cast, seen, w.GoalTick()))
}
