package main

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// notInAnchor is what GitHub drops from a heading to make its anchor.
var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

// readPage returns where a page's links and images lead, and the anchors of its headings.
func readPage(t *testing.T, files fs.FS, name string) (links, anchors []string) {
	t.Helper()
	source, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	page := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(page, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			links = append(links, string(node.Destination))
		case *ast.Image:
			links = append(links, string(node.Destination))
		case *ast.Heading:
			title := notInAnchor.ReplaceAllString(string(node.Lines().Value(source)), "")
			anchors = append(anchors, strings.ToLower(strings.ReplaceAll(title, " ", "-")))
		}
		return ast.WalkContinue, nil
	})
	return links, anchors
}

// linkFaults lists the manual's links that lead nowhere, and its files that no other page links to.
func linkFaults(t *testing.T, files fs.FS) (faults []string) {
	t.Helper()
	pages, _ := fs.Glob(files, "docs/*.md")
	images, _ := fs.Glob(files, "docs/images/*")
	linked := map[string]bool{"docs/images/README.md": true}
	for _, page := range append(pages, "README.md") {
		links, _ := readPage(t, files, page)
		for _, link := range links {
			address, err := url.Parse(link)
			if err != nil {
				t.Fatalf("%s: %v", page, err)
			}
			if address.IsAbs() {
				continue
			}
			target := page
			if address.Path != "" {
				target = path.Join(path.Dir(page), address.Path)
			}
			linked[target] = linked[target] || target != page
			if _, err := fs.Stat(files, target); err != nil {
				faults = append(faults, page+": no file for "+link)
			} else if address.Fragment != "" {
				if _, anchors := readPage(t, files, target); !slices.Contains(anchors, address.Fragment) {
					faults = append(faults, page+": no heading for "+link)
				}
			}
		}
	}
	for _, name := range append(pages, images...) {
		if !linked[name] {
			faults = append(faults, name+": nothing links to it")
		}
	}
	return faults
}

func TestTheManualsLinksResolve(t *testing.T) {
	for _, fault := range linkFaults(t, os.DirFS("../..")) {
		t.Error(fault)
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	got := linkFaults(t, fstest.MapFS{
		"README.md":         {Data: []byte("[a](docs/a.md#2-c-löve) [b](docs/a.md#b) ![c](c.png) `[d](d.md)`")},
		"docs/a.md":         {Data: []byte("## 2. C#: `LÖVE`\n\n```\n# b\n```\n")},
		"docs/images/e.png": {},
	})
	want := []string{
		"README.md: no heading for docs/a.md#b", "README.md: no file for c.png", "docs/images/e.png: nothing links to it",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
