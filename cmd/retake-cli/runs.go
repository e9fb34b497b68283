package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/report"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/export"
	"retake/timeline/playtest"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// playtestResult is what runs prints.
type playtestResult struct {
	Levels  []*playtest.Study  `json:"levels"`
	Unknown []playtest.Unknown `json:"unknown_levels"`

	played []report.PlayedLevel
	errs   []error
	// leftOut tells the page's reader of the errors, without their paths.
	leftOut []string
}

func runsCommand() *cobra.Command {
	var asJSON bool
	var where string
	var out output
	cmd := &cobra.Command{
		Use:   "runs FILE.runs... [--levels DIR|LEVEL] [--json] [-o OUT.html]",
		Short: "Sum up playtests: wins, the ways they were won, deaths, and where people gave up",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := out.checkIfNamed(pageKind, args...); err != nil {
				return err
			}
			r := &playtestResult{Levels: []*playtest.Study{}, Unknown: []playtest.Unknown{}}
			files := r.read(args)
			if len(files) == 0 {
				return errors.Join(r.errs...)
			}
			list, err := playedLevels(cmd, files, where)
			if err != nil {
				return err
			}
			r.study(cmd, files, list, out.path != "")
			if asJSON {
				err = export.WriteJSON(cmd.OutOrStdout(), r)
			} else {
				r.print(cmd.OutOrStdout())
			}
			pageErr := out.writeIfNamed(func() ([]byte, error) { return report.Playtest(r.played, r.leftOut) })
			return outcome(slices.ContainsFunc(r.Levels, (*playtest.Study).Failed), append(r.errs, err, pageErr)...)
		},
	}
	cmd.Flags().StringVar(&where, "levels", "", "the project, folder or level that was played, as a `PATH`")
	jsonFlag(cmd, &asJSON)
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "also write an HTML `FILE` with paths and heat maps")
	return cmd
}

const unreadable = " cannot be read, and is left out"

func (r *playtestResult) leaveOut(err error, forPage string) {
	r.errs, r.leftOut = append(r.errs, err), append(r.leftOut, forPage)
}

// read loads each file once, so that naming it twice makes no second player.
func (r *playtestResult) read(paths []string) (files []*playtest.File) {
	for _, path := range paths {
		if slices.ContainsFunc(files, func(f *playtest.File) bool { return textfile.SamePath(f.Path, path) }) {
			continue
		}
		file, err := playtest.Load(path)
		if err != nil {
			r.leaveOut(err, filepath.Base(path)+unreadable)
			continue
		}
		files = append(files, file)
	}
	return files
}

// playedLevels lists the levels to compare the runs' names with. It never opens a name that a run gives.
func playedLevels(cmd *cobra.Command, files []*playtest.File, where string) ([]folder.Level, error) {
	path, err := filepath.Abs(cmp.Or(where, "."))
	switch {
	case err != nil:
		return nil, err
	case where == "":
		beside, err := filepath.Abs(filepath.Dir(files[0].Path))
		return folder.PlayedLevels(files, path, beside), err
	case !verify.IsFolder(path):
		_, err := loadLevel(cmd, where)
		return []folder.Level{{Name: textfile.Stem(path), Path: path}}, err
	}
	p, _ := project.Load(filepath.Join(path, project.FileName)) // Loading a level tells what is wrong with it.
	var list []folder.Level
	for _, level := range p.LevelPaths(path) {
		list = append(list, folder.Level{Name: folder.NameIn(path, level), Path: level})
	}
	return list, nil
}

func (r *playtestResult) study(cmd *cobra.Command, files []*playtest.File, list []folder.Level, withArt bool) {
	attempts, unknown := folder.MatchRuns(files, list)
	for i, level := range list {
		if len(attempts[i]) == 0 {
			continue
		}
		study, err := studyLevel(cmd.Context(), level, attempts[i])
		if err != nil {
			r.leaveOut(err, level.Name+unreadable)
			continue
		}
		r.Levels = append(r.Levels, study)
		if withArt {
			r.played = append(r.played, report.PlayedLevel{Study: study, Images: loadImages(cmd, level.Path, study.Stage)})
		}
	}
	r.Unknown = append(r.Unknown, unknown...)
	const mostNamed = 20
	for _, level := range unknown[:min(len(unknown), mostNamed)] {
		r.leaveOut(errors.New(level.String()), level.String())
	}
	if len(unknown) > 0 {
		total := "the runs of " + verify.Count(len(unknown), "level") + " are left out"
		r.leaveOut(errors.New(total+"; --levels says where to look"), total)
	}
}

func studyLevel(ctx context.Context, l folder.Level, attempts []playtest.Attempt) (*playtest.Study, error) {
	level, err := l.Load()
	if err != nil {
		return nil, err
	}
	designer, err := designersReplay(l)
	if err != nil {
		return nil, err
	}
	subject := playtest.Subject{Name: l.Name, Stage: sim.Compile(level), Designer: designer, Attempts: attempts}
	return playtest.Analyse(ctx, subject)
}

// designersReplay has no takes where the level has no replay.
func designersReplay(l folder.Level) (*timeline.Recording, error) {
	if l.Path == "" {
		doc, err := document.Parse(nil, l.Name, l.Shipped.Level, l.Shipped.Replay)
		if err != nil {
			return nil, err
		}
		return doc.State().Recording(doc.Replays()[0]), nil
	}
	file, err := replay.LoadReferenced(replay.PathBeside(l.Path))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return &timeline.Recording{}, nil
	case err != nil:
		return nil, err
	}
	return file.Recording, nil
}

func (r *playtestResult) print(out io.Writer) {
	if len(r.Levels)+len(r.errs) == 0 {
		fmt.Fprintln(out, "no runs")
	}
	for _, study := range r.Levels {
		fmt.Fprintf(out, "%s: %s\n", study.Level, study.Summary())
		for _, fact := range study.Facts() {
			fmt.Fprintf(out, "  %s\n", fact)
		}
		for _, way := range study.Ways {
			flag := ""
			if way.Differs {
				flag = "not the designer's way: "
			}
			fmt.Fprintf(out, "  %s%s; fastest %s\n", flag, way, way.Wins[0].Name())
		}
	}
}
