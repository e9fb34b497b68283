package replay

import (
	"math"

	"retake/sim"
	"retake/timeline"
)

// endOfFormat1 reads the balls' hashes, which run to the end of the block. It drops
// the state's, which were of the bytes of release 0.1.0's structs.
func (u *unpacker) endOfFormat1(r *timeline.Recording) {
	r.BallHashes = map[string]timeline.Hashes{}
	for len(u.data) > 0 {
		id := u.text()
		r.BallHashes[id] = u.hashes()
		if id == "" || len(r.BallHashes) > sim.MaxEntities || len(r.BallHashes[id]) != len(r.Hashes) {
			u.fail(errDamaged)
		}
	}
	r.Hashes = nil
}

// nearestToGoal tells from the tracks who won at a tick, for a file that does not say.
func nearestToGoal(r *timeline.Recording, tick int) (winner int) {
	least := sim.Fixed(math.MaxInt32)
	for _, e := range r.Origin.Level.Entities {
		if !e.Kind.Has(sim.Winning) {
			continue
		}
		for character, track := range r.CharacterTracks {
			if at, there := track.At(tick); there && at.Sub(e.At).Length() < least {
				winner, least = character, at.Sub(e.At).Length()
			}
		}
	}
	return winner
}
