package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"
)

// app is what FyneApp.toml says.
type app struct {
	Name, ID, Version, Icon string
	Build                   int
	GenericName, Comment    string
	Categories, Keywords    []string

	iconPNG   []byte
	templates *template.Template
}

// The standard library has no TOML, but each value in that file is also JSON.
var tomlPair = regexp.MustCompile(`(?m)^\s*(\w+)\s*=(.*)$`)

func readApp(root string) (a app, err error) {
	text, err := os.ReadFile(filepath.Join(root, "FyneApp.toml"))
	if err != nil {
		return a, err
	}
	for _, pair := range tomlPair.FindAllSubmatch(text, -1) {
		if err := json.Unmarshal(fmt.Appendf(nil, `{"%s": %s}`, pair[1], pair[2]), &a); err != nil {
			return a, fmt.Errorf("FyneApp.toml: write %s alone on one line, with double quotes: %w", pair[1], err)
		}
	}
	a.iconPNG, err = os.ReadFile(filepath.Join(root, a.Icon))
	if err != nil {
		return a, err
	}
	a.templates, err = template.ParseFS(os.DirFS(root), "assets/packaging/*.tmpl")
	return a, err
}

// NumericVersion is the four numbers that Windows wants.
func (a app) NumericVersion() string {
	return fmt.Sprintf("%s,%d", strings.ReplaceAll(a.Version, ".", ","), a.Build)
}

// fillTemplate returns a file made from one of the templates in assets/packaging.
func fillTemplate[T any](templates *template.Template, templateName, name string, values T) (file, error) {
	var text bytes.Buffer
	err := templates.ExecuteTemplate(&text, templateName+".tmpl", values)
	return file{name: name, data: text.Bytes()}, err
}
