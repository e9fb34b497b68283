// Package runs reads and writes .runs files: all that a playtester tried, whether it won or not.
package runs

import (
	"fmt"
	"hash/crc32"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

// Ending is what stopped a run.
type Ending string

// The endings. All but Won are the player's choice.
const (
	Won Ending = "won"
	// Switched went on to another character's take, and Retaken to a new take of the same one.
	Switched Ending = "switched"
	Retaken  Ending = "retaken"
	// Restarted threw all takes away.
	Restarted Ending = "restarted"
	// Left went to another level or out of the game, or was under way when the runs were saved.
	Left Ending = "left"
)

// Run is one go at a level from tick 0: the take that was played, and the echoes beside it. It replays by itself.
type Run struct {
	// Level is the level's path within its project or published folder, with forward slashes. It is a stranger's
	// text: compare it with the names of known levels, and never open it.
	Level string
	// Checksum is ChecksumOf the level as it was played, and Rules the sim.RulesVersion.
	Checksum string
	Rules    int
	Ending   Ending
	// Died is set if the played character was dead at the end.
	Died bool
	// Takes has the echoes, oldest first, and then the played take. None is longer than that one.
	Takes []timeline.Take
}

// ChecksumOf tells versions of a level apart, with all that it takes from its project.
func ChecksumOf(level *sim.Level) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(levels.Format(level.Expanded().Standalone())))
}

// New describes the run that has led to a world. The last of the takes is the played one.
// If the world has been won, the run ends at that tick as Won, whatever the ending given.
func New(level string, w *sim.World, takes []timeline.Take, ending Ending) Run {
	run := Run{Level: level, Checksum: ChecksumOf(w.Stage.Level), Rules: sim.RulesVersion, Ending: ending}
	played, ticks := takes[len(takes)-1], w.Tick()
	if w.GoalTick() != sim.NoTick {
		run.Ending, ticks = Won, w.GoalTick()
	} else {
		run.Died = !w.Bodies[w.Stage.Characters[played.Character]].Is(sim.Alive)
	}
	for _, echo := range takes[:len(takes)-1] {
		inputs := echo.Inputs.Slice(0, min(ticks, echo.Inputs.Len()))
		run.Takes = append(run.Takes, timeline.Take{Character: echo.Character, Inputs: inputs})
	}
	run.Takes = append(run.Takes, timeline.Take{Character: played.Character, Inputs: played.Inputs.Slice(0, ticks)})
	return run
}

// Played is the take that the player was making.
func (r *Run) Played() timeline.Take { return r.Takes[len(r.Takes)-1] }

// Ticks is the run's length, which for a win is the tick of the goal.
func (r *Run) Ticks() int { return r.Played().Inputs.Len() }

// Recording has the takes and no tracks yet. Its Cast plays the run, and Accepted makes a replay of it.
func (r *Run) Recording() *timeline.Recording { return &timeline.Recording{Takes: r.Takes} }
