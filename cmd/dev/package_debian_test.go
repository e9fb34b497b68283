package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/sim/simtest"
)

func TestTheMaintainerIsWhoeverBuilds(t *testing.T) {
	simtest.Tool(t, "git")
	const identity = "[user]\nname = From Git\nemail = git@example.com\n"
	for _, c := range []struct{ name, address, gitConfig, want string }{
		{"Zoë Given", "given@example.com", identity, "Zoë Given <given@example.com>"},
		{"", "Both <both@example.com>", identity, "Both <both@example.com>"},
		{"", "", identity, "From Git <git@example.com>"},
		{"", "", "", "set DEBEMAIL"},
		{"Given", "no address", identity, "set DEBEMAIL"},
		{"", "given@example.com", "", "set DEBFULLNAME"},
	} {
		folder := t.TempDir() // It is no clone.
		config := filepath.Join(folder, "gitconfig")
		if err := os.WriteFile(config, []byte(c.gitConfig), 0o644); err != nil {
			t.Fatal(err)
		}
		t.Setenv("GIT_CONFIG_GLOBAL", config)
		t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
		t.Setenv("DEBFULLNAME", c.name)
		t.Setenv("DEBEMAIL", c.address)
		got, err := debianMaintainer(folder)
		if got != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%+v: got %q and %v", c, got, err)
		}
	}
}
