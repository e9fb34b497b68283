// Command bench measures Retake against its speed targets, against Chipmunk and against release 0.1.0.
// `go run ./cmd/dev bench` puts it in a folder with the Chipmunk driver and
// retake-cli, and runs it from the module's root.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

// group is rows of the table that share their scene.
type group struct {
	name, help string
	measure    func(*session) error
}

var groups = []group{
	{"puzzle", "an hour of the puzzle scene: tick, verify, seek, file, and 10,000 more statics", measurePuzzle},
	{"edits", "how soon paths and markers follow an edit", measureEdits},
	{"balls", "7,000 and 16,000 exploding balls, on one thread and two", measureBalls},
	{"large", "100,000 balls", measureLarge},
	{"frames", "16,000 balls and 6,000 walkers, simulated and drawn", measureFrames},
	{"drawing", "the viewport and the timeline, from 1280 x 720 to 4K", measureDrawing},
	{"scrub", "seeking in five minutes of 16,000 balls", measureScrubbing},
	{"memory", "inputs only, a snapshot every tick, and ours", measureMemory},
	{"causes", "verify of edited levels, beside the same unedited", measureCauses},
	{"untuned", "other kinds of level, at their usual size and at ten times that", measureUntuned},
	{"commands", "every command of retake-cli, on a usual input and on ten times that", measureCommands},
}

// session is one run.
type session struct {
	// folder holds the other programs, and takes scratch files.
	folder string
}

func main() {
	names := os.Args[1:]
	for _, name := range names {
		if !slices.ContainsFunc(groups, func(g group) bool { return g.name == name }) {
			fmt.Fprintln(os.Stderr, "usage: go run ./cmd/dev bench [GROUP...]")
			for _, g := range groups {
				fmt.Fprintf(os.Stderr, "  %-8s %s\n", g.name, g.help)
			}
			os.Exit(2)
		}
	}
	s := &session{folder: filepath.Dir(os.Args[0])}
	fmt.Printf("| Work | Retake | Beside | Ratio | Target |\n|---|---|---|---|---|\n")
	for _, g := range groups {
		if len(names) > 0 && !slices.Contains(names, g.name) {
			continue
		}
		if err := g.measure(s); err != nil {
			fmt.Fprintf(os.Stderr, "bench: %s: %v\n", g.name, err)
			os.Exit(1)
		}
	}
}

// row is a line of the Markdown table. Any but work and ours may be empty.
type row struct {
	work, ours, theirs, ratio, target string
	met                               bool
}

func (r row) print() {
	if r.target != "" && !r.met {
		r.target += ": **missed**"
	}
	fmt.Printf("| %s | %s | %s | %s | %s |\n", r.work, r.ours, r.theirs, r.ratio, r.target)
}

// beside adds another program's time, and how many times ours that is.
func (r row) beside(other string, ours, theirs time.Duration) row {
	r.theirs, r.ratio = other+": "+brief(theirs), times(float64(theirs)/float64(ours))
	return r
}

// race is the row of a time that is to be some times shorter than another program's.
func race(work string, ours time.Duration, other string, theirs time.Duration, target float64) row {
	met := float64(theirs) >= target*float64(ours)
	return row{work: work, ours: brief(ours), target: fmt.Sprintf("%vx", target), met: met}.beside(other, ours, theirs)
}

func times(ratio float64) string { return fmt.Sprintf("%.3gx", ratio) }

// brief keeps three digits.
func brief(d time.Duration) string {
	step := time.Nanosecond
	for d/step >= 1000 {
		step *= 10
	}
	return d.Round(step).String()
}

func size(bytes int) string {
	value, units := float64(bytes), []string{"B", "KB", "MB", "GB", "TB"}
	for value >= 999.5 && len(units) > 1 {
		value, units = value/1000, units[1:]
	}
	return fmt.Sprintf("%.3g %s", value, units[0])
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// best is the shortest of some runs, which is the one least disturbed by other programs.
func best(runs int, work func()) time.Duration {
	shortest := timed(work)
	for range runs - 1 {
		shortest = min(shortest, timed(work))
	}
	return shortest
}

// useThreads lasts until its result is called.
func useThreads(threads int) (undo func()) {
	before := runtime.GOMAXPROCS(threads)
	return func() { runtime.GOMAXPROCS(before) }
}
