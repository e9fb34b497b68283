package main

import (
	"fmt"

	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/verify"
)

// checkReport gathers what check finds, for JSON and JUnit.
type checkReport struct {
	levels []checkedLevel
	errors []verify.FileError
	cases  []verify.Case
	failed bool
}

type checkedLevel struct {
	File string `json:"file"`
	// Problems is nil for a level that could not be read.
	Problems []placedProblem `json:"problems"`
	// Shortcuts sums up the search for shortcuts.
	Shortcuts string `json:"shortcuts,omitempty"`
	ok        bool
}

type placedProblem struct {
	// File is set where the place is in the level's project.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Entity  string `json:"entity,omitempty"`
	Message string `json:"message"`
	text    string
}

func placeProblem(levelPath string, at textfile.Position, problem levels.Problem) placedProblem {
	placed := placedProblem{
		Line: at.Line, Column: at.Column, Message: problem.Message, text: fmt.Sprintf("%v: %s", at, problem.Message),
	}
	if at.File != levelPath {
		placed.File = at.File
	}
	if problem.Entity != nil {
		placed.Entity = problem.Entity.ID
	}
	return placed
}

func (l checkedLevel) lines() (lines []string) {
	for _, problem := range l.Problems {
		lines = append(lines, problem.text)
	}
	switch {
	case l.ok:
		return []string{l.File + ": ok"}
	case l.Shortcuts != "":
		return append(lines, l.File+": "+l.Shortcuts)
	}
	return lines
}

func (r *checkReport) add(level checkedLevel, err error) {
	test := verify.Case{
		Class: "retake.check", Name: level.File, Summary: verify.Count(len(level.Problems), "problem"),
		Failed: len(level.Problems) > 0,
	}
	if !level.ok {
		test.Details = level.lines()
	}
	if level.Problems != nil {
		r.levels = append(r.levels, level)
	}
	if err != nil {
		test.Summary, test.Unreadable = err.Error(), true
		r.errors = append(r.errors, verify.FileError{File: level.File, Error: err.Error()})
	}
	r.cases, r.failed = append(r.cases, test), r.failed || test.Failed
}

type checkDocument struct {
	Levels []checkedLevel     `json:"levels"`
	Errors []verify.FileError `json:"errors,omitempty"`
}

func (r *checkReport) document() checkDocument {
	return checkDocument{append([]checkedLevel{}, r.levels...), r.errors}
}
