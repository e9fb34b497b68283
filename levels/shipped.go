package levels

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed shipped
var shippedFiles embed.FS

// Shipped is a level that comes with the program.
type Shipped struct {
	// Name is the file's name without its extension.
	Name string
	// Level and Replay are the files' bytes.
	Level, Replay []byte
}

// Campaign returns the levels that teach the game, in playing order. Each has a winning replay.
func Campaign() []Shipped { return shippedIn("shipped") }

// ShippedProject returns the project file of all the levels that come with the program.
func ShippedProject() []byte {
	data, _ := shippedFiles.ReadFile("shipped/" + ProjectFileName)
	return data
}

// Examples returns the levels that teach the QA tools. Each has a replay that opens with desyncs.
func Examples() []Shipped { return shippedIn("shipped/examples") }

// Stress returns the levels that load the simulation. Each has a winning replay.
func Stress() []Shipped { return shippedIn("shipped/stress") }

func shippedIn(folder string) []Shipped {
	// The files are compiled in, so reading them cannot fail.
	paths, _ := fs.Glob(shippedFiles, folder+"/*.yaml")
	paths = slices.DeleteFunc(paths, IsProjectPath)
	shipped := make([]Shipped, len(paths))
	for i, levelPath := range paths {
		stem := strings.TrimSuffix(levelPath, ".yaml")
		shipped[i].Name = path.Base(stem)
		shipped[i].Level, _ = shippedFiles.ReadFile(levelPath)
		shipped[i].Replay, _ = shippedFiles.ReadFile(stem + ".replay")
	}
	return shipped
}
