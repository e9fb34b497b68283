// Package importer turns Tiled maps and LDtk projects into levels. Only Plan.Write and SaveMapping write files.
package importer

import (
	"image"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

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
	// Level is valid, though it may lack a goal or a spawn. Its art is named as in Images.
	Level  *sim.Level
	Images map[string]*image.RGBA
	// FileName has no folder, is safe on every system, and is unique within the import.
	FileName string
	// Notes list what was left out, changed or guessed, one line each.
	Notes []string

	// key tells which of a file's maps it is, and ids is by the key of the map's object.
	key string
	ids map[string]string
}

// Source is a map or a project that has been read. It is safe for concurrent use.
type Source struct {
	Path string
	maps []draft.Map
	// digests is by path, for the file and for each text file that it refers to.
	digests map[string]string

	galleryLock sync.Mutex
	gallery     gallery
}

// Result is a source under one mapping.
type Result struct {
	Levels []Level
	// Rows has the layers from the back to the front, and then the types.
	Rows []Row
}

// Read reads a map or a project. Its errors are *textfile.Error.
func Read(path string) (*Source, error) {
	files := &draft.Files{Digests: map[string]string{}}
	maps, err := read(files, path)
	if err != nil {
		return nil, err
	}
	empty := gallery{images: map[draft.Image]loadedImage{}}
	return &Source{Path: path, maps: maps, digests: files.Digests, gallery: empty}, nil
}

// Convert makes the levels as they would be in an empty folder. Its errors are *textfile.Error.
func (s *Source) Convert(mapping Mapping) (*Result, error) {
	result, fileNames, rules := &Result{}, s.fileNames(), newRules(mapping)
	for i, surveys := range rules.surveyAll(s.maps) {
		level, err := s.convert(i, surveys, rules, destination{})
		if err != nil {
			return nil, err
		}
		level.FileName = fileNames[i]
		result.Levels = append(result.Levels, level)
	}
	result.Levels[0].Notes = append(result.Levels[0].Notes, rules.unused()...)
	result.Rows = rules.sortedRows()
	return result, nil
}

func (s *Source) convert(i int, surveys []*survey, r *rules, to destination) (Level, error) {
	s.galleryLock.Lock()
	defer s.galleryLock.Unlock()
	level, err := convert(s.maps[i], surveys, r, &s.gallery, to)
	if err != nil {
		return level, textfile.Position{File: s.Path}.Errorf("level %q: %w", s.maps[i].Name, err)
	}
	return level, nil
}

func (s *Source) fileNames() (all []string) {
	taken := names{textfile.Stem(levels.ProjectFileName): 1, textfile.Stem(levels.MappingFileName): 1}
	for _, m := range s.maps {
		all = append(all, taken.claim(fileStem(m))+levels.Extensions[0])
	}
	return all
}

// ldtkMark tells an LDtk project from a Tiled map, since both can be named .json.
var ldtkMark = regexp.MustCompile(`"jsonVersion"\s*:`)

func read(files *draft.Files, path string) ([]draft.Map, error) {
	data, err := files.Text(textfile.Read, path)
	if err != nil {
		return nil, err
	}
	at := textfile.Position{File: path}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == ".ldtk", extension == ".json" && ldtkMark.Match(data):
		return ldtk.Read(files, path, data)
	case slices.Contains(Extensions, extension):
		m, err := tiled.Read(files, path, data)
		return []draft.Map{m}, err
	case extension == ".ldtkl":
		return nil, at.Errorf("this is one level of an LDtk project; import the project's .ldtk file")
	}
	return nil, at.Errorf("not a Tiled map (.tmx, .tmj, .json) or an LDtk project (.ldtk)")
}
