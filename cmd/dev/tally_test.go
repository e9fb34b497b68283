package main

import (
	"strings"
	"testing"
)

func TestASkipIsNeverCountedAsAPass(t *testing.T) {
	const events = `
		{"Action": "output", "Package": "a", "Test": "TestLinks", "Output": "no links here\n"}
		{"Action": "skip", "Package": "a", "Test": "TestLinks"}
		{"Action": "pass", "Package": "a", "Test": "TestSave"}
		{"Action": "output", "Package": "a", "Output": "ok a\n"}
		{"Action": "pass", "Package": "a"}
		{"Action": "skip", "Package": "b", "Test": "TestGit/merge"}
		{"Action": "pass", "Package": "b", "Test": "TestGit"}
		{"Action": "pass", "Package": "b"}`
	var report strings.Builder
	err := new(tally).read(strings.NewReader(events), &report)
	if want := "no links here\na: 1 passed, 1 skipped\n"; report.String() != want {
		t.Errorf("the report is %q", report.String())
	}
	if err == nil || err.Error() != "no test of b ran" {
		t.Errorf("got %v", err)
	}
}

func TestATestThatNeverEndsIsShown(t *testing.T) {
	const events = `
		{"Action": "output", "Package": "a", "Test": "TestOpen", "Output": "fine\n"}
		{"Action": "pass", "Package": "a", "Test": "TestOpen"}
		{"Action": "output", "Package": "a", "Test": "TestSave", "Output": "panic: test timed out\n"}
		{"Action": "output", "Package": "a", "Output": "FAIL a\n"}
		{"Action": "fail", "Package": "a"}`
	var report strings.Builder
	err := new(tally).read(strings.NewReader(events), &report)
	if want := "panic: test timed out\nFAIL a\n"; err != nil || report.String() != want {
		t.Errorf("got %v, and the report is %q", err, report.String())
	}
}
