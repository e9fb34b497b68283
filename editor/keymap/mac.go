package keymap

import (
	"slices"
	"strings"
)

// takenByMac never reach a window. They belong to the system, to Cocoa's focus handling or to GLFW's own menu.
// That menu has Cmd+Q too, but asks the window to close, which is what the key means here.
var takenByMac = []string{
	"Cmd+H", "Cmd+M", "Cmd+Space", "Cmd+Tab", "Cmd+Shift+Tab", "Cmd+`", "Cmd+Shift+`", "Cmd+.", "Cmd+Shift+/",
	"Cmd+Shift+3", "Cmd+Shift+4", "Cmd+Shift+5", "Cmd+Shift+Q", "Cmd+F5", "F11",
	"Ctrl+Space", "Ctrl+Tab", "Ctrl+Shift+Tab",
}

// OnMac is what to press on a Mac for a key: Cmd for Ctrl, unless macOS takes that.
// It also reports whether the key then reaches the window.
func OnMac(key string) (pressed string, arrives bool) {
	if withCmd := strings.Replace(key, "Ctrl+", "Cmd+", 1); !slices.Contains(takenByMac, withCmd) {
		return withCmd, true
	}
	return key, !slices.Contains(takenByMac, key)
}
