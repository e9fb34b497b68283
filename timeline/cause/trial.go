package cause

import (
	"encoding/binary"
	"slices"

	"retake/sim"
	"retake/timeline"
)

// set holds indices of suspects, in rising order.
type set []int

func (s set) key() string {
	var key []byte
	for _, index := range s {
		key = binary.AppendUvarint(key, uint64(index))
	}
	return string(key)
}

func (s set) without(other set) set {
	return slices.DeleteFunc(slices.Clone(s), func(index int) bool {
		_, found := slices.BinarySearch(other, index)
		return found
	})
}

func (s set) with(other set) set {
	both := slices.Concat(s, other)
	slices.Sort(both)
	return slices.Compact(both)
}

// trial is the replay, under way, with some suspects undone.
type trial struct {
	world    *sim.World
	cast     timeline.Cast
	lastUsed int
	// shift leads from its places to the recording's, where room that was added has been taken away again.
	shift sim.Vec
}

// trials keeps trials going from one desync to the next. Desyncs come by first
// tick, so however many there are, a trial plays each tick once.
type trials struct {
	stage    *sim.Stage
	cast     timeline.Cast
	suspects []suspect
	running  map[string]*trial
	uses     int
}

// The running trials are limited in number, and in the entities that their stages hold together.
const (
	fewestTrials, mostTrials = 4, 512
	mostTrialEntities        = 500_000
)

func (t *trials) undoing(undone set) *trial {
	key := undone.key()
	found := t.running[key]
	if found == nil {
		t.makeRoom()
		found = t.start(undone)
		t.running[key] = found
	}
	t.uses++
	found.lastUsed = t.uses
	return found
}

func (t *trials) start(undone set) *trial {
	stage, cast := t.stage, t.cast
	var changes []Change
	for _, index := range slices.Backward(undone) { // The older of two versions of a take wins.
		if s := t.suspects[index]; s.cause == Level {
			changes = append(changes, s.changes...)
		} else {
			cast[s.character] = s.inputs
		}
	}
	if changes == nil {
		return &trial{world: stage.NewWorld(), cast: cast}
	}
	level, margins := revertInPlay(stage.Level, changes)
	return &trial{world: sim.Compile(level).NewWorld(), cast: cast, shift: margins.Undone().Shift()}
}

func (t *trials) makeRoom() {
	size := len(t.stage.Level.Entities) + len(t.stage.Pieces) + len(t.stage.Bodies) + len(t.suspects)
	size += t.stage.BallCount()
	if len(t.running) < min(max(mostTrialEntities/size, fewestTrials), mostTrials) {
		return
	}
	stalest, least := "", t.uses+1
	for key, running := range t.running {
		if running.lastUsed < least {
			stalest, least = key, running.lastUsed
		}
	}
	delete(t.running, stalest)
}
