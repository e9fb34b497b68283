package importer

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retake/assets/images"
	"retake/levels"
	"retake/levels/importer/draft"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/parallel"
)

// Plan is an import that is ready to be written.
type Plan struct {
	Levels []Planned

	files []textfile.Content
	// stale are images of an earlier import that nothing shows any more.
	stale []string
}

// Planned is one level of a plan.
type Planned struct {
	Path string
	// NewNotes are those that the last import did not have.
	Notes, NewNotes []string
	// Replaces is set where a file that did not come from this map would be lost.
	Replaces bool
}

// destination is where one level goes. Its zero value is nowhere, for a preview.
type destination struct {
	path string
	// artFolder is as levels name it, and ends in a slash.
	artFolder string
	// earlier is nil unless this map has been imported here.
	earlier *Record
	// file is nil unless the level of that import is still there.
	file *levels.File
	// base is what the map gave last time, and ours is the level now.
	base, ours *sim.Level
	// ids is by the key of the map's object.
	ids map[string]string
}

// PlanImport prepares to write a map's levels into a folder. Those that came from it before are updated.
func PlanImport(mapPath, folder string, options Options) (*Plan, error) {
	source, err := Read(mapPath)
	if err != nil {
		return nil, err
	}
	known, paths := source.importedIn(folder), map[int]string{}
	for i, name := range source.fileNames() {
		paths[i] = cmp.Or(known[source.maps[i].Key], filepath.Join(folder, name))
	}
	return source.plan(paths, options)
}

// PlanAgain prepares to update one level from its map, with the options that it was imported with.
func PlanAgain(levelPath string) (*Plan, error) {
	record, err := RecordOf(levelPath)
	if record == nil {
		return nil, cmp.Or(err, textfile.Position{File: levelPath}.Errorf("this level was not imported"))
	}
	source, err := Read(record.MapPath())
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(source.maps, func(m draft.Map) bool { return m.Key == record.Key })
	if i < 0 {
		return nil, textfile.Position{File: source.Path}.Errorf("%s is no longer in it", textfile.Stem(levelPath))
	}
	options := record.Options
	if options.MappingFile != "" {
		options.MappingFile = textfile.Referenced(record.path, options.MappingFile)
	}
	return source.plan(map[int]string{i: levelPath}, options)
}

// importedIn finds, by key, the levels in a folder that came from the source, even under another name.
func (s *Source) importedIn(folder string) map[string]string {
	paths := map[string]string{}
	entries, _ := os.ReadDir(folder) // A folder that is not there yet has none.
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if !levels.IsLevelPath(path) {
			continue
		}
		if record, _ := RecordOf(path); record != nil && textfile.SamePath(record.MapPath(), s.Path) {
			paths[record.Key] = path
		}
	}
	return paths
}

// plan takes the paths of levels by the index of their map.
func (s *Source) plan(paths map[int]string, options Options) (*Plan, error) {
	mapping, err := options.mapping(s.Path)
	if err != nil {
		return nil, err
	}
	plan, rules := &Plan{}, newRules(mapping)
	surveys := rules.surveyAll(s.maps)
	for _, i := range slices.Sorted(maps.Keys(paths)) {
		if slices.ContainsFunc(plan.Levels, func(p Planned) bool { return strings.EqualFold(p.Path, paths[i]) }) {
			return nil, textfile.Position{File: paths[i]}.Errorf("another level of the project was imported under this name")
		}
		to, err := s.destinationAt(paths[i], s.maps[i].Key)
		if err != nil {
			return nil, err
		}
		level, err := s.convert(i, surveys[i], rules, to)
		if err == nil {
			err = plan.add(s, level, to, options)
		}
		if err != nil {
			return nil, err
		}
	}
	plan.Levels[0].Notes = append(plan.Levels[0].Notes, rules.unused()...)
	return plan, nil
}

