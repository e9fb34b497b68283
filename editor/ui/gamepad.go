package ui

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"retake/editor"
	"retake/timeline"
)

var gamepadControls = map[glfw.GamepadButton]timeline.Control{
	glfw.ButtonDpadLeft: timeline.Left, glfw.ButtonDpadRight: timeline.Right, glfw.ButtonDpadUp: timeline.Up,
	glfw.ButtonDpadDown: timeline.Down, glfw.ButtonA: timeline.Jump, glfw.ButtonX: timeline.Use,
	glfw.ButtonB: timeline.Use,
}

// pollGamepads reads GLFW itself, since Fyne knows no gamepads. They count only while the level has the keys.
func (w *window) pollGamepads() {
	var pads editor.Gamepad
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast && w.keyboard.hasKeys && w.inForeground; joystick++ {
		if !joystick.IsGamepad() {
			continue
		}
		if state := joystick.GetGamepadState(); state != nil {
			addGamepad(&pads, state)
		}
	}
	w.workspace.SetGamepad(pads)
}

// addGamepad takes the stick that is pushed furthest, and every button.
func addGamepad(pads *editor.Gamepad, state *glfw.GamepadState) {
	x, y := float64(state.Axes[glfw.AxisLeftX]), -float64(state.Axes[glfw.AxisLeftY])
	if math.Hypot(x, y) > math.Hypot(pads.X, pads.Y) {
		pads.X, pads.Y = x, y
	}
	press := func(flag *bool, button glfw.GamepadButton) { *flag = *flag || state.Buttons[button] == glfw.Press }
	for button, control := range gamepadControls {
		press(&pads.Controls[control], button)
	}
	press(&pads.Previous, glfw.ButtonLeftBumper)
	press(&pads.Next, glfw.ButtonRightBumper)
	press(&pads.Retake, glfw.ButtonY)
}
