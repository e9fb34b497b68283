package editor

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"retake/sim"
)

// namer finds ids and characters for new entities. It keeps no counter between
// edits, so nothing of it is stored to collide in a merge.
type namer struct {
	present map[string]*sim.Entity
	// recorded ids are avoided too: a new body under one would inherit its track.
	recorded   map[string]bool
	lastNumber map[string]int
	hasSpawn   [sim.MaxCharacters]bool
}

func newNamer(state State) *namer {
	n := &namer{
		present:  make(map[string]*sim.Entity, len(state.Level.Entities)),
		recorded: map[string]bool{}, lastNumber: map[string]int{},
	}
	for _, e := range state.Level.Entities {
		n.claim(e)
	}
	for _, origin := range state.Recording.Origins() {
		for _, e := range origin.Level.Entities {
			if _, emitted := e.Emits(); e.Kind != sim.Spawn && e.Kind.Has(sim.Moving) || emitted > 0 {
				n.recorded[e.ID] = true
			}
		}
	}
	return n
}

func (n *namer) claim(e *sim.Entity) *sim.Entity {
	n.present[e.ID] = e
	if e.Kind == sim.Spawn {
		n.hasSpawn[sim.CharacterOf(e)] = true
	}
	return e
}

var numberSuffix = regexp.MustCompile(`-\d+$`)

func (n *namer) numbered(id string) string {
	stem := numberSuffix.ReplaceAllString(id, "")
	for {
		n.lastNumber[stem]++
		if id := stem + "-" + strconv.Itoa(n.lastNumber[stem]); n.present[id] == nil && !n.recorded[id] {
			return id
		}
	}
}

var errNoFreeCharacter = errors.New("all four characters have a spawn already")

// admit fits an entity into the level. It keeps its id, and a spawn its character, where those are free.
func (n *namer) admit(e *sim.Entity) (*sim.Entity, error) {
	if e.Kind == sim.Spawn && (e.ID == "" || n.hasSpawn[sim.CharacterOf(e)]) {
		character := slices.Index(n.hasSpawn[:], false)
		if character < 0 {
			return nil, errNoFreeCharacter
		}
		e = e.With(sim.Character, sim.Value{Int: int32(character + 1)}).WithID(sim.CharacterNames[character])
	}
	switch {
	case e.ID == "":
		e = e.WithID(n.numbered(e.Kind.Name))
	case n.present[e.ID] != nil:
		e = e.WithID(n.numbered(e.ID))
	}
	return n.claim(e), nil
}
