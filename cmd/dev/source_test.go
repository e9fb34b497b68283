package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"
)

// rule finds the places in a file that break a house rule.
type rule func(*ast.File) []ast.Node

func underAny(path string, roots []string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return under(path, root) })
}

// forbid checks a rule in every Go file of the module that is not exempt.
func forbid(t *testing.T, broken rule, complaint string, exempt func(name string) bool) {
	t.Helper()
	positions, checked := token.NewFileSet(), 0
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || exempt(name) {
			return err
		}
		file, err := parser.ParseFile(positions, "../../"+name, nil, 0)
		if err != nil {
			return err
		}
		checked++
		for _, node := range broken(file) {
			t.Errorf("%v %s", positions.Position(node.Pos()), complaint)
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}

// wantFound checks how often a rule is broken in each piece of code.
func wantFound(t *testing.T, broken rule, counts map[string]int) {
	t.Helper()
	for code, want := range counts {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func f() { "+code+" }", 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(broken(file)); got != want {
			t.Errorf("found %d in %s, want %d", got, code, want)
		}
	}
}
