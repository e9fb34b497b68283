//go:build !windows

// Package alert tells of an error where there is no window to tell it in.
package alert

// Show does nothing where a program's standard error can be seen.
func Show(title, text string) {}
