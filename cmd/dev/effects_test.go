package main

import (
	"go/ast"
	"go/token"
	"testing"
)

// hiddenSideEffects finds each `if` and `switch` that starts by doing more than declare variables.
func hiddenSideEffects(file *ast.File) (found []ast.Node) {
	for node := range ast.Preorder(file) {
		var start ast.Stmt
		switch n := node.(type) {
		case *ast.IfStmt:
			start = n.Init
		case *ast.SwitchStmt:
			start = n.Init
		case *ast.TypeSwitchStmt:
			start = n.Init
		}
		if start != nil && !onlyDeclares(start) {
			found = append(found, start)
		}
	}
	return found
}

func onlyDeclares(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	if !ok || assignment.Tok != token.DEFINE {
		return false
	}
	for _, value := range assignment.Rhs {
		if unary, ok := value.(*ast.UnaryExpr); ok && unary.Op == token.ARROW {
			return false
		}
	}
	return true
}

func TestASideEffectHasItsOwnLine(t *testing.T) {
	forbid(t, hiddenSideEffects, "hides a side effect; give it its own line", func(string) bool { return false })
}

func TestEveryHiddenSideEffectIsSeen(t *testing.T) {
	wantFound(t, hiddenSideEffects, map[string]int{
		`if close(done); ok {}`:                 1,
		`if n++; n > 1 {} else if n -= 2; a {}`: 2,
		`if err = f(); err != nil {}`:           1,
		`if c <- 1; ok {}`:                      1,
		`if <-c; ok {}`:                         1,
		`if v, ok := <-c; ok {}`:                1,
		`switch f(); {}`:                        1,
		`switch x = f(); x.(type) {}`:           1,
		`if err := f(); err != nil {}`:          0,
		`switch v := f(); v {}`:                 0,
	})
}
