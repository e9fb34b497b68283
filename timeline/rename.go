package timeline

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Knows reports whether the id is in any level that was recorded on. Giving it
// to a new entity would have that compared with the old one's track.
func (r *Recording) Knows(id string) bool {
	return slices.ContainsFunc(r.Origins(), func(o *Origin) bool { return o.Level.Find(id) != nil })
}

// Renamed follows an entity's change of id, in the tracks and in the recorded levels.
func (r *Recording) Renamed(from, to string) *Recording {
	if r.Knows(to) { // The id was that of an entity which has been deleted since, so that gets another.
		n := 1
		for r.Knows(retiredID(n)) || retiredID(n) == from {
			n++
		}
		r = r.Renamed(to, retiredID(n))
	}
	if !r.Knows(from) {
		return r
	}
	next := *r
	renamed := map[*Origin]*Origin{}
	for _, origin := range r.Origins() {
		renamed[origin] = &Origin{origin.Level.Renamed(from, to), origin.Cast, origin.Rules, origin.Mixed}
	}
	next.Origin = renamed[r.Origin]
	for character, origin := range r.TakeOrigins {
		next.TakeOrigins[character] = renamed[origin]
	}
	next.Tracks = make(map[string]Track, len(r.Tracks))
	for id, track := range r.Tracks {
		number, prefixed := strings.CutPrefix(id, from+"#")
		if id == from {
			id = to
		} else if prefixed && r.Origin.Level.Find(id) == nil { // Emitted.
			id = to + "#" + number
		}
		next.Tracks[id] = track
	}
	next.Toggles, next.BallHashes = rekeyed(r.Toggles, from, to), rekeyed(r.BallHashes, from, to)
	if r.Win != nil {
		next.Win = &Win{r.Win.Tick, r.Win.Character, renamed[r.Win.Origin]}
	}
	return &next
}

func rekeyed[V any](byID map[string]V, from, to string) map[string]V {
	value, found := byID[from]
	if !found {
		return byID
	}
	changed := maps.Clone(byID)
	delete(changed, from)
	changed[to] = value
	return changed
}

func retiredID(n int) string { return "deleted-" + strconv.Itoa(n) }
