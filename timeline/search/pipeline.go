package search

import (
	"runtime"
	"sync"
)

// Pipeline runs jobs on several goroutines, and takes their results in the order
// in which they were begun, so that nothing depends on which one is faster.
// A Slot holds a job and its result, and is used again and again.
type Pipeline[Slot any] struct {
	NewSlot func() Slot
	// Begin puts the next job into a slot, or reports that there is none for now.
	Begin func(Slot) bool
	// Work alone is called on other goroutines.
	Work func(Slot)
	// Finish takes a result, and reports whether to go on.
	Finish func(Slot) bool
}

// Run returns once Finish says so or no job is left, and all work has ended.
func (p Pipeline[Slot]) Run(workers int) {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	type job struct {
		slot Slot
		done chan struct{}
	}
	// Spare jobs keep the workers busy while the oldest one is awaited.
	window := 3 * workers
	queue := make(chan job, window)
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for j := range queue {
				p.Work(j.slot)
				j.done <- struct{}{}
			}
		})
	}
	defer group.Wait()
	defer close(queue)

	var idle, begun []job
	for {
		for len(begun) < window {
			if len(idle) == 0 {
				idle = append(idle, job{p.NewSlot(), make(chan struct{}, 1)})
			}
			next := idle[len(idle)-1]
			if !p.Begin(next.slot) {
				break
			}
			idle, begun = idle[:len(idle)-1], append(begun, next)
			queue <- next
		}
		if len(begun) == 0 {
			return
		}
		oldest := begun[0]
		if <-oldest.done; !p.Finish(oldest.slot) {
			return
		}
		idle, begun = append(idle, oldest), begun[1:]
	}
}
