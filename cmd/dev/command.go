package main

import (
	"os"
	"os/exec"
	"strings"
)

// command runs in a folder, on this terminal.
func command(folder, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = folder, os.Stdin, os.Stdout, os.Stderr
	return cmd
}

// output runs a command, and returns what it printed.
func output(folder, name string, args ...string) (string, error) {
	cmd := command(folder, name, args...)
	cmd.Stdout = nil
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// withEnv adds NAME=VALUE settings to a command's environment.
func withEnv(cmd *exec.Cmd, settings ...string) *exec.Cmd {
	cmd.Env = append(cmd.Environ(), settings...)
	return cmd
}
