package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"retake/editor/folder"
	"retake/editor/publish"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

type publishJob struct {
	level   levelFlag
	options verify.Options
	out     output
}

func publishCommand() *cobra.Command {
	var job publishJob
	cmd := &cobra.Command{
		Use:   "publish LEVEL|REPLAY|DIR -o OUT.html",
		Short: "Write one HTML page that plays levels, or scrubs a replay, offline in a browser",
		Args:  exactly(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return job.run(cmd, args[0]) },
	}
	job.out.addTo(cmd, "file", "the HTML `FILE` to write")
	job.level.addTo(cmd)
	toleranceFlag(cmd, &job.options.Tolerance)
	return cmd
}

func (j *publishJob) run(cmd *cobra.Command, path string) error {
	if err := j.out.check(pageKind, path, j.level.path); err != nil {
		return err
	}
	makePage := j.gamePage
	if replay.IsReplayPath(path) {
		makePage = j.replayPage
	}
	page, summary, err := makePage(cmd, path)
	if err != nil {
		return err
	}
	note(cmd, path, page.Notes...)
	building := func() { note(cmd, j.out.path, "building the web player; the first time takes a minute") }
	if err := page.Save(cmd.Context(), j.out.path, building); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", j.out.path, summary)
	return nil
}

func (j *publishJob) replayPage(cmd *cobra.Command, path string) (page *publish.Page, summary string, err error) {
	opened, err := j.level.openReplay(cmd, path)
	if err != nil {
		return nil, "", err
	}
	result, err := verify.Recording(cmd.Context(), opened.Stage, opened.Recording, j.options)
	if err != nil {
		return nil, "", err
	}
	// The notes on which level was found hold this machine's paths, so they stay out of the page.
	result.File, result.OnOwnCopy = path, opened.OnOwnCopy
	beside := filepath.Join(filepath.Dir(path), textfile.Stem(path)+levels.Extensions[0])
	level := publish.Level{
		Path: cmp.Or(j.level.path, opened.LevelFile, beside), HasFile: true, Level: opened.Stage.Authored,
	}
	page, err = publish.Replay(cmd.Context(), level, opened.Recording, result)
	return page, result.Summary(), err
}

func (j *publishJob) gamePage(cmd *cobra.Command, path string) (page *publish.Page, summary string, err error) {
	if err := refuseIdleFlags(cmd, "is for a replay", "level", "tolerance"); err != nil {
		return nil, "", err
	}
	if levels.IsProjectPath(path) {
		path = filepath.Dir(path)
	}
	title, paths := "", []string{path}
	if verify.IsFolder(path) {
		title, paths, err = gameIn(path)
	}
	errs := []error{err}
	var list []publish.Level
	for _, levelPath := range paths {
		file, err := loadLevel(cmd, levelPath)
		errs = append(errs, err)
		if err == nil {
			list = append(list, publish.Level{Path: levelPath, HasFile: true, Level: file.Level})
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, "", err
	}
	page, err = publish.Game(cmd.Context(), cmp.Or(title, list[0].Level.Name, textfile.Stem(path)), list)
	return page, verify.Count(len(list), "level"), err
}

// gameIn names a folder's game, and lists its levels in the order of play.
func gameIn(path string) (title string, paths []string, err error) {
	within, err := textfile.AbsolutePath(path)
	if err != nil {
		return "", nil, err
	}
	root, title := within, filepath.Base(within)
	var owner *project.Project
	if projectPath, found := levels.FindProjectFrom(within); found {
		owner, err = project.Load(projectPath)
		if err != nil {
			return "", nil, err
		}
		if problems := owner.Problems(); len(problems) > 0 {
			return "", nil, problems[0]
		}
		root = owner.Folder()
		title = cmp.Or(owner.Name, filepath.Base(root))
	}
	for _, level := range folder.LevelsIn(root, owner) {
		name, err := filepath.Rel(within, level.Path)
		if err == nil && filepath.IsLocal(name) && levels.MayBeLevel(level.Path) {
			paths = append(paths, filepath.Join(path, name))
		}
	}
	if len(paths) == 0 {
		return "", nil, textfile.Position{File: path}.Errorf("no level in this folder")
	}
	return title, paths, nil
}
