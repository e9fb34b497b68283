// Package parallel runs work on other goroutines, and brings a panic back to the
// one that waits. A goroutine that panics by itself ends the program, and the user's unsaved work with it.
package parallel

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Panic is a recovered panic, with the stack on which it began.
type Panic struct {
	Message string
	Stack   []byte
}

func (p *Panic) Error() string { return p.Message + "\n\n" + string(p.Stack) }

// Catch runs work, and returns its panic, or nil.
func Catch(work func()) (caught *Panic) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *Panic:
			caught = value
		default:
			caught = &Panic{fmt.Sprint(value), debug.Stack()}
		}
	}()
	work()
	return nil
}

// Group is a sync.WaitGroup whose Wait panics if any of its work did.
type Group struct {
	running sync.WaitGroup
	first   atomic.Pointer[Panic]
}

// Go starts work on a new goroutine.
func (g *Group) Go(work func()) {
	g.running.Go(func() { g.first.CompareAndSwap(nil, Catch(work)) })
}

// Wait returns when all of the work has ended.
func (g *Group) Wait() {
	g.running.Wait()
	caught := g.first.Swap(nil)
	if caught != nil {
		panic(caught)
	}
}
