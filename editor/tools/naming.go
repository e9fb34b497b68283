package tools

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"retake/sim"
	"retake/timeline"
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

func newNamer(level *sim.Level, recording *timeline.Recording) *namer {
	n := &namer{
		present:  make(map[string]*sim.Entity, len(level.Entities)),
		recorded: map[string]bool{}, lastNumber: map[string]int{},
	}
	for _, e := range slices.Concat(level.Entities, level.Expanded().Entities) {
		n.claim(e)
	}
	for _, origin := range recording.Origins() {
		for _, e := range origin.Level.Entities {
			if e.Kind.IsPrefab() || e.Kind.Has(sim.Moving|sim.Spawner|sim.SignalOut) && !e.Kind.Has(sim.Playable) {
				n.recorded[e.ID] = true
			}
		}
	}
	return n
}

func (n *namer) claim(e *sim.Entity) *sim.Entity {
	n.present[e.ID] = e
	if e.Kind.Has(sim.Playable) {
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
	if e.Kind.Has(sim.Playable) && (e.ID == "" || n.hasSpawn[sim.CharacterOf(e)]) {
		character := slices.Index(n.hasSpawn[:], false)
		if character < 0 {
			return nil, errNoFreeCharacter
		}
		e = e.With(sim.Character, sim.Value{Int: int32(character + 1)}).WithID(sim.CharacterNames[character])
	}
	if holder := sim.Index(n.present).Holder(e.ID); holder != nil { // A copy of a member is no member.
		e = e.WithID(e.ID[strings.LastIndex(e.ID, sim.MemberSeparator)+1:])
	}
	switch {
	case e.ID == "":
		e = e.WithID(n.numbered(e.Kind.Name))
	case n.present[e.ID] != nil:
		e = e.WithID(n.numbered(e.ID))
	}
	return n.claim(e), nil
}