func (s *Source) destinationAt(path, key string) (to destination, err error) {
	blank, err := project.Loader{}.Parse(path, []byte("size: [1, 1]")) // It has what the project gives a level.
	if err != nil {
		return to, err
	}
	to = destination{path: path, base: emptyLevel(), ours: blank.Level}
	to.artFolder = relativePath(levels.ArtFolder(path), filepath.Dir(RecordPath(path))) + "/"
	to.earlier, err = RecordOf(path)
	_, missing := os.Lstat(path)
	if to.earlier == nil || missing != nil || to.earlier.Key != key || !textfile.SamePath(to.earlier.MapPath(), s.Path) {
		return to, err
	}
	loaded, err := project.Loader{}.Load(path)
	if err != nil {
		return to, err
	}
	base, err := levels.Parse(textfile.Position{}, []byte(strings.Join(to.earlier.Level, "\n")))
	if err != nil {
		return to, textfile.Position{File: to.earlier.path}.Errorf("its level is damaged: %w", textfile.Cause(err))
	}
	to.file, to.base, to.ours, to.ids = loaded.File, base.Level, loaded.Level, to.earlier.IDs
	to.followRenames()
	return to, nil
}

func emptyLevel() *sim.Level { return &sim.Level{Tuning: sim.DefaultTuning(), Kinds: kinds} }

// imageName passes over the names of files that no import wrote, or that have been painted over since.
func (to destination) imageName(taken names, stem string) string {
	for {
		name := taken.claim(stem) + ".png"
		if to.path == "" {
			return name
		}
		_, missing := os.Lstat(filepath.Join(filepath.Dir(RecordPath(to.path)), name))
		if missing != nil || to.earlier != nil && to.earlier.owns(name) {
			return to.artFolder + name
		}
	}
}

func (p *Plan) add(s *Source, level Level, to destination, options Options) error {
	merged, notes := merged(to.base, to.ours, level.Level)
	data, err := levels.Encode(merged, to.file)
	if err != nil {
		return textfile.Position{File: to.path}.Errorf("%w", err)
	}
	record := &Record{
		Version: recordVersion, Key: level.key, Options: options, IDs: level.ids, path: RecordPath(to.path),
		Sources: map[string]string{}, Images: map[string]string{}, Notes: slices.Concat(level.Notes, notes),
		Level: strings.Split(string(levels.Format(level.Level)), "\n"),
	}
	record.Map, record.MappingFile = record.stated(s.Path), record.stated(options.MappingFile)
	for path, digest := range s.digests {
		record.Sources[record.stated(path)] = digest
	}
	folder := filepath.Dir(record.path)
	stated := slices.Sorted(maps.Keys(level.Images))
	encoded, errs := make([][]byte, len(stated)), make([]error, len(stated))
	parallel.Each(len(stated), func(i int) { encoded[i], errs[i] = images.Encode(level.Images[stated[i]]) })
	if err := errors.Join(errs...); err != nil {
		return err
	}
	for i, file := range encoded {
		name := strings.TrimPrefix(stated[i], to.artFolder)
		record.Images[name] = draft.Digest(file)
		p.files = append(p.files, textfile.Content{Path: filepath.Join(folder, name), Data: file})
	}
	if to.earlier != nil {
		for name := range to.earlier.Images {
			if record.Images[name] == "" && to.earlier.owns(name) && !bytes.Contains(data, []byte(name)) {
				p.stale = append(p.stale, filepath.Join(folder, name))
			}
		}
	}
	recorded, err := record.content()
	p.files = append(p.files, recorded, textfile.Content{Path: to.path, Data: data})
	_, missing := os.Lstat(to.path)
	planned := Planned{Path: to.path, Notes: record.Notes, Replaces: missing == nil && to.file == nil}
	planned.NewNotes = slices.DeleteFunc(slices.Clone(planned.Notes), func(note string) bool {
		return to.file != nil && slices.Contains(to.earlier.Notes, note)
	})
	p.Levels = append(p.Levels, planned)
	return err
}

// Write writes all of the plan's files, or none.
func (p *Plan) Write() error {
	for _, file := range p.files {
		if err := textfile.MakeFolderFor(file.Path); err != nil {
			return err
		}
	}
	if err := textfile.Write(p.files...); err != nil {
		return err
	}
	for _, path := range p.stale {
		_ = os.Remove(path) // One that stays does no harm.
	}
	return nil
}
