package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels/textfile"
)

// output is a file that a command writes.
type output struct{ path string }

func (o *output) addTo(cmd *cobra.Command, help string) {
	cmd.Flags().StringVarP(&o.path, "output", "o", "", help)
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if o.path == "" {
			return misuse(cmd, errors.New("name the file to write with -o"))
		}
		return nil
	}
}

func (o *output) extension() string { return strings.ToLower(filepath.Ext(o.path)) }

// check refuses, before any work is done, a path that cannot be written or would lose one of the inputs.
func (o *output) check(inputs ...string) error {
	at := textfile.Position{File: o.path}
	if folder, err := os.Stat(filepath.Dir(o.path)); err != nil || !folder.IsDir() {
		return at.Errorf("the folder %s does not exist", filepath.Dir(o.path))
	}
	if existing, err := os.Stat(o.path); err == nil {
		if existing.IsDir() {
			return at.Errorf("this is a folder; name a file to write")
		}
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
				return at.Errorf("this is an input of the command, and would be overwritten")
			}
		}
	}
	return nil
}

// checkAs also requires one of the extensions, which keeps levels and replays safe from a slip.
func (o *output) checkAs(extensions []string, inputs ...string) error {
	if err := o.check(inputs...); err != nil || slices.Contains(extensions, o.extension()) {
		return err
	}
	return textfile.Position{File: o.path}.Errorf("the name must end in %s", strings.Join(extensions, " or "))
}

// holdsOtherWork reports whether the file has content, and not the extension of what is to be written.
func (o *output) holdsOtherWork(extension string) bool {
	info, err := os.Stat(o.path)
	return err == nil && info.Size() > 0 && o.extension() != extension
}

func (o *output) write(data []byte) error {
	return textfile.Write(textfile.Content{Path: o.path, Data: data})
}
