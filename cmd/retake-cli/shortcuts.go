package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/search/shortcuts"
)

// shortcutCheck is check's --shortcuts, and the flags that go with it.
type shortcutCheck struct {
	wanted  bool
	options shortcuts.Options
	folder  string
	// written counts the replays under each name, so that no level's take the place of another's.
	written map[string]int
}

func (c *shortcutCheck) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&c.wanted, "shortcuts", false,
		"also search for wins that need fewer characters, takes or switches")
	searchFlags(cmd, &c.options.Options, shortcuts.DefaultWork, "with --shortcuts, how long to search each level")
	cmd.Flags().StringVarP(&c.folder, "output", "o", "", "with --shortcuts, write a replay of each into this `DIR`")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		flags := cmd.Flags()
		if !c.wanted && (flags.Changed("budget") || flags.Changed("seed") || flags.Changed("output")) {
			return misuse(cmd, errors.New("--budget, --seed and -o go with --shortcuts"))
		}
		c.written = map[string]int{}
		return checkOutputFolder(c.folder)
	}
}

// problems compares a level with the replay of the same name beside it. There is no summary if it could not.
func (c *shortcutCheck) problems(
	cmd *cobra.Command, path string, stage *sim.Stage,
) (problems []levels.Problem, summary string, err error) {
	var designed *timeline.Recording
	switch file, err := replay.LoadReferenced(replay.PathBeside(path)); {
	case err == nil:
		designed = file.Recording
	case !errors.Is(err, fs.ErrNotExist):
		return nil, "", err
	}
	bar := newProgressBar(cmd)
	c.options.Progress = bar.show
	report, err := shortcuts.Find(cmd.Context(), stage, designed, c.options)
	bar.erase()
	if err != nil {
		return nil, "", err
	}
	note(cmd, path, report.Notes...)
	var errs []error
	for _, finding := range report.Findings {
		errs = append(errs, c.save(path, &finding))
		problems = append(problems, levels.Problem{Entity: finding.Entity, Message: finding.Message})
	}
	return problems, report.Summary(), errors.Join(errs...)
}

// save writes a shortcut's replay if -o asks for that, and names the file in its message.
func (c *shortcutCheck) save(levelPath string, finding *shortcuts.Finding) error {
	if c.folder == "" || finding.Recording == nil {
		return nil
	}
	name := textfile.Stem(levelPath)
	c.written[name]++
	out := output{filepath.Join(c.folder, fmt.Sprintf("%s.shortcut-%d%s", name, c.written[name], replay.Extension))}
	if err := out.checkInNewFolder(replayKind, replay.PathBeside(levelPath)); err != nil {
		return err
	}
	if err := out.saveReplay(levelPath, finding.Recording, nil); err != nil {
		return err
	}
	finding.Message += "; see " + out.path
	return nil
}
