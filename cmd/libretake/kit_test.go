//go:build linux && cgo

package main

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/game"
	"retake/timeline/replay"
	"retake/timeline/replaytest"
	"retake/timeline/verify"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// kit is a folder like a package's `runtime`, with the test programs added.
type kit struct {
	testing.TB
	folder string
}

// library is built once.
var library []byte

func newKit(tb testing.TB) kit {
	k := kit{tb, filepath.Join(tb.TempDir(), "a kït")}
	check(os.CopyFS(k.folder, os.DirFS("kit")))
	check(os.CopyFS(k.folder, os.DirFS("testdata")))
	check(os.CopyFS(k.path("levels"), os.DirFS("../../levels/shipped")))
	k.write("retake.h", string(must(os.ReadFile("retake.h"))))
	if library == nil {
		built := filepath.Join(tb.TempDir(), "libretake.so")
		if out, err := exec.Command("go", "build", "-buildmode=c-shared", "-o", built, ".").CombinedOutput(); err != nil {
			tb.Fatalf("%v\n%s", err, out)
		}
		library = must(os.ReadFile(built))
	}
	k.write("libretake.so", string(library))
	return k
}

func (k kit) path(name string) string { return filepath.Join(k.folder, name) }

func (k kit) write(name, text string) { check(os.WriteFile(k.path(name), []byte(text), 0o644)) }

// command has a time limit, since LÖVE shows an error and waits.
func (k kit) command(program string, args ...string) *exec.Cmd {
	if !strings.HasPrefix(program, "./") {
		program = simtest.Tool(k, program)
	}
	ctx, cancel := context.WithTimeout(k.Context(), 2*time.Minute)
	k.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stderr = k.folder, new(bytes.Buffer)
	cmd.Env = append(cmd.Environ(), "XDG_DATA_HOME="+k.path("home"), "LC_ALL=C.UTF-8")
	return cmd
}

func (k kit) run(program string, args ...string) string {
	k.Helper()
	cmd := k.command(program, args...)
	out, err := cmd.Output()
	if err != nil {
		k.Fatalf("%s: %v\n%.2000s%s", program, err, out, cmd.Stderr)
	}
	return string(out)
}

// start runs a program until the test ends, and returns its output.
func (k kit) start(cmd *exec.Cmd) *bufio.Reader {
	out := must(cmd.StdoutPipe())
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	check(cmd.Start())
	k.Cleanup(func() { _ = cmd.Wait() })
	return bufio.NewReader(out)
}

func (k kit) compile(name string) {
	k.run("gcc", "-std=gnu99", "-O2", "-Wall", "-Wextra", "-Werror", name+".c", "-L.", "-lretake", "-Wl,-rpath,$ORIGIN",
		"-pthread", "-o", name)
}

// wantWin opens a replay on the level that it names, as the editor does.
func (k kit) wantWin(path string) *timeline.Recording {
	k.Helper()
	file := must(replay.Load(path))
	stage := must(game.Load(must(file.FindLevel()))).World().Stage
	played := must(verify.Play(k.Context(), stage, file.Recording, 0))
	if desyncs := file.Recording.Desyncs(played, 0); len(desyncs) > 0 || !file.Recording.Won() {
		k.Fatalf("%s: won: %v, desyncs: %+v", path, file.Recording.Won(), desyncs)
	}
	return file.Recording
}

func TestTheExamplesWithNoWindowWin(t *testing.T) {
	k := newKit(t)
	k.compile("first_echo")
	k.run("./first_echo", "levels/01-first-echo.yaml", "c.replay")
	k.wantWin(k.path("c.replay"))
	k.run("mcs", "-warnaserror", "FirstEcho.cs", "Retake.cs")
	k.run("mono", "FirstEcho.exe", "levels/01-first-echo.yaml", "csharp.replay")
	k.wantWin(k.path("csharp.replay"))
}

func TestTheLoveExampleIsWonWithRealKeys(t *testing.T) {
	k := newKit(t)
	check(os.Mkdir(k.path("mine"), 0o755))
	// Only orange can get to the orb.
	k.write("mine/a.yaml", strings.Replace(replaytest.Gate, "[4, 1]", "[25, 1]", 1))
	number := must(k.start(k.command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24")).ReadString('\n'))
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	t.Setenv("SDL_VIDEODRIVER", "x11")
	love := k.command("love", ".", "mine")
	out, saved := k.start(love), make(chan string, 1)
	go func() {
		line, _ := out.ReadString('\n')
		saved <- line
	}()
	// SDL makes its window more than once, and keys that come before the last one has the focus are lost.
	for {
		_ = k.command("xdotool", "search", "--onlyvisible", "--name", "Retake", "windowfocus").Run()
		k.run("xdotool", "keyup", "Right", "key", "2", "keydown", "Right")
		select {
		case line := <-saved:
			path, ok := strings.CutPrefix(strings.TrimSpace(line), "saved ")
			if !ok {
				t.Fatalf("it says %q", line)
			}
			if winner := k.wantWin(path).Win.Character; winner != 1 {
				t.Errorf("character %d won", winner+1)
			}
			return
		case <-time.After(5 * time.Second):
		}
	}
}

func TestMistakesInCAreRefused(t *testing.T) {
	k := newKit(t)
	k.compile("misuse")
	if out := k.run("./misuse", "levels/01-first-echo.yaml"); out != "all refused\n" {
		t.Error(out)
	}
}

func TestAPanicBecomesAnErrorAndEndsTheGame(t *testing.T) {
	const internal = -4
	handle := must(open(game.Parse("gate", []byte(replaytest.Gate))))
	first := withGame(handle, func(*openGame) (int32, error) { panic("half a tick") })
	second := withGame(handle, func(*openGame) (int32, error) { return 0, nil })
	if first != internal || second != internal || guarded(func() (int32, error) { panic("broken") }) != internal {
		t.Errorf("the results are %d and %d", first, second)
	}
	check(closeGame(handle))
}
