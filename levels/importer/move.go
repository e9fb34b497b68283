package importer

import "retake/levels/textfile"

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
