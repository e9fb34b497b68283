package main

import (
	"encoding/json"
	"path/filepath"
)

// carryPlayer builds the web player, and returns the flag that has go build embed it. The checkout stays as it is.
func (p packager) carryPlayer() (flag string, err error) {
	script, err := output(p.root, "go", "run", "./cmd/dev/player")
	if err != nil {
		return "", err
	}
	placeholder := filepath.Join(p.root, "editor", "publish", "carried.js")
	overlay, err := json.Marshal(struct{ Replace map[string]string }{
		map[string]string{placeholder: filepath.Join(p.scratch, "player.js")},
	})
	if err != nil {
		return "", err
	}
	files := []file{{name: "player.js", data: []byte(script)}, {name: "overlay.json", data: overlay}}
	return "-overlay=" + filepath.Join(p.scratch, "overlay.json"), writeTree(p.scratch, files)
}
