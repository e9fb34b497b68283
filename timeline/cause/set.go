package cause

import (
	"encoding/binary"
	"slices"
)

// set holds indices, in rising order.
type set []int

func (s set) key() string {
	var key []byte
	for _, index := range s {
		key = binary.AppendUvarint(key, uint64(index))
	}
	return string(key)
}

func (s set) with(other set) set {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(s, other))))
}

func (s set) without(other set) set {
	return slices.DeleteFunc(slices.Clone(s), func(index int) bool {
		_, found := slices.BinarySearch(other, index)
		return found
	})
}
