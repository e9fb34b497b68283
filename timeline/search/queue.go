package search

import "container/heap"

// Queue gives the item with the lowest rank first. The zero value is empty.
type Queue[T any] struct{ entries entries[T] }

type entry[T any] struct {
	rank float64
	item T
}

type entries[T any] []entry[T]

func (e entries[T]) Len() int           { return len(e) }
func (e entries[T]) Less(i, j int) bool { return e[i].rank < e[j].rank }
func (e entries[T]) Swap(i, j int)      { e[i], e[j] = e[j], e[i] }

// Push and Pop leave the entry to the Queue, since passing it as an interface would allocate.
func (e *entries[T]) Push(any) {}

func (e *entries[T]) Pop() any { return nil }

// Len is the number of items.
func (q *Queue[T]) Len() int { return len(q.entries) }

// Clear keeps the memory.
func (q *Queue[T]) Clear() { q.entries = q.entries[:0] }

// Push adds an item.
func (q *Queue[T]) Push(rank float64, item T) {
	q.entries = append(q.entries, entry[T]{rank, item})
	heap.Push(&q.entries, nil)
}

// Lowest is the rank of the next item. There must be one.
func (q *Queue[T]) Lowest() float64 { return q.entries[0].rank }

// Pop removes the next item. There must be one.
func (q *Queue[T]) Pop() T {
	heap.Pop(&q.entries)
	last := q.entries[len(q.entries)-1]
	q.entries = q.entries[:len(q.entries)-1]
	return last.item
}
