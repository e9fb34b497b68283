// Package player is all of a published page that runs as WebAssembly, apart from the calls to the browser.
package player

import (
	"fmt"

	"retake/assets/images"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// Content is what a page carries, as JSON.
type Content struct {
	Title string `json:"title"`
	// Rules is the publisher's sim.RulesVersion.
	Rules  int          `json:"rules"`
	Levels []Level      `json:"levels"`
	Images images.Files `json:"images"`
	// Replay is nil for a game. With it, there is one level.
	Replay *Replay `json:"replay"`

	// decoded are the images of the level that was opened last.
	decoded *images.Set
}

// Level is a level file that needs no project.
type Level struct {
	// Path is what runs and saved progress call it.
	Path string `json:"path"`
	Name string `json:"name"`
	Hint string `json:"hint"`
	Text string `json:"text"`
}

// Replay is a replay file, and what verifying it found.
type Replay struct {
	Text     string    `json:"text"`
	Ticks    int       `json:"ticks"`
	Summary  string    `json:"summary"`
	Notes    []string  `json:"notes"`
	Findings []Finding `json:"findings"`
}

// Finding is a desync and its cause.
type Finding struct {
	Desync timeline.Desync `json:"desync"`
	// Sentence has ids between backticks.
	Sentence string `json:"sentence"`
	Detail   string `json:"detail"`
	KnockOn  bool   `json:"knockOn"`
}

func (c *Content) open(index int) (*sim.Level, *images.Set, error) {
	if c.Rules != sim.RulesVersion {
		return nil, nil, fmt.Errorf("the page was published with rules %d, but its player has rules %d",
			c.Rules, sim.RulesVersion)
	}
	file, err := levels.Parse(textfile.Position{File: c.Levels[index].Path}, []byte(c.Levels[index].Text))
	if err != nil {
		return nil, nil, err
	}
	c.decoded = c.Images.Load(images.PathsIn(file.Level), c.decoded)
	return file.Level, c.decoded, nil
}
