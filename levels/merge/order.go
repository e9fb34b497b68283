package merge

import (
	"slices"
	"strconv"
	"strings"
)

// mergeOrder returns the keys of both sides, each once. The side that has changed the order leads, or else the
// one that is given. What only the other has comes after its neighbour there, and after what the leader put there.
func mergeOrder(keys Versions[[]string], leader Side) []string {
	has := Map(keys, setOf)
	side, _ := Winner(Map(keys, func(keys []string) string {
		return strings.Join(slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
			return !has.Base[key] || !has.Ours[key] || !has.Theirs[key]
		}), "\n")
	}), leader)
	following, previous := map[string][]string{}, ""
	for _, key := range keys.Of(side.Other()) {
		if has.Of(side)[key] {
			previous = key
		} else {
			following[previous] = append(following[previous], key)
		}
	}
	var order []string
	waiting := following[""]
	for _, key := range keys.Of(side) {
		if has.Of(side.Other())[key] {
			order, waiting = append(order, waiting...), following[key]
		}
		order = append(order, key)
	}
	return append(order, waiting...)
}

// counter makes keys that differ, and are not empty, of names that may repeat.
type counter map[string]int

func (c counter) key(name string) string {
	c[name]++
	return strconv.Itoa(c[name]) + " " + name
}

// Unite merges lists as sets that keep their order: what a side has added is in, and what one has removed is out.
func Unite[T any](lists Versions[[]T], identity func(T) string) []T {
	byKey := map[string]T{}
	keys := Map(lists, func(list []T) (keys []string) {
		seen := counter{}
		for _, item := range list {
			key := seen.key(identity(item))
			keys, byKey[key] = append(keys, key), item
		}
		return keys
	})
	has := Map(keys, setOf)
	var united []T
	for _, key := range mergeOrder(keys, Ours) {
		if !has.Base[key] || has.Ours[key] && has.Theirs[key] {
			united = append(united, byKey[key])
		}
	}
	return united
}

func unite(lines Versions[[]string]) []string {
	return Unite(lines, func(line string) string { return line })
}
