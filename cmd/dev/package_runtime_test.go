package main

import (
	"slices"
	"testing"
)

func TestTheRuntimeComesWithAllThatItsExamplesNeed(t *testing.T) {
	files := must(runtimeSources("../..", "runtime"))
	for _, name := range []string{
		"retake.h", "first_echo.c", "Retake.cs", "FirstEcho.cs", "retake.lua", "main.lua", "conf.lua",
		"levels/01-first-echo.yaml", "levels/retake-project.yaml",
	} {
		if !slices.ContainsFunc(files, func(f file) bool { return f.name == "runtime/"+name && len(f.data) > 0 }) {
			t.Errorf("it lacks %s", name)
		}
	}
}
