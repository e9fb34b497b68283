package main

import "path/filepath"

func runEditor(root string, args []string) error {
	if err := installMissing(editorNeeds); err != nil {
		return err
	}
	say("building the editor; the first time takes a few minutes")
	// From the caller's folder, so that relative paths hold.
	return command("", "go", append([]string{"run", filepath.Join(root, "cmd", "retake")}, args...)...).Run()
}
