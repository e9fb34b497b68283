package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"retake/levels/importer/draft"
	"retake/sim"
)

// source is where a verdict came from. A later one is stronger.
type source uint8

const (
	nothing source = iota
	lastResort
	layerName
	unflagged
	ownShape
	ownFlag
	ownLabel
	user
)

// evidence ends a sentence about a guess.
var evidence = [...]string{
	nothing: "since nothing says what it is", lastResort: "since nothing else is solid", layerName: "by the layer",
	unflagged: "since only others are marked as solid",
	ownShape:  "by the collision shapes", ownFlag: "by a property", ownLabel: "by the name", user: "by the mapping",
}

type verdict struct {
	Target
	source source
}

// rules decide what layers, tiles and objects become.
type rules struct {
	Mapping
	usedTypes, usedLayers map[string]bool
	meanings              map[string]verdict
	rows                  []Row
}

func newRules(mapping Mapping) *rules {
	return &rules{mapping, map[string]bool{}, map[string]bool{}, map[string]verdict{}, nil}
}

func mapped(targets Targets, used map[string]bool, labels []string) (v verdict) {
	for _, label := range slices.Backward(labels) {
		if target, ok := targets[fold(label)]; ok && label != "" {
			v, used[fold(label)] = verdict{target, user}, true
		}
	}
	return v
}

func (r *rules) named(labels ...string) verdict {
	for _, label := range labels {
		v, seen := r.meanings[label]
		if !seen {
			if target, ok := meaning(label); ok {
				v = verdict{target, ownLabel}
			}
			r.meanings[label] = v
		}
		if v.source != nothing {
			return v
		}
	}
	return verdict{}
}

// flagged reads a property that says whether something is solid, or what else it is as terrain.
func flagged(p draft.Property) verdict {
	name := squash(memberName(p))
	on, err := strconv.ParseBool(p.Text)
	target := vocabulary[strings.TrimPrefix(name, "is")]
	switch {
	case name == "bodytype" && fold(p.Text) == "static", slices.Contains(solidFlags, name) && on:
		return verdict{solid, ownFlag}
	case name == "bodytype" && fold(p.Text) == "dynamic":
		return verdict{firstWith(sim.Pushable), ownFlag}
	case slices.Contains(solidFlags, name) && err == nil:
		return verdict{scenery, ownFlag}
	case on && isTerrain(target.Kind):
		return verdict{target, ownFlag}
	}
	return verdict{}
}

// memberName is a property's name without that of its class.
func memberName(p draft.Property) string { return p.Name[strings.LastIndexByte(p.Name, '.')+1:] }

// byFlags takes the first flag, except that any other says more than solid or not.
func byFlags(properties []draft.Property) (v verdict) {
	for _, p := range properties {
		if next := flagged(p); v.source == nothing || next.Kind != nil && next.Target != solid && !v.isExact() {
			v = next
		}
	}
	return v
}

func (t Target) isExact() bool { return t.Kind != nil && t != solid }

func firstOf(verdicts ...verdict) verdict {
	for _, v := range verdicts {
		if v.source != nothing {
			return v
		}
	}
	return verdict{}
}

func (r *rules) layer(l draft.Layer) verdict {
	v := mapped(r.Layers, r.usedLayers, l.Labels)
	if v.source != nothing {
		return v
	}
	// A layer of walls in a group of backgrounds is a background.
	isScenery := func(label string) bool { return r.named(label).Drawn }
	v = byFlags(l.Properties)
	switch {
	case l.Backdrop, v.source == nothing && slices.ContainsFunc(l.Labels, isScenery):
		return verdict{scenery, layerName}
	case l.Decorative:
		return verdict{}
	case v.source == nothing:
		v = r.named(l.Labels...)
	}
	v.source = min(v.source, layerName)
	return v
}

// own is what a tile or an object says of itself. Flags outrank a type that only means solid.
func (r *rules) own(types []string, name string, properties []draft.Property) verdict {
	chosen := mapped(r.Types, r.usedTypes, append(slices.Clip(types), name))
	for _, p := range properties {
		if slices.Contains(typeProperties, fold(p.Name)) && cmp.Or(types...) == "" {
			types = []string{p.Text}
		}
	}
	byType, flags := r.named(types...), byFlags(properties)
	if byType.isGround() || byType.Kind == nil {
		return firstOf(chosen, flags, byType)
	}
	return firstOf(chosen, byType)
}

func (r *rules) tile(t *draft.Tile) verdict {
	code := len(t.Labels) - 1 // It holds a tileset's or a layer's name, which says nothing of this tile.
	return firstOf(mapped(r.Types, r.usedTypes, t.Labels[code:]), r.own(t.Labels[:code], "", t.Properties))
}

// within settles a verdict against its layer's. Scenery holds nothing solid
// that is drawn as a tile, and what the user said of a layer holds for all that they did not name.
func within(layer, own verdict, isTile bool) verdict {
	switch {
	case layer == verdict{ignore, user}:
		return layer
	case own.source == user:
		return own
	case layer.source == user && (own.Kind == nil || own.isGround() && !own.OneWay):
		return layer
	case layer.Drawn && isTile && (own.isGround() || layer.source == user):
		return layer
	case own.Target == solid && (layer.OneWay || own.source < ownLabel && isTerrain(layer.Kind) && layer.isExact()):
		return layer // That the tiles in a layer of lava collide only says where they are.
	}
	return firstOf(own, layer)
}

// unused names the user's entries that matched nothing, which are likely typos.
func (r *rules) unused() (notes []string) {
	list := func(what string, targets Targets, used map[string]bool) {
		for _, name := range slices.Sorted(maps.Keys(targets)) {
			if !used[name] {
				notes = append(notes, fmt.Sprintf("the mapping names the %s %q, and nothing is called that", what, name))
			}
		}
	}
	list("type", r.Types, r.usedTypes)
	list("layer", r.Layers, r.usedLayers)
	return notes
}
