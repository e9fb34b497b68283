package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/search"
	"retake/timeline/shortcuts"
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
	cmd.Flags().BoolVar(&c.wanted, "shortcuts", false, "also search for wins that need fewer characters, takes or switches")
	searchFlags(cmd, &c.options.Options, 10*time.Second, "with --shortcuts, how long to search each level")
	cmd.Flags().StringVarP(&c.folder, "output", "o", "", "with --shortcuts, write a replay of each into this `DIR`")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if flags := cmd.Flags(); !c.wanted && (flags.Changed("budget") || flags.Changed("seed") || flags.Changed("output")) {
			return misuse(cmd, errors.New("--budget, --seed and -o go with --shortcuts"))
		}
		c.written = map[string]int{}
		return checkOutputFolder(c.folder)
	}
}

// problems compares a level with the replay of the same name beside it.
func (c *shortcutCheck) problems(cmd *cobra.Command, path string, stage *sim.Stage) (problems []levels.Problem, err error) {
	if !c.wanted {
		return nil, nil
	}
	var designed *timeline.Recording
	switch file, err := replay.Load(replay.PathBeside(path)); {
	case err == nil:
		designed = file.Recording
	case errors.Is(err, fs.ErrNotExist):
		note(cmd, path, "no replay is beside it; taking it to be meant for all of its characters")
	default:
		return nil, err
	}
	show, erase := searchBar(cmd)
	c.options.Progress = show
	findings, err := shortcuts.Find(cmd.Context(), stage, designed, c.options)
	erase()
	if errors.Is(err, search.ErrNotFound) {
		return []levels.Problem{{Message: "no replay wins the level, and no solution to compare with: " + err.Error()}}, nil
	}
	errs := []error{err}
	for _, finding := range findings {
		if c.folder != "" {
			name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
			c.written[name]++
			out := filepath.Join(c.folder, fmt.Sprintf("%s.shortcut-%d%s", name, c.written[name], replay.Extension))
			if err := saveCopy(out, path, finding.Recording); err != nil {
				errs = append(errs, err)
			} else {
				finding.Message += "; see " + out
			}
		}
		problems = append(problems, levels.Problem{Entity: finding.Entity, Message: finding.Message})
	}
	return problems, errors.Join(errs...)
}
