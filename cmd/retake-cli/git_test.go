package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"retake/levels/merge"
	"retake/sim/simtest"
	rt "retake/timeline/replaytest"
)

// asProgram is set for Git, which then runs the test binary as its retake-cli.
const asProgram = "RETAKE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	m.Run()
}

// tryGit runs a command line, and returns what it prints.
func tryGit(args ...string) (string, error) {
	git := exec.Command("git", args...)
	git.Env = append(os.Environ(), asProgram+"=1")
	out, err := git.CombinedOutput()
	return string(out), err
}

func git(t *testing.T, line string) string {
	t.Helper()
	out, err := tryGit(strings.Fields(line)...)
	if err != nil {
		t.Fatalf("git %s: %v\n%s", line, err, out)
	}
	return out
}

func mergeWithConflict(t *testing.T) string {
	t.Helper()
	out, err := tryGit("merge", "theirs")
	if err == nil || !strings.Contains(out, "CONFLICT") {
		t.Fatalf("want a conflict in\n%s", out)
	}
	return out
}

func commit(t *testing.T, subject string) {
	t.Helper()
	git(t, "add --all")
	git(t, "commit --allow-empty -m "+subject)
}

// repository is project, on the branch `ours` of a new repository that has none of the user's settings.
func repository(t *testing.T) {
	t.Helper()
	simtest.Tool(t, "git")
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GIT_") { // As in a hook.
			t.Setenv(name, "")
			_ = os.Unsetenv(name)
		}
	}
	settings := filepath.Join(t.TempDir(), "gitconfig")
	write(t, settings, "[user]\nname = Test\nemail = test@example.com\n")
	t.Setenv("GIT_CONFIG_GLOBAL", settings)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	workFolder(t)
	git(t, "init --initial-branch ours")
}

// diverge commits the folder, and then one change on each of the branches `ours` and `theirs`.
func diverge(t *testing.T, ours, theirs func()) {
	t.Helper()
	commit(t, "base")
	git(t, "switch --create theirs")
	theirs()
	commit(t, "theirs")
	git(t, "switch ours")
	ours()
	commit(t, "ours")
}

func replaceIn(t *testing.T, path string, oldNew ...string) {
	t.Helper()
	text := strings.NewReplacer(oldNew...).Replace(read(t, path))
	if text == read(t, path) {
		t.Fatalf("no %q in %s", oldNew[0], path)
	}
	write(t, path, text)
}

func acceptedEdit(t *testing.T, oldNew ...string) func() {
	return func() {
		replaceIn(t, "gate.yaml", oldNew...)
		expect(t, "accept gate.replay", allWell, "accepted")
	}
}

// Edits of neighbouring lines, each of which changes a path.
var (
	blueAhead   = []string{"at: [2, 1], character: 1}", "at: [2.25, 1], character: 1} # Ours."}
	orangeAhead = []string{"at: [4, 1], character: 2}", "at: [4.5, 1], character: 2} # Theirs."}
)

func TestGitMergesAcceptedEditsAndTheirReplay(t *testing.T) {
	for _, line := range []string{"merge theirs", "rebase theirs", "cherry-pick theirs"} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			t.Run(fmt.Sprintf("%s %q", line, lineEnd), func(t *testing.T) {
				repository(t)
				expect(t, "git-setup", allWell, "commit ")
				spelt := func(text string) string {
					return map[string]string{"\r\n": "\uFEFF"}[lineEnd] + strings.ReplaceAll(text, "\n", lineEnd)
				}
				write(t, "gate.yaml", spelt(rt.Gate))
				write(t, "gate.replay", spelt("# Kept.\n"+read(t, "gate.replay")))
				diverge(t, acceptedEdit(t, blueAhead...), acceptedEdit(t, orangeAhead...))
				git(t, line)
				want := spelt(strings.NewReplacer(append(blueAhead, orangeAhead...)...).Replace(rt.Gate))
				if got := read(t, "gate.yaml"); got != want || !strings.HasPrefix(read(t, "gate.replay"), spelt("# Kept.\n")) {
					t.Errorf("got %q and %q", got, read(t, "gate.replay"))
				}
				expect(t, "verify gate.replay", allWell)
				expect(t, "accept gate.replay", allWell, "unchanged")
			})
		}
	}
}

func TestAnEditThatWasNotAcceptedIsStillADesyncAfterAMerge(t *testing.T) {
	repository(t)
	expect(t, "git-setup", allWell)
	diverge(t, acceptedEdit(t, blueAhead...), func() {
		acceptedEdit(t, orangeAhead...)()
		write(t, "gate.yaml", read(t, "gate.yaml")+rt.Wall)
	})
	git(t, "merge theirs")
	if out := expect(t, "verify gate.replay", finding, "`wall`"); strings.Contains(out, "was moved") {
		t.Errorf("an accepted edit is blamed:\n%s", out)
	}
}

// resolve keeps, for each conflict in turn, the sides that a word names.
func resolve(t *testing.T, path string, choose func(conflict, of int) []merge.Side) {
	t.Helper()
	marked, err := merge.ReadMarked(path, []byte(read(t, path)))
	if err != nil || len(marked.Conflicts) == 0 {
		t.Fatalf("%v in\n%s", err, read(t, path))
	}
	write(t, path, string(marked.Resolved(func(i int) (lines string) {
		for _, side := range choose(i, len(marked.Conflicts)) {
			lines += marked.Conflicts[i].Lines[side]
		}
		return lines
	})))
}

