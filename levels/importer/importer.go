// Package importer turns Tiled maps and LDtk projects into levels. It writes nothing.
package importer

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"retake/levels"
	"retake/levels/importer/draft"
	"retake/levels/importer/ldtk"
	"retake/levels/importer/tiled"
	"retake/levels/textfile"
	"retake/sim"
)

// Extensions end the names of the files that Import reads.
var Extensions = []string{".tmx", ".tmj", ".json", ".xml", ".ldtk"}

// Level is one imported level.
type Level struct {
	// Level is valid, though it may lack a goal or a spawn.
	Level *sim.Level
	// Data is the level as a file.
	Data []byte
	// FileName has no folder, is safe on every system, and is unique within the import.
	FileName string
	// Notes list what was left out, changed or guessed, one line each.
	Notes []string
}

// Import reads a map or a project. Its errors are *textfile.Error.
func Import(path string, mapping Mapping) ([]Level, error) {
	maps, err := read(path)
	if err != nil {
		return nil, err
	}
	imported, fileNames, rules := make([]Level, len(maps)), names{}, newRules(mapping)
	for i, m := range maps {
		level, notes, err := convert(m, rules)
		var data []byte
		if err == nil {
			data, err = levels.Encode(level, nil)
		}
		if err != nil {
			return nil, textfile.Position{File: path}.Errorf("level %q: %w", m.Name, err)
		}
		imported[i] = Level{level, data, fileNames.claim(fileStem(m)) + ".yaml", notes}
	}
	imported[0].Notes = append(imported[0].Notes, rules.unused()...)
	return imported, nil
}

func read(path string) ([]draft.Map, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".ldtk":
		return ldtk.Read(path)
	case ".tmx", ".tmj", ".json", ".xml":
		m, err := tiled.Read(path)
		return []draft.Map{m}, err
	case ".ldtkl":
		return nil, textfile.Position{
			File: path,
		}.Errorf(
			"this is one level of an LDtk project; import the project's .ldtk file",
		)
	}
	return nil, textfile.Position{File: path}.Errorf("not a Tiled map (.tmx, .tmj, .json) or an LDtk project (.ldtk)")
}

var (
	notInNames    = regexp.MustCompile(`[^\pL\pM\pN_-]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\pN|lpt\pN)$`)
)

// slug keeps letters and digits, few enough for a file's name or an id.
func slug(name string) string {
	return strings.Trim(fmt.Sprintf("%.50s", strings.Trim(notInNames.ReplaceAllString(name, "-"), "-")), "-")
}

func fileStem(m draft.Map) string {
	stem := slug(m.World + "-" + m.Name)
	if stem == "" || windowsDevice.MatchString(stem) {
		return strings.TrimSuffix("level-"+stem, "-")
	}
	return stem
}

// names hands out names that differ in more than letter case. It holds the last number that each was given.
type names map[string]int

func (n names) claim(name string) string {
	key := strings.ToLower(name)
	if n[key] == 0 {
		n[key] = 1
		return name
	}
	for {
		n[key]++
		if numbered := fmt.Sprintf("%s-%d", name, n[key]); n[strings.ToLower(numbered)] == 0 {
			return n.claim(numbered)
		}
	}
}
