package main

import "os"

// leaveRootFolder goes home from "/", where the Finder starts programs, so that file dialogs start somewhere useful.
func leaveRootFolder() {
	working, _ := os.Getwd()
	if home, err := os.UserHomeDir(); err == nil && working == "/" {
		_ = os.Chdir(home) // Staying does no harm.
	}
}
