package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const linter = "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0"

// browser is the environment that builds the web player.
var browser = []string{"GOOS=js", "GOARCH=wasm"}

// lint checks the web player apart, since it builds only for the browser.
func lint(root string) error {
	say("gofmt, go vet and golangci-lint")
	unformatted, err := output(root, "gofmt", "-l", ".")
	if err != nil {
		return err
	}
	if unformatted != "" {
		return fmt.Errorf("not formatted:\n%s", unformatted)
	}
	folder, err := os.MkdirTemp("", "retake-lint-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	installed := filepath.Join(folder, "golangci-lint")
	for _, step := range []*exec.Cmd{
		command(root, "go", "vet", "./..."),
		withEnv(command(root, "go", "vet", "./cmd/player"), browser...),
		withEnv(command(root, "go", "install", linter), "GOBIN="+folder),
		command(root, installed, "run", "./..."),
		withEnv(command(root, installed, "run", "./cmd/player"), browser...),
	} {
		if err := step.Run(); err != nil {
			return err
		}
	}
	return nil
}
