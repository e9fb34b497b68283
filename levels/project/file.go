package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels"
	"retake/levels/textfile"
	"retake/levels/yamldoc"
)

const (
	// FormatVersion is the newest project format.
	FormatVersion = 1
	// MaxFileBytes is the limit of a project's file.
	MaxFileBytes = levels.MaxFileBytes
	// MaxLevels is the limit of its list of levels.
	MaxLevels = 10_000
)

// source is the text that a project was read from.
type source struct {
	data []byte
	read *Project
	// places parallels the Levels of read.
	places []textfile.Position
}

var (
	keys        = []string{"version", "name", "tuning", "look", "levels", "kinds", "materials"}
	projectMark = regexp.MustCompile(`(?im)(^|[{,])\s*["']?(` + strings.Join(keys, "|") + `)["']?\s*:`)
)

// Load reads a project's file. Its errors are *textfile.Error. The file is found rather than
// named, and a link can make it any other, so they quote nothing from one that is no project.
func Load(path string) (*Project, error) {
	data, err := textfile.ReadReferenced(path, "a project file", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	p, err := Parse(path, data)
	if err != nil && textfile.IsLink(path) && !textfile.HeadMatches(data, projectMark) {
		return nil, textfile.Position{File: path}.Errorf("this is not a project: it has none of a project's keys")
	}
	return p, err
}

// Parse reads a project from its file's bytes, which may be none.
func Parse(path string, data []byte) (*Project, error) {
	p, s := New("", ""), &source{data: data}
	p.Path = path
	d, err := yamldoc.Parse(textfile.Position{File: path}, data)
	switch {
	case errors.Is(err, yamldoc.ErrEmpty):
	case err != nil:
		return nil, err
	case !yamldoc.IsNull(d.Root):
		p, s.places, err = read(d, p)
		if err != nil {
			return nil, err
		}
	}
	p.source, s.read = s, p
	return p, nil
}

func read(d *yamldoc.Document, empty *Project) (p *Project, places []textfile.Position, err error) {
	top, err := levels.Top(d, "a project", keys, FormatVersion)
	if err != nil {
		return nil, nil, err
	}
	definitions, err := levels.ReadDefinitions(d, top)
	if err != nil {
		return nil, nil, err
	}
	p = empty.defining(definitions)
	if n := top.Get("name"); n != nil {
		p.Name, err = d.String(n, "name")
	}
	if n := top.Get("levels"); n != nil && err == nil {
		p.Levels, places, err = readLevels(d, n)
	}
	return p, places, err
}

func readLevels(d *yamldoc.Document, n *yaml.Node) (paths []string, places []textfile.Position, err error) {
	items, err := d.List(n, "levels")
	if err != nil {
		return nil, nil, err
	}
	if len(items) > MaxLevels {
		return nil, nil, d.At(items[MaxLevels]).Errorf("more than the limit of 10,000 levels")
	}
	firstLine := map[string]int{}
	for _, item := range slices.DeleteFunc(items, yamldoc.IsNull) {
		stated, err := d.String(item, "a level")
		if err != nil {
			return nil, nil, err
		}
		path, err := textfile.InnerPath(stated)
		if err != nil {
			return nil, nil, d.At(item).Errorf("a level %w", err)
		}
		if line, listed := firstLine[path]; listed {
			return nil, nil, d.At(item).Errorf("%q is listed twice, first on line %d", path, line)
		}
		firstLine[path], paths, places = item.Line, append(paths, path), append(places, d.At(item))
	}
	return paths, places, nil
}

// WithTextOf returns the project, to be saved as a change to another's text, whose comments it so keeps.
func (p *Project) WithTextOf(other *Project) *Project {
	changed := *p
	changed.source = other.source
	return &changed
}

// Encode returns the bytes to save, with all that can be kept of the text that
// the project was read from. It refuses a project that Load would not read again.
func (p *Project) Encode() ([]byte, error) {
	if p.source != nil && p.Equal(p.source.read) {
		return p.source.data, nil
	}
	data := p.patched()
	if data == nil {
		data = append(p.openingComments(), levels.FormatSettings(p.settings(yamldoc.QuoteProse))...)
		data = append(data, strings.TrimSuffix(levels.FormatMaterials(p.definitions), "\n")...)
	}
	_, err := Parse(p.Path, data)
	if len(data) > MaxFileBytes {
		err = errors.New("it would be larger than the limit of 16 MB")
	}
	if err != nil {
		return nil, fmt.Errorf("the project could not be opened again, so it is not saved: %w", textfile.Cause(err))
	}
	return data, nil
}

func (p *Project) patched() []byte {
	if p.source == nil {
		return nil
	}
	change := func(r levels.Rewriter) {
		r.Update(p.source.read.settings(r.Quote), p.settings(r.Quote))
		r.Materials(p.source.read.shared.Materials, p.shared.Materials)
	}
	return levels.Rewrite(p.source.data, change, func(text []byte) bool {
		again, err := Parse(p.Path, text)
		return err == nil && again.Equal(p)
	})
}

// openingComments are all that a file with no keys has.
func (p *Project) openingComments() (comments []byte) {
	text, _ := textfile.Decode(p.Path, cmp.Or(p.source, &source{}).data) // It has been read before.
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && line[0] != '#' {
			break
		}
		comments = append(append(comments, line...), '\n')
	}
	return comments
}

func (p *Project) settings(quote func(string) string) []levels.Setting {
	settings := []levels.Setting{{Key: "version", Text: strconv.Itoa(FormatVersion)}}
	if p.Name != "" {
		settings = append(settings, levels.Setting{Key: "name", Text: quote(p.Name)})
	}
	settings = append(settings, levels.TuningSettings(p.definitions)...)
	if look := p.shared.Look; look != "" {
		settings = append(settings, levels.Setting{Key: "look", Text: look})
	}
	if len(p.Levels) > 0 {
		settings = append(settings, levels.Setting{Key: "levels", Items: p.Levels})
	}
	return append(settings, levels.KindsSettings(p.Kinds())...)
}
