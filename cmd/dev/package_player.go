package main

import "path/filepath"

// embedPlayer builds the web player, and returns the flag that has go build embed it.
func (p packager) embedPlayer() (flag string, err error) {
	script, err := output(p.root, "go", "run", "./cmd/dev/player")
	if err != nil {
		return "", err
	}
	return overlay(p.scratch, map[string]string{filepath.Join(p.root, "editor", "publish", "carried.js"): script})
}
