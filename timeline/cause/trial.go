package cause

import (
	"context"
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

// trial is the replay, under way, with some suspects undone.
type trial struct {
	world          *sim.World
	cast           timeline.Cast
	lastUsed, size int
	// shift leads from its places to the recording's, where room that was added has been taken away again.
	shift sim.Vec
	// footprints is nil unless islands need it.
	footprints *footprints
}

func (t *trial) play(ctx context.Context, to int) error {
	var after func()
	if t.footprints != nil {
		after = t.footprints.add
	}
	return timeline.InChunks(ctx, t.world.Tick(), to, func(tick int) { t.cast.Play(t.world, tick, after) })
}

// trialKey has no island for a trial of the whole level, and no set where every suspect is undone.
type trialKey struct {
	island *island
	undone string
}

// trials keeps trials going from one desync to the next. Desyncs come by first
// tick, so however many there are, a trial plays each tick once.
type trials struct {
	stage      *sim.Stage
	cast       timeline.Cast
	suspects   []suspect
	running    map[trialKey]*trial
	uses, size int
}

// The running trials are limited in the entities that their stages hold together. An empty stage counts as some.
const fewestTrials, mostTrialEntities, emptyStageEntities = 4, 500_000, 400

// undoing returns a trial of an island, or of the whole level for nil.
func (t *trials) undoing(undone set, on *island) *trial {
	key := trialKey{island: on}
	if len(undone) < len(t.suspects) {
		key.undone = undone.key()
	}
	found := t.running[key]
	if found == nil {
		t.makeRoom()
		found = t.start(undone, on)
		stage := found.world.Stage
		found.size = emptyStageEntities + len(stage.Level.Entities) + len(stage.Pieces) + len(stage.Bodies) +
			stage.BallCount() + len(undone)
		t.running[key], t.size = found, t.size+found.size
	}
	t.uses++
	found.lastUsed = t.uses
	return found
}

func (t *trials) start(undone set, on *island) *trial {
	level, cast := t.stage.Level, t.cast
	var changes []Change
	for _, index := range slices.Backward(undone) { // The older of two versions of a take wins.
		if s := t.suspects[index]; s.cause == Level {
			changes = append(changes, s.changes...)
		} else {
			cast[s.character] = s.inputs
		}
	}
	if on != nil {
		level = level.WithEntities(on.entities)
	} else if changes == nil {
		return &trial{world: t.stage.NewWorld(), cast: cast}
	}
	level, margins := revertInPlay(level, changes)
	started := &trial{world: sim.Compile(level).NewWorld(), cast: cast, shift: margins.Undone().Shift()}
	if on != nil {
		started.footprints = newFootprints(started.world)
	}
	return started
}

// makeRoom drops the stalest quarter at once, since finding it takes a sort.
func (t *trials) makeRoom() {
	if t.size < mostTrialEntities || len(t.running) < fewestTrials {
		return
	}
	uses := make([]int, 0, len(t.running))
	for _, running := range t.running {
		uses = append(uses, running.lastUsed)
	}
	slices.Sort(uses)
	t.forget(func(_ trialKey, running *trial) bool { return running.lastUsed < uses[len(uses)/4] })
}

func (t *trials) forget(unwanted func(trialKey, *trial) bool) {
	for key, running := range t.running {
		if unwanted(key, running) {
			t.size -= running.size
			delete(t.running, key)
		}
	}
}
