package main

import (
	"go/ast"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"retake/sim"
)

// mayNameKinds are the rules, the table of art, and the scenes of the benchmark and the icon.
var mayNameKinds = []string{"sim", "assets/art/kinds.go", "cmd/dev/bench", "cmd/dev/icon"}

// kindsNamedIn finds a kind's variable, a kind or property that is looked up by a fixed name,
// and a Name that is compared with a kind's.
func kindsNamedIn(file *ast.File) (found []ast.Node) {
	isKindsName := func(e ast.Expr) bool {
		name, isText := textOf(e)
		return isText && sim.BuiltIn.Named(name) != nil
	}
	for node := range ast.Preorder(file) {
		names := false
		switch n := node.(type) {
		case *ast.SelectorExpr:
			pkg, isName := n.X.(*ast.Ident)
			names = isName && pkg.Name == "sim" && sim.BuiltIn.Named(n.Sel.Name) != nil
		case *ast.CallExpr:
			if len(n.Args) == 1 && (selects(n.Fun, "Prop") || selects(n.Fun, "Named")) {
				_, names = textOf(n.Args[0])
			}
		case *ast.BinaryExpr:
			names = selects(n.X, "Name") && isKindsName(n.Y) || selects(n.Y, "Name") && isKindsName(n.X)
		case *ast.SwitchStmt:
			names = selects(n.Tag, "Name") && slices.ContainsFunc(n.Body.List, func(clause ast.Stmt) bool {
				return slices.ContainsFunc(clause.(*ast.CaseClause).List, isKindsName)
			})
		}
		if names {
			found = append(found, node)
		}
	}
	return found
}

func selects(e ast.Expr, name string) bool {
	selector, ok := e.(*ast.SelectorExpr)
	return ok && selector.Sel.Name == name
}

func textOf(e ast.Expr) (text string, isText bool) {
	literal, ok := e.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

func TestOnlyTheRulesAndTheArtNameAKind(t *testing.T) {
	forbid(t, kindsNamedIn, "names a kind or its property; ask for a trait", func(name string) bool {
		isTest := strings.HasSuffix(name, "_test.go") || strings.HasSuffix(path.Dir(name), "test")
		return isTest || underAny(name, mayNameKinds)
	})
}

func TestEveryWayOfNamingAKindIsSeen(t *testing.T) {
	wantFound(t, kindsNamedIn, map[string]int{
		`_ = e.Kind == sim.Crate`:                1,
		`_ = e.Kind.Name != "crate"`:             1,
		`switch k.Name { case "x", "crate": }`:   1,
		`e.Get(e.Kind.Prop("hold"))`:             1,
		`level.Kinds.Named("crate")`:             1,
		`e.Kind.Has(sim.Pushable); k.Prop(name)`: 0,
	})
}
