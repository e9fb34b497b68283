package game

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/export"
)

// Why a snapshot is refused.
var (
	ErrDamagedSnapshot = errors.New("this is no snapshot, or it is damaged")
	ErrOtherSnapshot   = errors.New("the snapshot is of another level, or from another version of the rules")
)

// snapshotFormat rises whenever Snapshot's layout changes.
const snapshotFormat = 1

// A snapshot is the level's fingerprint, a run of little-endian words, and a checksum of both. The words are the
// world's state and then each take, with the present one last: its character, its number of runs, and the runs.
const wordsPerRun = 5

// Snapshot returns the whole game: the world and all takes. The bytes are the same on every system.
func (g *Game) Snapshot() []byte {
	words := slices.Clone([]int32(g.world.Snapshot()))
	for _, take := range append(slices.Clip(g.takes), g.draft.Take) {
		words = append(words, int32(take.Character), int32(len(take.Inputs)))
		for _, run := range take.Inputs {
			in := run.Input
			words = append(words, int32(run.End), int32(in.X), int32(in.Y), bit(in.Jump), bit(in.Use))
		}
	}
	data, _ := binary.Append(slices.Clone(g.levelFingerprint()), binary.LittleEndian, words) // Words always encode.
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func bit(on bool) int32 {
	if on {
		return 1
	}
	return 0
}

// Restore goes back, or forward, to a snapshot from any game of the same level. If it refuses, nothing has changed.
// The checksum finds damage, but not forgery: to check a stranger's run, verify its replay.
func (g *Game) Restore(snapshot []byte) error {
	end := len(snapshot) - crc32.Size
	if end < sha256.Size || crc32.ChecksumIEEE(snapshot[:end]) != binary.LittleEndian.Uint32(snapshot[end:]) {
		return ErrDamagedSnapshot
	}
	data, same := bytes.CutPrefix(snapshot[:end], g.levelFingerprint())
	if !same {
		return ErrOtherSnapshot
	}
	words, stateWords := make([]int32, len(data)/sim.SnapshotWordBytes), len(g.world.Snapshot())
	if _, err := binary.Decode(data, binary.LittleEndian, words); err != nil || len(words) <= stateWords {
		return ErrDamagedSnapshot
	}
	takes, whole := g.decodeTakes(words[stateWords:])
	if !whole {
		return ErrDamagedSnapshot
	}
	finished, present := takes[:len(takes)-1], takes[len(takes)-1]
	g.begin(finished, present.Character, words[:stateWords])
	g.draft.Take = present
	return nil
}

func (g *Game) decodeTakes(words []int32) (takes []timeline.Take, whole bool) {
	for len(words) >= 2 {
		take, runs := timeline.Take{Character: int(words[0])}, int(words[1])
		words = words[2:]
		if !slices.Contains(g.Characters(), take.Character) || runs < 0 || runs > len(words)/wordsPerRun {
			return nil, false
		}
		for run := range slices.Chunk(words[:runs*wordsPerRun], wordsPerRun) {
			in := sim.Input{X: int8(run[1]), Y: int8(run[2]), Jump: run[3] != 0, Use: run[4] != 0}
			take.Inputs = take.Inputs.Append(in, int(run[0])-take.Inputs.Len())
		}
		takes, words = append(takes, take), words[runs*wordsPerRun:]
	}
	return takes, len(words) == 0
}

// levelFingerprint covers all that gives the words their meaning: the rules, the level, and the state's layout.
func (g *Game) levelFingerprint() []byte {
	if g.fingerprint == nil {
		sum := sha256.New()
		fmt.Fprintln(sum, snapshotFormat, sim.RulesVersion)
		_ = json.NewEncoder(sum).Encode(export.LevelOf(g.Level())) // A level always encodes.
		for field := range g.world.Fields() {
			sum.Write([]byte(field.Name))
		}
		g.fingerprint = sum.Sum(nil)
	}
	return g.fingerprint
}
