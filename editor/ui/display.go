package ui

import (
	"errors"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// checkDisplay finds out before Fyne does, which would answer with a stack trace.
// GLFW logs its failure and returns no error, so the sign is a panic at its first use.
func checkDisplay() (err error) {
	missing := errors.New("there is no display to open a window on (is DISPLAY set?); retake-cli works without one")
	defer func() {
		if recover() != nil {
			err = missing
		}
	}()
	if glfw.Init() != nil {
		return missing
	}
	glfw.CreateStandardCursor(glfw.ArrowCursor).Destroy()
	return nil
}
