package sim

import (
	"encoding/binary"
	"iter"
	"reflect"
	"unsafe"

	"github.com/zeebo/xxh3"
	"golang.org/x/sys/cpu"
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

// region remembers a slot's type and owners, to name its words.
type region struct {
	record reflect.Type
	count  int
	owner  func(index int) string
}

func reserve[T any](s *Stage, count int, owner func(index int) string) slot[T] {
	record := reflect.TypeFor[T]()
	reserved := slot[T]{s.snapshotWords, count}
	s.snapshotWords += count * int(record.Size()) / SnapshotWordBytes
	s.regions = append(s.regions, region{record, count, owner})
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

// Hash covers the whole state, and nothing of the static level. It reads the words as little-endian bytes on every machine.
func (w *World) Hash() uint64 {
	words := []int32(w.words)
	if cpu.IsBigEndian {
		bytes, _ := binary.Append(nil, binary.LittleEndian, words) // It can encode any []int32.
		return xxh3.Hash(bytes)
	}
	return xxh3.Hash(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), len(words)*SnapshotWordBytes))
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
			fields := leafFields(r.record, "")
			for i := range r.count {
				for _, f := range fields {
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
