package sim

import (
	"runtime"
	"sync"
	"sync/atomic"

	"retake/sim/parallel"
)

// crew shares out jobs that do not depend on each other. Its helpers live only
// as long as there are jobs, and whoever is left waiting sleeps.
type crew struct {
	// newWorker makes the function that one goroutine does its jobs with.
	newWorker func() func(job int)
	own       func(job int)
	helpers   []func()

	jobs    int
	taken   atomic.Int32
	working sync.WaitGroup
	total   Workload
	// failure is the first panic of a run. A parallel.Group would keep it too, but allocates for each goroutine.
	failure atomic.Pointer[parallel.Panic]
}

// Workload counts the jobs that a world could spread over threads.
type Workload struct {
	Jobs int
	// Helped is how many of them ran on other threads than the caller's.
	Helped int
}

// Workload counts from when the world was made.
func (w *World) Workload() Workload { return w.crew.total }

func (c *crew) hire(newWorker func() func(job int)) { c.newWorker, c.own = newWorker, newWorker() }

// run uses as many threads as GOMAXPROCS allows. If a job panics, so does run, once all threads have ended.
func (c *crew) run(jobs int) {
	c.jobs = jobs
	c.taken.Store(0)
	for i := 0; jobs > 1 && i < min(jobs, runtime.GOMAXPROCS(0))-1; i++ {
		if i == len(c.helpers) {
			work := c.newWorker()
			c.helpers = append(c.helpers, func() {
				c.drain(work)
				c.working.Done()
			})
		}
		c.working.Add(1)
		go c.helpers[i]()
		// Go holds its newest goroutine back for this thread, and an idle one sleeps before it takes that. So have a newer one.
		go func() {}()
	}
	done := c.drain(c.own)
	c.working.Wait()
	if caught := c.failure.Swap(nil); caught != nil {
		panic(caught)
	}
	c.total.Jobs += jobs
	c.total.Helped += jobs - done
}

func (c *crew) drain(work func(job int)) (done int) {
	caught := parallel.Catch(func() {
		for job := int(c.taken.Add(1)); job <= c.jobs; job = int(c.taken.Add(1)) {
			work(job - 1)
			done++
		}
	})
	c.failure.CompareAndSwap(nil, caught)
	return done
}
