package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"retake/sim"
)

// identities hands out the ids of a level's entities. An object keeps the one that it had at the last import.
type identities struct {
	// earlier and given are by the key of the map's object.
	earlier, given map[string]string
	keys, taken    names
}

func newIdentities(to destination) *identities {
	ids := &identities{earlier: to.ids, given: map[string]string{}, keys: names{}, taken: names{sim.TerrainID: 1}}
	for _, id := range to.ids {
		ids.taken[strings.ToLower(id)] = 1
	}
	if to.ours != nil {
		for _, e := range to.ours.Entities {
			ids.taken[strings.ToLower(e.ID)] = 1
		}
	}
	return ids
}

// of takes the name that an object should have if it is new.
func (ids *identities) of(key, name string) string {
	key = ids.keys.claim(cmp.Or(key, name))
	id := ids.earlier[key]
	if id == "" {
		id = ids.taken.claim(name)
	}
	ids.given[key] = id
	return id
}

// named gives ids to the pieces that were merged from others, and so have no key but their place.
// One that has moved takes over the id of one that is gone.
func (ids *identities) named(name string, pieces []*sim.Entity) (all []*sim.Entity) {
	prefix, keys := name+" from ", make([]string, len(pieces))
	gone := maps.Clone(ids.earlier)
	for i, e := range pieces {
		keys[i] = prefix + e.At.String() + " to " + e.Box().Max.String()
		delete(gone, keys[i])
	}
	spare := slices.DeleteFunc(slices.Sorted(maps.Keys(gone)), func(key string) bool {
		return !strings.HasPrefix(key, prefix)
	})
	for i, key := range keys {
		if ids.earlier[key] == "" && len(spare) > 0 {
			ids.earlier[key] = ids.earlier[spare[0]]
			spare = spare[1:]
		}
		all = append(all, pieces[i].WithID(ids.of(key, name)))
	}
	return all
}
