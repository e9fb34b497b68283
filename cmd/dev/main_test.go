package main

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
)

func TestOnlyAToolsOwnFailureGoesUnexplained(t *testing.T) {
	failed := exec.Command("go", "no-such-command").Run()
	var said strings.Builder
	if status := explain(failed, &said); status != 2 || said.Len() > 0 {
		t.Errorf("a tool's failure has status %d, and says %q", status, &said)
	}
	joined := errors.Join(failed, errors.New("the disk is full"))
	if status := explain(joined, &said); status != 1 || !strings.Contains(said.String(), "the disk is full") {
		t.Errorf("a joined error has status %d, and says %q", status, &said)
	}
}
