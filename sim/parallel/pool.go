package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Pool shares out jobs that do not depend on each other. Its helpers live only
// as long as there are jobs, and whoever is left waiting sleeps.
type Pool struct {
	// Workload counts from when the pool was made.
	Workload Workload

	newWorker func() func(job int)
	own       func(job int)
	helpers   []func()

	jobs    int
	taken   atomic.Int32
	working sync.WaitGroup
	// failure is the first panic of a run. A Group would keep it too, but allocates for each goroutine.
	failure atomic.Pointer[Panic]
}

// Workload counts the jobs that could be spread over threads.
type Workload struct {
	Jobs int
	// Helped is how many of them ran on other threads than the caller's.
	Helped int
}

// NewPool takes what makes the function that one goroutine does its jobs with.
func NewPool(newWorker func() func(job int)) *Pool {
	return &Pool{newWorker: newWorker, own: newWorker()}
}

// Run uses as many threads as GOMAXPROCS allows. If a job panics, so does Run, once all threads have ended.
func (p *Pool) Run(jobs int) {
	p.jobs = jobs
	p.taken.Store(0)
	for i := 0; jobs > 1 && i < min(jobs, runtime.GOMAXPROCS(0))-1; i++ {
		if i == len(p.helpers) {
			work := p.newWorker()
			p.helpers = append(p.helpers, func() {
				p.drain(work)
				p.working.Done()
			})
		}
		p.working.Add(1)
		go p.helpers[i]()
		// Go keeps the newest goroutine for this thread, and other threads take that only after a nap.
		// Starting an empty one lets them have the helper at once.
		go func() {}()
	}
	done := p.drain(p.own)
	p.working.Wait()
	caught := p.failure.Swap(nil)
	if caught != nil {
		panic(caught)
	}
	p.Workload.Jobs += jobs
	p.Workload.Helped += jobs - done
}

func (p *Pool) drain(work func(job int)) (done int) {
	caught := Catch(func() {
		for {
			job := int(p.taken.Add(1)) - 1
			if job >= p.jobs {
				return
			}
			work(job)
			done++
		}
	})
	p.failure.CompareAndSwap(nil, caught)
	return done
}
