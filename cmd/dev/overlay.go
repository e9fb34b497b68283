package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
)

// overlay returns the flag that has the go command see some texts at their paths. The checkout stays as it is.
func overlay(scratch string, texts map[string]string) (flag string, err error) {
	var files []file
	replacements := map[string]string{}
	for path, text := range texts {
		name := fmt.Sprint("overlay-", len(files))
		files = append(files, file{name: name, data: []byte(text)})
		replacements[path] = filepath.Join(scratch, name)
	}
	index, err := json.Marshal(struct{ Replace map[string]string }{replacements})
	if err != nil {
		return "", err
	}
	files = append(files, file{name: "overlay.json", data: index})
	return "-overlay=" + filepath.Join(scratch, "overlay.json"), writeTree(scratch, files)
}
