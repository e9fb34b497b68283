//go:build !darwin

// Package pinch reports the trackpad's pinch on macOS, where GLFW drops it. Windows sends it as Ctrl and the wheel.
package pinch

// Watch has nothing to do on this system.
func Watch(func(growth float64)) {}
