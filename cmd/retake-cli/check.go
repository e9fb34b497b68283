package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/importer"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/export"
	"retake/timeline/verify"
)

func checkCommand() *cobra.Command {
	var shortcuts shortcutCheck
	var junit output
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check LEVEL|DIR... [--json] [--junit FILE] [--shortcuts]",
		Short: "Find errors and likely mistakes in levels",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, errs := findLevels(cmd, args)
			if err := junit.checkIfNamed(junitKind, paths...); err != nil {
				return err
			}
			if shortcuts.wanted && shortcuts.folder == "" && junit.path == "" {
				endWithReader()
			}
			var report checkReport
			for _, unsearched := range verify.Unreadable(errs) {
				report.add(checkedLevel{File: unsearched.File}, unsearched.Err)
			}
			said := map[string]bool{} // Levels share the problems of their project.
			for _, path := range paths {
				level, err := checkLevel(cmd, path, &shortcuts)
				report.add(level, err)
				errs = append(errs, err)
				for _, line := range level.lines() {
					if !asJSON && !said[line] {
						fmt.Fprintln(cmd.OutOrStdout(), line)
					}
					said[line] = true
				}
			}
			if asJSON {
				errs = append(errs, export.WriteJSON(cmd.OutOrStdout(), report.document()))
			}
			errs = append(errs, junit.writeIfNamed(func() ([]byte, error) { return verify.JUnit(report.cases) }))
			return outcome(report.failed, errs...)
		},
	}
	shortcuts.addTo(cmd)
	jsonFlag(cmd, &asJSON)
	junitFlag(cmd, &junit)
	return cmd
}

// findLevels replaces each folder by its projects and levels, and says which YAML files it passes over.
func findLevels(cmd *cobra.Command, args []string) (paths []string, errs []error) {
	paths, others, errs := verify.FindLevels(args)
	for _, path := range others {
		note(cmd, path, "skipped, since it has neither `size` nor `entities`")
	}
	var projects []string
	for _, path := range verify.FindProjects(args) {
		if !slices.Contains(paths, path) {
			projects = append(projects, path)
		}
	}
	return append(projects, paths...), errs
}

// checkSettings checks a project's file, or the mapping of an import.
func checkSettings(ctx context.Context, path string) (checkedLevel, error) {
	checked := checkedLevel{File: path}
	var problems []*textfile.Error
	if levels.IsMappingPath(path) {
		if _, err := importer.LoadMapping(path); err != nil {
			return checked, err
		}
	} else {
		p, err := project.Load(path)
		if err != nil {
			return checked, err
		}
		problems = append(p.Problems(), p.ImageProblems(ctx)...)
	}
	checked.ok, checked.Problems = len(problems) == 0, make([]placedProblem, len(problems))
	for i, problem := range problems {
		checked.Problems[i] = placedProblem{
			Line: problem.Line, Column: problem.Column, Message: problem.Err.Error(), text: problem.Error(),
		}
	}
	return checked, nil
}

func checkLevel(cmd *cobra.Command, path string, shortcuts *shortcutCheck) (checkedLevel, error) {
	level := checkedLevel{File: path}
	if levels.IsProjectPath(path) || levels.IsMappingPath(path) {
		return checkSettings(cmd.Context(), path)
	}
	file, err := loadLevel(cmd, path)
	if err != nil {
		return level, err
	}
	stage := sim.Compile(file.Level)
	images := imagesOf(cmd, path, stage.Level)
	problems := append(levels.Problems(stage), levels.ImageProblems(stage.Level, images)...)
	if shortcuts.wanted {
		var found []levels.Problem
		found, level.Shortcuts, err = shortcuts.problems(cmd, path, stage)
		problems = append(problems, found...)
	} else {
		level.ok = len(problems) == 0
	}
	level.Problems = make([]placedProblem, len(problems))
	for i, at := range file.PositionsOf(problems) {
		level.Problems[i] = placeProblem(path, at, problems[i])
	}
	return level, err
}
