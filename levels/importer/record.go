package importer

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"retake/levels/importer/draft"
	"retake/levels/textfile"
)

const (
	// folderSuffix ends the name of the folder beside a level that holds its art and its record.
	folderSuffix  = ".import"
	recordName    = "record.json"
	recordVersion = 1
)

// Options are what a command line adds to the mapping beside the map.
type Options struct {
	// MappingFile, if set, is read instead.
	MappingFile string `json:"mapping_file,omitempty"`
	// Overrides count over the file.
	Overrides Mapping `json:"overrides,omitzero"`
}

func (o Options) mapping(mapPath string) (mapping Mapping, err error) {
	if o.MappingFile != "" {
		mapping, err = LoadMapping(o.MappingFile)
	} else {
		mapping, err = MappingBeside(mapPath)
	}
	return mapping.overridden(o.Overrides), err
}

// Record is what an import leaves for the next one. Its paths start at its own folder.
type Record struct {
	Version int    `json:"version"`
	Map     string `json:"map"`
	// Key tells the level from the others of an LDtk project.
	Key string `json:"key,omitempty"`
	Options
	// Sources and Images hold digests: of the map's files by path, and of the images that were written by name.
	Sources map[string]string `json:"sources"`
	Images  map[string]string `json:"images"`
	Notes   []string          `json:"notes"`
	// IDs is by the key of the map's object.
	IDs map[string]string `json:"ids"`
	// Level is the lines of the level that the map gave. What differs from it has been changed in Retake.
	Level []string `json:"level"`

	path string
}

// RecordPath is where a level has its record, if it was imported.
func RecordPath(levelPath string) string {
	return filepath.Join(strings.TrimSuffix(levelPath, filepath.Ext(levelPath))+folderSuffix, recordName)
}

// RecordOf is nil for a level that was not imported.
func RecordOf(levelPath string) (*Record, error) {
	r := &Record{path: RecordPath(levelPath)}
	text, err := textfile.ReadReferenced(r.path, "the record of an import", draft.MaxFileBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		err = draft.DecodeJSON(r.path, text, r)
	}
	if err == nil && r.Version != recordVersion {
		err = textfile.Position{File: r.path}.Errorf("this program reads only version %d of this file", recordVersion)
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// MapPath is the map that the level came from.
func (r *Record) MapPath() string { return textfile.Referenced(r.path, r.Map) }

// SourcePaths lists the map, and the tilesets, templates and level files that it used.
func (r *Record) SourcePaths() (paths []string) {
	for _, stated := range slices.Sorted(maps.Keys(r.Sources)) {
		paths = append(paths, textfile.Referenced(r.path, stated))
	}
	return paths
}

// Changes is empty while the sources are as they were imported, or are gone. It differs with each change of them.
func (r *Record) Changes() (changes string) {
	for _, stated := range slices.Sorted(maps.Keys(r.Sources)) {
		now := digestOfFile(textfile.Referenced(r.path, stated), draft.TextDigest)
		if now != "" && now != r.Sources[stated] {
			changes += now
		}
	}
	return changes
}

// digestOfFile is empty for a file that cannot be read.
func digestOfFile(path string, digest func([]byte) string) string {
	data, err := textfile.ReadReferenced(path, "a file", draft.MaxFileBytes)
	if err != nil {
		return ""
	}
	return digest(data)
}

// owns reports whether an image in the record's folder is still as an import wrote it.
func (r *Record) owns(name string) bool {
	return r.Images[name] != "" && filepath.Base(name) == name &&
		r.Images[name] == digestOfFile(filepath.Join(filepath.Dir(r.path), name), draft.Digest)
}

// stated is how the record names another file.
func (r *Record) stated(path string) string {
	if path == "" {
		return ""
	}
	return relativePath(filepath.Dir(r.path), path)
}

// relativePath has forward slashes. It is absolute where the two are on different drives.
func relativePath(folder, path string) string {
	path, _ = filepath.Abs(path) // Where that fails, so does reading or writing it.
	folder, _ = filepath.Abs(folder)
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

func (r *Record) content() (textfile.Content, error) {
	data, err := json.MarshalIndent(r, "", " ")
	return textfile.Content{Path: r.path, Data: append(data, '\n')}, err
}

// MovedTo is the record's file for its level under another path. The art stays where the level names it.
func (r *Record) MovedTo(levelPath string) (textfile.Content, error) {
	moved := *r
	moved.path, moved.Sources = RecordPath(levelPath), map[string]string{}
	restated := func(stated string) string { return moved.stated(textfile.Referenced(r.path, stated)) }
	moved.Map = restated(r.Map)
	if r.MappingFile != "" {
		moved.MappingFile = restated(r.MappingFile)
	}
	for stated, digest := range r.Sources {
		moved.Sources[restated(stated)] = digest
	}
	return moved.content()
}
