package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/replay"
)

const driverName = "retake"

var mergedExtensions = append([]string{replay.Extension}, levels.Extensions...)

func gitSetupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "git-setup",
		Short: "Have Git merge levels, projects and replays with retake-cli in this repository",
		Args:  exactly(0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return gitSetup(cmd) },
	}
}

func gitSetup(cmd *cobra.Command) error {
	ctx := cmd.Context()
	root, err := askGit(ctx, "rev-parse", "--show-toplevel")
	if err != nil {
		return err
	}
	program, err := ownProgram()
	if err != nil {
		return err
	}
	attributes := filepath.Join(root, ".gitattributes")
	added, err := addAttributes(attributes)
	if err != nil {
		return err
	}
	if _, err := askGit(ctx, "config", "--local", "merge."+driverName+".driver", driverLine(program)); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "this clone now merges levels, projects and replays with %s\n", program)
	if added {
		fmt.Fprintf(cmd.OutOrStdout(), "commit %s, and run git-setup once in each other clone\n", attributes)
	}
	for _, extension := range mergedExtensions {
		answer, err := askGit(ctx, "check-attr", "merge", "--", "any"+extension)
		if err != nil {
			return err
		}
		if !strings.HasSuffix(answer, ": "+driverName) {
			fmt.Fprintf(cmd.OutOrStdout(), "but not *%s: another of Git's attributes overrides it (%s)\n", extension, answer)
			return errFinding
		}
	}
	return nil
}

func askGit(ctx context.Context, args ...string) (string, error) {
	out, err := exec.CommandContext(ctx, "git", args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("git %s: %s", args[0], strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.TrimRight(string(out), "\r\n"), err
}

// ownProgram prefers the path that PATH gives, which outlasts an update where that is a link.
func ownProgram() (string, error) {
	program, err := os.Executable()
	if found, notFound := exec.LookPath("retake-cli"); notFound == nil && textfile.SamePath(found, program) {
		program = found
	}
	return filepath.ToSlash(program), err
}

// driverLine is for the shell that Git has on every system. Git quotes what it fills in.
// A driver that has gone would leave ours in place with nothing marked, so then it merges by lines.
func driverLine(program string) string {
	quoted := "'" + strings.NewReplacer("'", `'\''`, "%", "%%").Replace(program) + "'"
	return "if test -x " + quoted + "; then " + quoted + " merge --path=%P %O %A %B; else " +
		"echo retake-cli has moved: run its git-setup again >&2; git merge-file -L ours -L base -L theirs %A %O %B; fi"
}

// addAttributes puts its lines first, so that the user's own rules still count.
func addAttributes(path string) (added bool, err error) {
	data, err := textfile.Read(path, "a file of attributes", textfile.Megabyte)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	// Git allows a byte order mark only at the start, and needs none.
	text, lineEnd := strings.TrimPrefix(string(data), "\uFEFF"), textfile.LineEnd(data)
	var lines strings.Builder
	for _, extension := range mergedExtensions {
		if !slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
			words := strings.Fields(line)
			return slices.Index(words, "*"+extension) == 0 && slices.Contains(words, "merge="+driverName)
		}) {
			lines.WriteString("*" + extension + " merge=" + driverName + lineEnd)
		}
	}
	if lines.Len() == 0 {
		return false, nil
	}
	return true, textfile.Write(textfile.Content{Path: path, Data: []byte(lines.String() + text)})
}
