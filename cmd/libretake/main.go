// Libretake is package game as a C library. retake.h documents it, and the C compiler checks each function here
// against that header. Build it with:
//
//	go build -buildmode=c-shared -o libretake.so ./cmd/libretake
package main

/*
#include "retake.h"

// Cgo has no const, but keeps a type's name.
typedef const char const_char;
typedef const void const_void;
*/
import "C"

import (
	"bytes"
	"errors"
	"path/filepath"
	"unsafe"

	"retake/sim"
	"retake/timeline/game"
)

func main() {}

//export retake_api_version
func retake_api_version() int32 { return C.RETAKE_API_VERSION }

//export retake_list_levels
func retake_list_levels(folder *C.const_char, paths *C.char, capacity int32) int32 {
	return guarded(func() (int32, error) {
		project, err := game.LoadProject(C.GoString(folder))
		if err != nil {
			return 0, err
		}
		var list []byte
		for _, level := range project.Levels {
			list = append(append(list, filepath.Join(C.GoString(folder), filepath.FromSlash(level))...), 0)
		}
		return fillBytes(unsafe.Pointer(paths), capacity, list)
	})
}

//export retake_open
func retake_open(path *C.const_char) int32 {
	return guarded(func() (int32, error) { return open(game.Load(C.GoString(path))) })
}

//export retake_open_bytes
func retake_open_bytes(name *C.const_char, data *C.const_void, size int32) int32 {
	return guarded(func() (int32, error) {
		text, err := array((*byte)(unsafe.Pointer(data)), size)
		if err != nil {
			return 0, err
		}
		return open(game.Parse(C.GoString(name), bytes.Clone(text)))
	})
}

//export retake_close
func retake_close(handle int32) int32 {
	return guarded(func() (int32, error) { return 0, closeGame(handle) })
}

//export retake_step
func retake_step(handle int32, x, y, buttons int32) int32 {
	axis := func(tilt int32) int8 { return int8(min(max(tilt, -sim.FullTilt), sim.FullTilt)) }
	in := sim.Input{X: axis(x), Y: axis(y), Jump: buttons&C.RETAKE_JUMP != 0, Use: buttons&C.RETAKE_USE != 0}
	return withGame(handle, func(g *openGame) (int32, error) { return 0, g.Step(in) })
}

//export retake_switch_to
func retake_switch_to(handle int32, character int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) { return 0, g.SwitchTo(int(character) - 1) })
}

//export retake_restart
func retake_restart(handle int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		g.Restart()
		return 0, nil
	})
}

//export retake_read_field
func retake_read_field(handle int32, entity int32, name *C.const_char, text *C.char, capacity int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		if entity < 0 || int(entity) >= len(g.Entities()) {
			return 0, errors.New("no entity has that index")
		}
		field, err := g.Entities()[entity].Field(C.GoString(name))
		if err != nil {
			return 0, err
		}
		return fillBytes(unsafe.Pointer(text), capacity, append([]byte(field.String()), 0))
	})
}

//export retake_snapshot
func retake_snapshot(handle int32, data unsafe.Pointer, capacity int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) { return fillBytes(data, capacity, g.Snapshot()) })
}

//export retake_restore
func retake_restore(handle int32, data *C.const_void, size int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		snapshot, err := array((*byte)(unsafe.Pointer(data)), size)
		if err != nil {
			return 0, err
		}
		return 0, g.Restore(snapshot)
	})
}

//export retake_replay
func retake_replay(handle int32, data unsafe.Pointer, capacity int32) int32 {
	return withGame(handle, func(g *openGame) (int32, error) {
		file, err := g.Replay()
		if err != nil {
			return 0, err
		}
		return fillBytes(data, capacity, file)
	})
}

//export retake_save_replay
func retake_save_replay(handle int32, path *C.const_char) int32 {
	return withGame(handle, func(g *openGame) (int32, error) { return 0, g.SaveReplay(C.GoString(path)) })
}
