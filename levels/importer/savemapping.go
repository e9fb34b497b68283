package importer

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
)

// SaveMapping makes the file beside a map hold a mapping's unit, types and layers. Its comments and order stay, and
// nothing is written where nothing differs.
func SaveMapping(mapPath string, mapping Mapping) error {
	old, err := MappingBeside(mapPath)
	sameTargets := maps.Equal(old.Types, mapping.Types) && maps.Equal(old.Layers, mapping.Layers)
	if err != nil || old.Unit == mapping.Unit && sameTargets {
		return err
	}
	path := mappingPath(mapPath)
	data, _ := textfile.ReadReferenced(path, "a mapping file", textfile.Megabyte) // It was just read, or is missing.
	var file yaml.Node
	if err := yaml.Unmarshal(data, &file); err != nil {
		return textfile.FileError(path, err)
	}
	if len(file.Content) == 0 {
		file = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{Kind: yaml.MappingNode}}}
	}
	top := file.Content[0]
	switch {
	case mapping.Unit == 0:
		removeKey(top, "unit")
	case mapping.Unit != old.Unit:
		setText(valueOf(top, "unit"), strconv.FormatFloat(mapping.Unit, 'f', -1, 64))
	}
	saveTargets(top, "types", old.Types, mapping.Types)
	saveTargets(top, "layers", old.Layers, mapping.Layers)
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := cmp.Or(encoder.Encode(&file), encoder.Close()); err != nil {
		return textfile.FileError(path, err)
	}
	return textfile.Write(textfile.Content{Path: path, Data: text.Bytes()})
}

func saveTargets(top *yaml.Node, key string, before, after Targets) {
	if len(after) == 0 {
		removeKey(top, key)
		return
	}
	section := valueOf(top, key)
	if section.Kind != yaml.MappingNode {
		*section, before = yaml.Node{Kind: yaml.MappingNode}, nil
	}
	for _, name := range slices.Sorted(maps.Keys(joined(before, after))) {
		was, had := before[name]
		if target, has := after[name]; !has {
			removeKey(section, name)
		} else if !had || target != was {
			setText(valueOf(section, name), target.String())
		}
	}
}

func keyIndex(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if fold(mapping.Content[i].Value) == key {
			return i
		}
	}
	return -1
}

// valueOf adds the key where it is missing.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	if keyIndex(mapping, key) < 0 {
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, &yaml.Node{})
	}
	return mapping.Content[keyIndex(mapping, key)+1]
}

func removeKey(mapping *yaml.Node, key string) {
	if i := keyIndex(mapping, key); i >= 0 {
		mapping.Content = slices.Delete(mapping.Content, i, i+2)
	}
}

func setText(n *yaml.Node, text string) {
	*n = yaml.Node{Kind: yaml.ScalarNode, Value: text, LineComment: n.LineComment}
}
