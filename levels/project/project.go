// Package project reads, edits and writes the file that levels share, and loads a level together with it.
package project

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
)

// FileName is the name of a project's file. It applies to the levels in and below its folder.
const FileName = levels.ProjectFileName

// Project is one version of a project's file. It never changes: an edit makes a copy.
// Where a method says so, nil stands for no project.
type Project struct {
	Path string
	Name string
	// Levels is the order of play, as paths from the project's folder with forward slashes. See LevelPaths.
	Levels []string

	// definitions holds the tuning, kinds and materials, as a level with no entities does.
	definitions *sim.Level
	shared      *sim.Shared
	// source is nil for a project that was not read.
	source *source
}

// New returns a project that states nothing but its name, to be saved in a folder.
func New(folder, name string) *Project {
	p := &Project{Path: filepath.Join(folder, FileName), Name: name}
	return p.defining(&sim.Level{Tuning: sim.DefaultTuning()})
}

func (p *Project) defining(definitions *sim.Level) *Project {
	changed := *p
	changed.definitions = definitions
	changed.shared = &sim.Shared{
		Tuning: definitions.Tuning, Kinds: definitions.Kinds, Materials: definitions.Materials, Look: definitions.Look(),
	}
	return &changed
}

// Folder holds the project's file.
func (p *Project) Folder() string { return filepath.Dir(p.Path) }

// Shared is the tuning, kinds and materials that levels start from. It is nil for nil.
func (p *Project) Shared() *sim.Shared {
	if p == nil {
		return nil
	}
	return p.shared
}

// Kinds lists those that the project defines, in the file's order. The caller must not change the list.
func (p *Project) Kinds() []*sim.Kind { return p.definitions.OwnKinds }

// StatesTuning reports whether the project gives a key a value.
func (p *Project) StatesTuning(key int) bool { return p.definitions.StatesTuning(key) }

// Equal compares what the files would hold.
func (p *Project) Equal(o *Project) bool {
	return p == o || p != nil && o != nil && p.Name == o.Name && slices.Equal(p.Levels, o.Levels) &&
		p.definitions.StatesTheSame(o.definitions)
}

// Apply returns a level as it is under this version of its project, or under none for nil. See levels.Inherit.
func (p *Project) Apply(level *sim.Level) *sim.Level { return levels.Inherit(level, p.Shared()) }

// Named returns a copy with another name.
func (p *Project) Named(name string) *Project {
	changed := *p
	changed.Name = name
	return &changed
}

// WithTuning returns a copy that states a value.
func (p *Project) WithTuning(key int, value sim.Fixed) *Project {
	return p.defining(p.definitions.WithTuning(key, value))
}

// WithoutTuning returns a copy that leaves a key at its default.
func (p *Project) WithoutTuning(key int) *Project {
	return p.defining(p.definitions.WithoutTuning(key, nil))
}

// WithMaterial returns a copy that states a material, in place of any that has its character.
func (p *Project) WithMaterial(m sim.Material) *Project {
	return p.defining(p.definitions.WithMaterial(m))
}

// WithLook returns a copy that has one of sim.Looks, or none for "".
func (p *Project) WithLook(look string) *Project {
	definitions := *p.definitions
	definitions.Scenery.Look = look
	return p.defining(&definitions)
}

// WithLevels returns a copy that lists level files in that order. The paths are as LevelPaths gives them.
func (p *Project) WithLevels(paths []string) (*Project, error) {
	changed := *p
	changed.Levels = nil
	for _, path := range paths {
		inner, err := p.innerPath(path)
		if err != nil {
			return nil, fmt.Errorf("a level %w", err)
		}
		if !slices.Contains(changed.Levels, inner) {
			changed.Levels = append(changed.Levels, inner)
		}
	}
	return &changed, nil
}

func (p *Project) innerPath(path string) (string, error) {
	folder, folderErr := filepath.Abs(p.Folder())
	path, pathErr := filepath.Abs(path)
	inner, err := filepath.Rel(folder, path)
	if err := cmp.Or(folderErr, pathErr, err); err != nil {
		return "", err
	}
	return textfile.InnerPath(inner)
}

// Edit changes one of the project's kinds. Pass the rewording to the result's Follow, for each level.
func (p *Project) Edit(edit levels.KindEdit) (*Project, levels.Rewording, error) {
	definitions, w, err := levels.Edit(p.definitions, edit)
	if err != nil {
		return nil, w, err
	}
	return p.defining(definitions), w, nil
}

// Follow is Apply for a level from before an Edit. Its entities take the new names, and lose what is gone.
func (p *Project) Follow(level *sim.Level, w levels.Rewording) *sim.Level {
	return w.Follow(level, p.shared)
}

// Adopt moves a kind of a level's own into the project, as after sim.Level.MakePrefab.
func (p *Project) Adopt(level *sim.Level, name string) (*Project, *sim.Level, error) {
	kind := sim.KindNamed(level.OwnKinds, name)
	if kind == nil {
		return nil, nil, fmt.Errorf("the level has no kind of its own named %q", name)
	}
	if sim.KindNamed(p.Kinds(), name) != nil {
		return nil, nil, fmt.Errorf("the project has a kind named %q already", name)
	}
	adopted, _, err := p.Edit(levels.SetKind(kind))
	if err != nil {
		return nil, nil, err
	}
	without := *level
	without.OwnKinds = slices.DeleteFunc(slices.Clone(level.OwnKinds), func(k *sim.Kind) bool { return k == kind })
	return adopted, adopted.Follow(&without, levels.Rewording{}), nil
}

// PrefabsUsing lists the project's prefabs that hold a kind, at any depth.
func (p *Project) PrefabsUsing(kind string) []*sim.Kind {
	lacks := func(k *sim.Kind) bool { return sim.Users(k.Members(), kind) == nil }
	return slices.DeleteFunc(slices.Clone(p.Kinds()), lacks)
}

// Users lists a level's entities that are of one of the project's kinds, or hold one.
// It has none where it defines a kind of that name itself.
func Users(level *sim.Level, kind string) []*sim.Entity {
	if sim.KindNamed(level.OwnKinds, kind) != nil {
		return nil
	}
	return sim.Users(level.Entities, kind)
}
