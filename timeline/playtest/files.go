// Package playtest plays the runs of playtesters on the levels as they are now, and sums up what happens: who
// wins and how, and where the others die or give up.
package playtest

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"retake/timeline/runs"
)

// File is a runs file. It stands for one player.
type File struct {
	Path string
	Runs []runs.Run
}

// Load reads a runs file.
func Load(path string) (*File, error) {
	all, err := runs.Load(path)
	return &File{path, all}, err
}

// Attempt is a run with its place in a file.
type Attempt struct {
	*runs.Run
	File *File
	// Number counts the file's runs from 1.
	Number int
}

// Name is as in "ann.runs #12".
func (a Attempt) Name() string { return fmt.Sprintf("%s #%d", filepath.Base(a.File.Path), a.Number) }

// Unknown is a level that runs name, and that is not among the known ones.
type Unknown struct {
	// Level is a stranger's text.
	Level string `json:"level"`
	Runs  int    `json:"runs"`
}

// Match puts the runs under the known levels, which are named as in "caves/deep". The lists parallel known.
func Match(files []*File, known []string) (attempts [][]Attempt, unknown []Unknown) {
	attempts = make([][]Attempt, len(known))
	byBase, unknownAt := map[string][]int{}, map[string]int{}
	for i, name := range known {
		byBase[path.Base(name)] = append(byBase[path.Base(name)], i)
	}
	for _, file := range files {
		named := map[string]bool{}
		for i := range file.Runs {
			named[stem(file.Runs[i].Level)] = true
		}
		for i := range file.Runs {
			run := &file.Runs[i]
			name := stem(run.Level)
			if level, found := find(name, known, byBase[path.Base(name)], named); found {
				attempts[level] = append(attempts[level], Attempt{run, file, i + 1})
				continue
			}
			if _, listed := unknownAt[run.Level]; !listed {
				unknownAt[run.Level] = len(unknown)
				unknown = append(unknown, Unknown{Level: run.Level})
			}
			unknown[unknownAt[run.Level]].Runs++
		}
	}
	return attempts, unknown
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// find allows for a game that was published from a folder above or below, where that leaves no doubt.
// Named holds all of the file's names, since a level that it names exactly has no second name.
func find(name string, known []string, candidates []int, named map[string]bool) (level int, found bool) {
	fitting := 0
	for _, i := range candidates {
		if known[i] == name {
			return i, true
		}
		if !named[known[i]] && (strings.HasSuffix(known[i], "/"+name) || strings.HasSuffix(name, "/"+known[i])) {
			level, fitting = i, fitting+1
		}
	}
	return level, fitting == 1
}
