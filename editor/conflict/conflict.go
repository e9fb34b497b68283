// Package conflict lets the user choose between the two versions that a merge has left marked in a file.
package conflict

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"retake/editor/host"
	"retake/editor/jobs"
	"retake/levels"
	"retake/levels/merge"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/timeline/replay"
)

type resolver struct {
	prompter *host.Prompter
	jobs     *jobs.Owner
	path     string
	done     func()

	data   []byte
	marked merge.Marked
}

// Resolve asks about each conflict in a file. Once all are decided, it writes the file and calls done.
func Resolve(prompter *host.Prompter, owner *jobs.Owner, path string, done func()) {
	r := &resolver{prompter: prompter, jobs: owner, path: path, done: done}
	r.work(func() (err error) {
		r.data, err = r.read()
		if err == nil {
			r.marked, err = merge.ReadMarked(r.path, r.data)
		}
		return err
	}, func() {
		switch {
		case len(r.marked.Conflicts) == 0:
			r.prompter.Warn(r.name() + " has no conflict markers at the start of a line.")
		case replay.IsReplayPath(r.path):
			r.askAboutReplay()
		default:
			r.ask(nil)
		}
	})
}

func (r *resolver) read() ([]byte, error) {
	return textfile.ReadReferenced(r.path, "a merged file", replay.MaxFileBytes)
}

func (r *resolver) name() string { return filepath.Base(r.path) }

func (r *resolver) work(do func() error, then func()) {
	r.jobs.Start("Resolving "+r.name(), func(context.Context, *jobs.Job) (func(), error) {
		err := do()
		return func() {
			if err != nil {
				r.prompter.Alarm(r.name()+" is left as it was", err)
			} else {
				then()
			}
		}, nil
	}).WaitBriefly()
}

const whoIsWho = "Ours is the branch that was checked out or, in a rebase, the one that you rebase onto."

// ask takes the lines that have been chosen so far.
func (r *resolver) ask(chosen []string) {
	if len(chosen) == len(r.marked.Conflicts) {
		r.write(func(i int) string { return chosen[i] })
		return
	}
	lines := r.marked.Conflicts[len(chosen)].Lines
	keep := func(label, lines string) host.Choice {
		return host.Button(label, func() { r.ask(append(slices.Clip(chosen), lines)) })
	}
	q := host.Question{
		Title:    fmt.Sprintf("%s: merge conflict %d of %d", r.name(), len(chosen)+1, len(r.marked.Conflicts)),
		Text:     whoIsWho + " The file is written after the last choice.",
		Listings: listings(lines),
		Choices:  []host.Choice{keep("Keep ours", lines[merge.Ours]), keep("Keep theirs", lines[merge.Theirs])},
	}
	if areDifferentItems(lines) {
		q.Choices = append(q.Choices, keep("Keep both", lines[merge.Ours]+lines[merge.Theirs]))
	}
	r.prompter.Ask(q)
}

// itemName is what an item of a list begins with, which for an entity is its id.
var itemName = regexp.MustCompile(`(?m)^ *- [^,\r\n]+`)

// areDifferentItems is true where both sides have added to a list, which Git takes for a conflict.
func areDifferentItems(lines [2]string) bool {
	ours, theirs := itemName.FindAllString(lines[merge.Ours], -1), itemName.FindAllString(lines[merge.Theirs], -1)
	return len(ours) > 0 && len(theirs) > 0 &&
		!slices.ContainsFunc(ours, func(name string) bool { return slices.Contains(theirs, name) })
}

var recordedData = regexp.MustCompile(`(?m)^(levels|recorded):`)

// askAboutReplay asks once, since the parts of a replay fit together only if they come from one side.
func (r *resolver) askAboutReplay() {
	var shown [2]string
	for _, c := range r.marked.Conflicts {
		if recordedData.MatchString(c.Before) {
			shown = [2]string{shown[merge.Ours] + "(our recorded data)\n", shown[merge.Theirs] + "(their recorded data)\n"}
			break
		}
		shown = [2]string{shown[merge.Ours] + c.Lines[merge.Ours], shown[merge.Theirs] + c.Lines[merge.Theirs]}
	}
	keep := func(side merge.Side) host.Choice {
		return host.Button("Keep "+side.String(), func() {
			r.write(func(i int) string { return r.marked.Conflicts[i].Lines[side] })
		})
	}
	r.prompter.Ask(host.Question{
		Title:    r.name() + ": merge conflict",
		Text:     whoIsWho + " If the replay then has a desync but plays as it should, accept it.",
		Listings: listings(shown), Choices: []host.Choice{keep(merge.Ours), keep(merge.Theirs)},
	})
}

func listings(lines [2]string) (both []host.Listing) {
	const longest = 20_000 // A label lays out all of its text.
	for side, text := range lines {
		text = strings.ReplaceAll(strings.TrimRight(text, "\r\n"), "\r\n", "\n")
		if text == "" {
			text = "(these lines are not there)"
		} else if len(text) > longest {
			text = strings.ToValidUTF8(text[:longest], "") + "\n(and more)"
		}
		both = append(both, host.Listing{Title: host.Capitalised(merge.Side(side).String()), Lines: text})
	}
	return both
}

func (r *resolver) write(choose func(conflict int) string) {
	r.work(func() error {
		data := r.marked.Resolved(choose)
		if err := readable(r.path, data); err != nil {
			return fmt.Errorf("with those choices it could not be read: %w", textfile.Cause(err))
		}
		if now, err := r.read(); err != nil || !bytes.Equal(now, r.data) {
			return errors.New("it has changed on disk while you chose")
		}
		return textfile.Write(textfile.Content{Path: r.path, Data: data})
	}, func() {
		r.prompter.Say("Resolved " + r.name() + ". Tell Git so, with git add.")
		r.done()
	})
}

func readable(path string, data []byte) (err error) {
	switch {
	case replay.IsReplayPath(path):
		_, err = replay.Parse(path, data)
	case levels.IsProjectPath(path):
		_, err = project.Parse(path, data)
	default:
		_, err = project.Loader{Lenient: true}.Parse(path, data)
	}
	return err
}
