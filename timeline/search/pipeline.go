package search

import (
	"context"
	"runtime"

	"retake/sim/parallel"
)

// mostJobs is how many jobs of a pipeline may be begun and not yet finished. It does
// not follow the number of workers, since what Begin does can depend on what has finished.
const mostJobs = 32

// Pipeline runs jobs on several goroutines. The calls of Begin and Finish come in
// one order, whatever the number of workers and whichever of them is faster.
// A Slot holds a job and its result, and is used again and again.
type Pipeline[Slot any] struct {
	NewSlot func() Slot
	// Begin puts the next job into a slot, or reports that there is none for now.
	Begin func(Slot) bool
	// Work alone is called on other goroutines. Its context also ends when no more results are wanted.
	Work func(context.Context, Slot)
	// Finish takes a result, and reports whether to go on.
	Finish func(Slot) bool
}

type job[Slot any] struct {
	slot Slot
	done chan struct{}
}

// Run returns once Finish says so or no job is left, and all work has ended. It panics if Work did.
func (p Pipeline[Slot]) Run(ctx context.Context, workers int) {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	ctx, cancel := context.WithCancel(ctx)
	queue, ended := make(chan job[Slot], mostJobs), make(chan struct{}, workers)
	var group parallel.Group
	for range workers {
		group.Go(func() {
			defer func() { ended <- struct{}{} }()
			for j := range queue {
				p.Work(ctx, j.slot)
				j.done <- struct{}{}
			}
		})
	}
	defer group.Wait()
	defer close(queue)
	defer cancel()
	p.feed(queue, ended)
}

// feed gives up when a worker has ended, which only a panic makes it do while the queue is open.
func (p Pipeline[Slot]) feed(queue chan<- job[Slot], ended <-chan struct{}) {
	var idle, begun []job[Slot]
	for {
		for len(begun) < mostJobs {
			if len(idle) == 0 {
				idle = append(idle, job[Slot]{p.NewSlot(), make(chan struct{}, 1)})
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
		select {
		case <-oldest.done:
		case <-ended:
			return
		}
		if !p.Finish(oldest.slot) {
			return
		}
		idle, begun = append(idle, oldest), begun[1:]
	}
}
