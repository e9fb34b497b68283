package main

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"retake/editor/publish"
)

// workloads are inputs that grow along one axis, and the commands that are timed on each, in order.
var workloads = []struct {
	name, usual string
	write       func(f *inputFolder, scale int)
	commands    []string
}{
	{"rooms", "12 random rooms", writeRooms, []string{
		"check level.yaml", "check level.yaml --shortcuts --budget 1Mticks",
		"record level.yaml --take 1=take.txt -o out.replay", "verify level.replay", "verify level.replay --synctest",
		"verify level.replay --level nudged.yaml --json --junit out.xml", "state level.replay",
		"render level.replay -o out.png", "render level.replay -o out.gif",
		"report level.replay --level nudged.yaml -o out.html", "export level.replay -o out.json",
		"export level.yaml -o out.tmx", "export level.yaml -o out.tmj", "import out.tmx -o back",
		"solve level.yaml --budget 1Mticks -o out.replay", "fragility level.replay --budget 1Mticks",
		"merge level.yaml nudged.yaml retimed.yaml",
	}},
	{"caves", "316 x 79 cells", writeCaves, []string{
		"check level.yaml", "verify level.replay", "render level.replay -o out.gif", "export level.yaml -o out.tmj",
	}},
	{"prefabs", "60 prefabs, three deep", writePrefabs, []string{
		"verify level.replay --level nudged.yaml", "export level.replay -o out.csv",
		"merge level.replay nudged.replay retimed.replay",
	}},
	{"chain", "A chain of 500 logic", writeChain, []string{"check level.yaml", "verify level.replay --level nudged.yaml"}},
	{"kinds", "50 kinds", writeKinds, []string{"schema level.yaml", "export level.yaml -o out.json"}},
	{"long", "Six minutes of the puzzle", writeLongReplay, []string{
		"verify level.replay --level nudged.yaml", "report level.replay --level nudged.yaml -o out.html",
		"render level.replay -o out.gif", "export level.replay -o out.csv", "diff nudged.replay out.csv -o diff.html",
		"bench level.replay",
	}},
	{"game", "32 levels that share 20 kinds and a picture", writeGame, []string{
		"check game", "verify game", "verify edited --details", "report edited -o out.html", "export game -o json",
		"export game --format tmx -o tmx", "publish game -o game.html", "repair edited --budget 20kticks",
		"accept edited",
	}},
	{"runs", "480 runs", writeRuns, []string{"runs player.runs", "runs player.runs -o out.html"}},
	{"maps", "316 x 79 tiles", writeMaps, []string{
		"import map.ldtk -o ldtk", "import map.tmx -o tiled", "check tiled", "export tiled/map.yaml -o out.tmx",
	}},
}

func measureCommands(s *session) error {
	fmt.Print("\n| `retake-cli` | Usual input | Time | Ten times the input | Growth | Peak memory there |\n")
	fmt.Println("|---|---|---|---|---|---|")
	cli, err := filepath.Abs(filepath.Join(s.folder, "retake-cli"))
	if err != nil {
		return err
	}
	// The first build of the web player is no part of publishing.
	if _, err := publish.Player(context.Background(), func() {}); err != nil {
		return err
	}
	for _, work := range workloads {
		var folders [2]inputFolder
		for i, scale := range []int{1, 10} {
			folders[i].path = filepath.Join(s.folder, fmt.Sprint(work.name, scale))
			work.write(&folders[i], scale)
			if folders[i].err != nil {
				return folders[i].err
			}
		}
		for _, command := range work.commands {
			usual, _, err := timeCommand(cli, folders[0].path, command)
			if err != nil {
				return err
			}
			large, peakBytes, err := timeCommand(cli, folders[1].path, command)
			if err != nil {
				return err
			}
			fmt.Printf("| `%s` | %s | %s | %s | %s | %s |\n", command, work.usual, brief(usual), brief(large),
				times(float64(large)/float64(usual)), size(peakBytes))
		}
	}
	return nil
}

// timeCommand runs a command only once, since many change their files. A finding is no error.
func timeCommand(cli, folder, arguments string) (took time.Duration, peakBytes int, err error) {
	var complaints bytes.Buffer
	command := exec.Command(cli, strings.Fields(arguments)...)
	command.Dir, command.Stderr = folder, &complaints
	took = timed(func() { peakBytes, err = runForPeak(command) })
	if err != nil && command.ProcessState.ExitCode() != 1 {
		return 0, 0, fmt.Errorf("%s: %w\n%s", command, err, &complaints)
	}
	return took, peakBytes, nil
}
