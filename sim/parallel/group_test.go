package parallel_test

import (
	"strings"
	"testing"

	"retake/sim/parallel"
)

func failingWork() { panic("out of order") }

func TestWaitRepeatsAPanicWithItsFirstStack(t *testing.T) {
	var group parallel.Group
	finished := false
	group.Go(failingWork)
	group.Go(func() { finished = true })
	caught := parallel.Catch(group.Wait)
	if caught == nil || caught.Message != "out of order" || !strings.Contains(string(caught.Stack), "failingWork") {
		t.Fatalf("caught %v", caught)
	}
	if !finished || parallel.Catch(group.Wait) != nil {
		t.Error("the other work did not end, or the panic came twice")
	}
}