func TestGitLeavesARealConflictMarkedInTheLevelAlone(t *testing.T) {
	repository(t)
	expect(t, "git-setup", allWell)
	diverge(t, acceptedEdit(t, "at: [4, 1]", "at: [4.25, 1]"), acceptedEdit(t, orangeAhead...))
	if out := mergeWithConflict(t); !strings.Contains(out, "gate.yaml: 1 conflict") {
		t.Error(out)
	}
	expect(t, "verify gate.replay", badInput, "gate.yaml:7:1: unresolved merge conflict")
	resolve(t, "gate.yaml", func(int, int) []merge.Side { return []merge.Side{merge.Theirs} })
	expect(t, "verify gate.replay", finding, "`orange` was moved")
}

func TestWithoutTheDriverEveryResolutionByHandHasAWayOut(t *testing.T) {
	repository(t)
	diverge(t, acceptedEdit(t, blueAhead...),
		acceptedEdit(t, "size: [1, 6], move: [0, -6]", "size: [1, 5], move: [0, -5]"))
	mergeWithConflict(t)
	conflicted := read(t, "gate.replay")
	expect(t, "verify gate.replay", badInput, "git-setup", "git checkout --merge")

	resolve(t, "gate.replay", func(int, int) []merge.Side { return []merge.Side{merge.Ours, merge.Theirs} })
	expect(t, "verify gate.replay", badInput, "whole from one side")

	write(t, "gate.replay", conflicted)
	resolve(t, "gate.replay", func(int, int) []merge.Side { return []merge.Side{merge.Ours} })
	expect(t, "verify gate.replay", finding, "different saves", "accept the replay")
	expect(t, "accept gate.replay", allWell, "accepted")
	expect(t, "verify gate.replay", allWell)
	byHand := read(t, "gate.replay")

	expect(t, "git-setup", allWell)
	git(t, "checkout --merge gate.replay")
	if got := read(t, "gate.replay"); got != byHand {
		t.Errorf("got\n%swant\n%s", got, byHand)
	}
}

func TestWhatCannotBeMergedByContentIsMergedByLines(t *testing.T) {
	const other = "a: 1\n\nb: 2\n\nc: 3\n"
	for name, c := range map[string]struct{ path, text, program string }{
		"other YAML":    {"it's a %A.yml", other, ""},
		"broken level":  {"broken.yaml", other + "entities: [\n", ""},
		"broken replay": {"broken.replay", other, ""},
		"program gone":  {"level.yaml", other + "entities: []\n", "no such/retake-cli"},
	} {
		t.Run(name, func(t *testing.T) {
			repository(t)
			expect(t, "git-setup", allWell)
			if c.program != "" {
				_, _ = tryGit("config", "merge.retake.driver", driverLine(c.program))
			}
			write(t, c.path, c.text)
			diverge(t, func() { replaceIn(t, c.path, "a: 1", "a: 4") },
				func() { replaceIn(t, c.path, "a: 1", "a: 5", "c: 3", "c: 6") })
			mergeWithConflict(t)
			want := "<<<<<<< ours\na: 4\n=======\na: 5\n>>>>>>> theirs\n\nb: 2\n\nc: 6\n"
			if got := read(t, c.path); !strings.HasPrefix(got, want) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestGitSetupKeepsTheUsersAttributes(t *testing.T) {
	repository(t)
	write(t, ".gitattributes", "* text=auto\r\nlock.yaml merge=binary")
	write(t, "deep/file", "")
	t.Chdir("deep")
	expect(t, "git-setup", allWell, "commit ")
	if out := expect(t, "git-setup", allWell); strings.Contains(out, "commit ") {
		t.Errorf("a second run printed %q", out)
	}
	want := "*.replay merge=retake\r\n*.yaml merge=retake\r\n*.yml merge=retake\r\n* text=auto\r\nlock.yaml merge=binary"
	if got := read(t, "../.gitattributes"); got != want {
		t.Errorf("got %q", got)
	}
	write(t, "../.gitattributes", want+"\n*.replay binary\n")
	expect(t, "git-setup", finding, "but not *.replay")

	outside := t.TempDir()
	t.Chdir(outside)
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(outside))
	expect(t, "git-setup", badInput, "git rev-parse: ")
}

func TestGitBisectFindsTheEditThatLostTheGoal(t *testing.T) {
	repository(t)
	commit(t, "won")
	replaceIn(t, "gate.yaml", orangeAhead...)
	commit(t, "drifted")
	commit(t, "idle")
	write(t, "gate.yaml", read(t, "gate.yaml")+rt.Wall)
	commit(t, "walled")
	commit(t, "later")
	program, _ := os.Executable()
	for flag, want := range map[string]string{"--goal-only": "walled", "--tolerance=0": "drifted"} {
		git(t, "bisect start ours ours~4")
		out, err := tryGit("bisect", "run", program, "verify", "gate.replay", flag)
		if got := git(t, "log -1 --format=%s refs/bisect/bad"); err != nil || got != want+"\n" {
			t.Errorf("with %s: %v, got %s\n%s", flag, err, got, out)
		}
		git(t, "bisect reset")
	}
}
