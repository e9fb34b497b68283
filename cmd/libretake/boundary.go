package main

/*
// MinGW keeps a thread's storage in a DLL of its own, which players do not have.
#cgo windows LDFLAGS: -static-libgcc

#include <stdlib.h>
#include "retake.h"

void retake_keep_error(char *message);
*/
import "C"

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"unsafe"

	"retake/sim/parallel"
	"retake/timeline/game"
)

var (
	errHandle = errors.New("the game is closed, or never was one")
	errNull   = errors.New("a pointer is null, or a size is below 0")
)

// openGame is what a handle stands for.
type openGame struct {
	sync.Mutex
	*game.Game
	// bodyEntities and switchEntities hold an index into Entities for each body and switch.
	bodyEntities, switchEntities []C.int32_t
	// texts are the strings that C has been given.
	texts map[string]*C.char
	// ended is why the game takes no more calls, or nil.
	ended error
}

var (
	games      sync.Map // From a handle to its *openGame.
	lastHandle atomic.Int64
	// latest saves the search of games while one is called again and again.
	latest atomic.Pointer[handleAndGame]
)

type handleAndGame struct {
	handle int32
	game   *openGame
}

func open(started *game.Game, err error) (int32, error) {
	if err != nil {
		return 0, err
	}
	handle := lastHandle.Add(1)
	if handle > math.MaxInt32 {
		return 0, errors.New("all handles have been used")
	}
	g, world := &openGame{Game: started, texts: map[string]*C.char{}}, started.World()
	g.bodyEntities, g.switchEntities = make([]C.int32_t, len(world.Bodies)), make([]C.int32_t, len(world.Switches))
	for i, e := range g.Entities() {
		if e.Body != game.None {
			g.bodyEntities[e.Body] = C.int32_t(i)
		}
		if e.Switch != game.None {
			g.switchEntities[e.Switch] = C.int32_t(i)
		}
	}
	games.Store(int32(handle), g)
	return int32(handle), nil
}

func closeGame(handle int32) error {
	found, ok := games.LoadAndDelete(handle)
	if !ok {
		return errHandle
	}
	g := found.(*openGame)
	g.Lock()
	defer g.Unlock()
	for _, text := range g.texts {
		C.free(unsafe.Pointer(text))
	}
	g.Game, g.texts, g.ended = nil, nil, errHandle
	return nil
}

// text returns a C string that lasts until the game is closed.
func (g *openGame) text(s string) *C.char {
	if g.texts[s] == nil {
		g.texts[s] = C.CString(s)
	}
	return g.texts[s]
}

func find(handle int32) *openGame {
	if last := latest.Load(); last != nil && last.handle == handle {
		return last.game
	}
	found, ok := games.Load(handle)
	if !ok {
		return nil
	}
	latest.Store(&handleAndGame{handle, found.(*openGame)})
	return found.(*openGame)
}

// withGame is like guarded, for a call on a game. A panic may have left half a tick, so it ends the game.
func withGame(handle int32, call func(*openGame) (int32, error)) (result int32) {
	g := find(handle)
	if g == nil {
		return fail(errHandle)
	}
	g.Lock()
	err := g.ended
	if err == nil {
		if caught := parallel.Catch(func() { result, err = call(g) }); caught != nil {
			g.ended, err = caught, caught
		}
	}
	g.Unlock()
	if err != nil {
		return fail(err)
	}
	return result
}

// guarded turns an error or a panic into a code.
func guarded(call func() (int32, error)) (result int32) {
	var err error
	if caught := parallel.Catch(func() { result, err = call() }); caught != nil {
		err = caught
	}
	if err != nil {
		return fail(err)
	}
	return result
}

func fail(err error) (code int32) {
	code = C.RETAKE_ERROR_REFUSED
	switch _, panicked := errors.AsType[*parallel.Panic](err); {
	case panicked:
		code, err = C.RETAKE_ERROR_INTERNAL, fmt.Errorf("a fault in Retake, please report it: %w", err)
	case errors.Is(err, errHandle):
		code = C.RETAKE_ERROR_HANDLE
	case errors.Is(err, game.ErrDamagedSnapshot), errors.Is(err, game.ErrOtherSnapshot):
		code = C.RETAKE_ERROR_SNAPSHOT
	}
	C.retake_keep_error(C.CString(err.Error()))
	return code
}

// array views the caller's memory.
func array[T any](first *T, length int32) ([]T, error) {
	if length < 0 || first == nil && length > 0 {
		return nil, errNull
	}
	return unsafe.Slice(first, length), nil
}

// fill has items fill the caller's array, if that has room for count items.
func fill[T any](first *T, capacity int32, count int, items func([]T)) (int32, error) {
	room, err := array(first, capacity)
	if err == nil && count <= len(room) {
		items(room[:count])
	}
	return int32(count), err
}

func fillBytes(first unsafe.Pointer, capacity int32, data []byte) (int32, error) {
	return fill((*byte)(first), capacity, len(data), func(room []byte) { copy(room, data) })
}

func put[T any](into *T, value T) (int32, error) {
	if into == nil {
		return 0, errNull
	}
	write(into, value)
	return 0, nil
}

// write copies bytes. An assignment would show Go's collector the junk that C's memory holds in place of pointers.
func write[T any](into *T, value T) {
	size := unsafe.Sizeof(value)
	copy(unsafe.Slice((*byte)(unsafe.Pointer(into)), size), unsafe.Slice((*byte)(unsafe.Pointer(&value)), size))
}
