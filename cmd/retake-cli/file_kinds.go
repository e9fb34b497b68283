package main

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
	"retake/levels/tiledmap"
	"retake/timeline/replay"
)

// fileKind is what a command writes. It replaces only a file of the same kind.
type fileKind struct {
	name       string
	extensions []string
	// anyName lets a new file have any extension.
	anyName bool
	// holds knows a file of the kind by its start. It is nil for a replay, which must be read whole.
	holds func(head []byte) bool
}

var (
	replayKind  = fileKind{"a replay", []string{replay.Extension}, true, nil}
	levelKind   = fileKind{"a level", levels.Extensions, false, isLevel}
	pictureKind = fileKind{"a picture", []string{".png", ".gif"}, false, starting(`.PNG|GIF8`)}
	pageKind    = fileKind{"an HTML page", []string{".html", ".htm"}, false, starting(`(?i)\s*<(!doctype )?html`)}
	profileKind = fileKind{"a profile", []string{".pprof", ".prof"}, false, starting(`\x1f`)}
	junitKind   = fileKind{"a JUnit report", []string{".xml"}, true, starting(`\s*(<\?.*?\?>\s*)?<testsuite`)}
	schemaKind  = fileKind{
		"a JSON Schema", []string{".json"}, false, starting(`\s*{\s*"\$schema":\s*"https?://json-schema`),
	}
	mapKind    = fileKind{"a map as Retake exported it", tiledmap.Extensions, false, tiledmap.Resembles}
	exportKind = fileKind{"an export", []string{".json", ".csv"}, false, starting(
		`tick,body,|{\s*"tick_rate":|{\s*"version": \d+,\s*"name": ".*",\s*"hint": ".*",\s*"size":`)}
)

func starting(pattern string) func([]byte) bool {
	mark := regexp.MustCompile(`\A(?:` + pattern + `)`)
	return func(head []byte) bool { return textfile.HeadMatches(head, mark) }
}

var isJSONOrXML = starting(`\s*[{[<]`)

func isLevel(head []byte) bool { return levels.Resembles(head) && !replay.Resembles(head) }

// checkReplaceable goes by what a file holds. Where that tells nothing, it goes by its name, behind any link.
func (k fileKind) checkReplaceable(path string) error {
	at := textfile.Position{File: path}
	if k.holds == nil {
		switch _, err := replay.LoadReferenced(path); {
		case errors.Is(err, replay.ErrOtherFile):
			return at.Errorf("this is not a replay, and would be overwritten")
		case err != nil:
			return at.Errorf("this replay cannot be read, and would be overwritten: %w", textfile.Cause(err))
		}
		return nil
	}
	target, err := filepath.EvalSymlinks(path)
	var head []byte
	if err == nil {
		head, err = textfile.ReadHead(target)
	}
	switch {
	case err != nil:
		return textfile.FileError(path, err)
	case k.holds(head):
		return nil
	case !slices.Contains(k.extensions, extensionOf(target)):
		return at.Errorf("this is neither %s nor a file whose real name ends in %s, and would be overwritten",
			k.name, strings.Join(k.extensions, " or "))
	case isJSONOrXML(head) || levels.Resembles(head) || replay.Resembles(head):
		return at.Errorf("this is not %s, and would be overwritten", k.name)
	}
	return nil
}
