package parallel_test

import (
	"runtime"
	"sync"
	"testing"

	"retake/sim/parallel"
)

func TestAPanicOnAnyThreadReachesTheCaller(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for failing := range 2 { // The caller's worker is made first.
		var bothBusy sync.WaitGroup
		workers := 0
		bothBusy.Add(2)
		pool := parallel.NewPool(func() func(int) {
			worker := workers
			workers++
			return func(int) {
				bothBusy.Done()
				bothBusy.Wait()
				if worker == failing {
					panic("broken")
				}
			}
		})
		caught := parallel.Catch(func() { pool.Run(2) })
		if caught == nil || caught.Message != "broken" {
			t.Errorf("worker %d panicked, and the caller got %v", failing, caught)
		}
	}
}
