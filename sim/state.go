package sim

import (
	"iter"
	"reflect"
	"unsafe"
)

// Snapshot is the whole state of a World as flat words. Every record lives in
// it, so copying, hashing and comparing cannot miss a field.
type Snapshot []int32

// SnapshotWordBytes is the size of one element of a Snapshot.
const SnapshotWordBytes = 4

// slot is the place of a run of records in the state. T holds only 32-bit integers.
type slot[T any] struct{ offset, count int }

func (s slot[T]) in(w *World) []T {
	if s.count == 0 {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&w.words[s.offset])), s.count)
}

// at is one record of in.
func (s *slot[T]) at(w *World, i int) *T {
	var record T
	return (*T)(unsafe.Pointer(&w.words[s.offset+i*int(unsafe.Sizeof(record))/SnapshotWordBytes]))
}

// region remembers a slot's fields and owners, to name its words.
type region struct {
	fields []Field
	// keys parallels fields. Each is a hash of the record's name and the field's.
	keys  []uint64
	count int
	owner func(index int) string
}

func reserve[T any](s *Stage, count int, owner func(index int) string) slot[T] {
	record := reflect.TypeFor[T]()
	reserved := slot[T]{s.snapshotWords, count}
	s.snapshotWords += count * int(record.Size()) / SnapshotWordBytes
	r := region{fields: leafFields(record, ""), count: count, owner: owner}
	for _, f := range r.fields {
		var key uint64
		for _, letter := range record.Name() + "." + f.Name {
			key = scramble(key + uint64(letter))
		}
		r.keys = append(r.keys, key)
	}
	s.regions = append(s.regions, r)
	return reserved
}

// reserveEach gives every entity a record of its own.
func reserveEach[T any](b *builder, entities []*Entity) slot[T] {
	return reserve[T](b.Stage, len(entities), func(i int) string { return entities[i].ID })
}

// Snapshot returns the live state. Copy it to keep it.
func (w *World) Snapshot() Snapshot { return w.words }

// Restore takes a snapshot from any world of the same Stage.
func (w *World) Restore(s Snapshot) {
	copy(w.words, s)
	w.reindex()
}

// Hash covers the whole state, and nothing of the static level. Replays store it, so it goes by the names
// of fields and leaves out zeros: neither the order of a record's fields nor an unused one changes it.
func (w *World) Hash() (sum uint64) {
	words := w.words
	for _, r := range w.Stage.regions {
		for record := range uint64(r.count) {
			for i, word := range words[:len(r.keys)] {
				if word != 0 {
					sum += scramble(r.keys[i] + record<<32 + uint64(uint32(word)))
				}
			}
			words = words[len(r.keys):]
		}
	}
	return sum
}

// Field is one word of the state, by name.
type Field struct {
	// Owner is an entity's id, or "world".
	Owner string
	Name  string
	Value int32
	// IsFixed marks a Value that is a Fixed.
	IsFixed bool
}

// Fields walks the state in the order of its Snapshot.
func (w *World) Fields() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		words := w.words
		for _, r := range w.Stage.regions {
			for i := range r.count {
				for _, f := range r.fields {
					f.Owner, f.Value, words = r.owner(i), words[0], words[1:]
					if !yield(f) {
						return
					}
				}
			}
		}
	}
}

func leafFields(t reflect.Type, name string) []Field {
	if t.Kind() != reflect.Struct {
		return []Field{{Name: name, IsFixed: t == reflect.TypeFor[Fixed]()}}
	}
	if name != "" {
		name += "."
	}
	var fields []Field
	for f := range t.Fields() {
		fields = append(fields, leafFields(f.Type, name+f.Name)...)
	}
	return fields
}
