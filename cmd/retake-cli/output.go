package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline"
	"retake/timeline/replay"
)

// output is a file that a command writes.
type output struct{ path string }

// addTo adds a required -o. What is "file" or "folder".
func (o *output) addTo(cmd *cobra.Command, what, help string) {
	cmd.Flags().StringVarP(&o.path, "output", "o", "", help)
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if o.path == "" {
			return misuse(cmd, fmt.Errorf("name the %s to write to with -o", what))
		}
		return nil
	}
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// check refuses, before any work is done, a path that cannot be written, or where writing would lose
// one of the inputs or a file of another kind. Every command calls it for every file that it writes.
func (o output) check(kind fileKind, inputs ...string) error {
	at := textfile.Position{File: o.path}
	if folder, err := os.Stat(filepath.Dir(o.path)); err != nil || !folder.IsDir() {
		return at.Errorf("the folder %s does not exist", filepath.Dir(o.path))
	}
	if err := o.spareProjects(inputs); err != nil {
		return err
	}
	existing, err := os.Stat(o.path)
	exists := err == nil
	isExisting := func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(existing, info)
	}
	switch {
	case exists && existing.IsDir():
		return at.Errorf("this is a folder; name a file to write")
	case exists && slices.ContainsFunc(inputs, isExisting):
		return at.Errorf("this is an input of the command, and would be overwritten")
	case !kind.anyName && !slices.Contains(kind.extensions, extensionOf(o.path)):
		return at.Errorf("the name must end in %s", strings.Join(kind.extensions, " or "))
	case !exists:
		return nil
	case !existing.Mode().IsRegular():
		return at.Errorf("not a regular file")
	case existing.Size() == 0:
		return nil
	}
	return kind.checkReplaceable(o.path)
}

// checkInNewFolder is check for a file whose folder is made if need be.
func (o output) checkInNewFolder(kind fileKind, inputs ...string) error {
	if _, err := os.Stat(o.path); err == nil {
		return o.check(kind, inputs...)
	}
	return o.spareProjects(nil)
}

// spareProjects refuses a project's name, and the file that a project of the inputs is a link to.
func (o output) spareProjects(inputs []string) error {
	target, _ := filepath.EvalSymlinks(o.path)
	isProjectOf := func(input string) bool {
		path, found := levels.FindProject(input)
		linked, _ := filepath.EvalSymlinks(path)
		return found && target != "" && textfile.SamePath(linked, target)
	}
	if levels.IsProjectPath(o.path) || levels.IsProjectPath(target) || isProjectOf(o.path) ||
		slices.ContainsFunc(inputs, isProjectOf) {
		return textfile.Position{File: o.path}.Errorf("this is a project's file, which no command's output may be")
	}
	return nil
}

func (o output) write(data []byte) error {
	return textfile.Write(textfile.Content{Path: o.path, Data: data})
}

// checkIfNamed and writeIfNamed are for an optional output.
func (o output) checkIfNamed(kind fileKind, inputs ...string) error {
	if o.path == "" {
		return nil
	}
	return o.check(kind, inputs...)
}

func (o output) writeIfNamed(content func() ([]byte, error)) error {
	if o.path == "" {
		return nil
	}
	data, err := content()
	if err != nil {
		return err
	}
	return o.write(data)
}

// saveReplay writes a replay that points to a level file, and makes its folder if need be. It keeps
// the comments of the replay that it is a copy of or, where that is nil, of the one that it replaces.
func (o output) saveReplay(levelPath string, recording *timeline.Recording, original *replay.File) error {
	// A search can take long, and the file may have changed meanwhile.
	if err := o.checkInNewFolder(replayKind); err != nil {
		return err
	}
	if err := textfile.MakeFolderFor(o.path); err != nil {
		return err
	}
	if original == nil {
		original, _ = replay.LoadReferenced(o.path) // It is missing or empty if it cannot be read.
	}
	file := &replay.File{Path: o.path, Recording: recording}
	if levelPath != "" {
		file = replay.New(o.path, levelPath, recording)
	}
	return file.WithTextOf(original).Save()
}

// checkOutputFolder accepts a folder that is yet to be made.
func checkOutputFolder(folder string) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return textfile.Position{File: folder}.Errorf("this is a file; name a folder to write into")
	}
	return nil
}
