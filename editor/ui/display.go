package ui

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const onMac = runtime.GOOS == "darwin"

// checkDisplay finds out before Fyne does, which would answer with a stack trace.
// GLFW logs its failure and returns no error, so the sign is a panic at its first use.
func checkDisplay() (err error) {
	missing := errors.New("there is no display to open a window on (is DISPLAY set?); retake-cli works without one")
	defer func() {
		if recover() != nil {
			err = missing
		}
	}()
	// In a macOS bundle GLFW would change the working folder, and relative paths would lead astray.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if glfw.Init() != nil {
		return missing
	}
	glfw.CreateStandardCursor(glfw.ArrowCursor).Destroy()
	return nil
}

// checkOpenGL asks for the context that Fyne will ask for. Without it, Fyne would run on with no window.
func checkOpenGL() (err error) {
	version, api, minor := "OpenGL 2.1", glfw.OpenGLAPI, 1
	if strings.HasPrefix(runtime.GOARCH, "arm") && !onMac {
		version, api, minor = "OpenGL ES 2.0", glfw.OpenGLESAPI, 0
	}
	missing := func(why string) error {
		const advice = "install or update the graphics driver; retake-cli works without one"
		return fmt.Errorf("the window needs %s (%s); %s", version, why, advice)
	}
	defer func() {
		if fault := recover(); fault != nil { // GLFW panics at some errors, such as finding no pixel format.
			err = missing(fmt.Sprint(fault))
		}
	}()
	defer glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ClientAPI, api)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, minor)
	trial, err := glfw.CreateWindow(16, 16, "", nil, nil)
	if err != nil {
		return missing(err.Error())
	}
	if trial == nil { // An error of the platform is only logged.
		return missing("the system refused it")
	}
	trial.Destroy()
	return nil
}
