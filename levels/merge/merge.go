// Package merge joins two versions of a YAML file: by key, by entity and by cell. It works on the text, so
// comments and spelling stay, and it knows no kinds, since Git hands over files far from their project.
//
// A file is merged twice, once in favour of each side. Where the two results differ, there is a conflict.
package merge

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
)

// Check says why a text is not a valid file.
type Check func(text []byte) error

func isYAML(text []byte) error {
	_, err := yamldoc.Parse(textfile.Position{}, text)
	return err
}

// Rules are what is particular to a kind of file.
type Rules struct {
	// Checks begin with the strictest. The result must pass the first that both sides do,
	// so changes that are valid only apart are a conflict.
	Checks []Check
	// IDKeys tell the items of a list apart: the first that an item has. The default suits entities and pictures.
	IDKeys []string
	// Blend is for a merge of which only the comments count. It keeps both sides' lines under a "|", and merges
	// two new items of one id.
	Blend bool
}

// Result is a merged file, once for each side that its conflicts could be settled for.
type Result struct {
	Favouring [2][]byte
	// Notes tell what was decided or left unchecked.
	Notes []string
}

// YAML merges the bytes of a file. The base is empty where both sides have added it.
// An error means that one of the versions is not YAML.
func YAML(files Versions[[]byte], rules Rules) (Result, error) {
	texts, documents, err := read(files)
	if err != nil {
		return Result{}, err
	}
	var result Result
	texts.Theirs, result.Notes = renumbered(documents, texts.Theirs)

	checks := append(slices.Clip(rules.Checks), isYAML)
	passed := slices.IndexFunc(checks, func(check Check) bool {
		return check([]byte(texts.Ours)) == nil && check([]byte(texts.Theirs)) == nil
	})
	if passed != 0 {
		result.Notes = append(result.Notes,
			"not fully checked, since a side has an error or needs a newer project; run `retake-cli check`")
	}
	if rules.IDKeys == nil {
		rules.IDKeys = []string{idKey, "image"}
	}
	m := &merger{rules: rules, parsed: map[source]*entry{}}
	merged, fault := m.valid(texts, checks[max(passed, 0)])
	if fault != nil {
		result.Notes = append(result.Notes, "the changes do not go together: "+textfile.Cause(fault).Error())
	}
	mark := Pick(Map(files, textfile.KeptByteOrderMark), Ours)
	lineEnd := Pick(Map(files, lineEndOf), Ours)
	for side, text := range merged {
		result.Favouring[side] = []byte(mark + strings.ReplaceAll(text, "\n", lineEnd))
	}
	return result, nil
}

func lineEndOf(data []byte) string {
	text, _ := textfile.Decode("", data) // It has been decoded before.
	return textfile.LineEnd(text)
}

// read returns texts whose every line ends in LF. An empty base has an empty document.
func read(files Versions[[]byte]) (Versions[string], Versions[*yamldoc.Document], error) {
	var texts [3]string
	var documents [3]*yamldoc.Document
	for i, data := range [...][]byte{files.Base, files.Ours, files.Theirs} {
		if i == 0 && len(data) == 0 {
			documents[i] = &yamldoc.Document{Root: &yaml.Node{}}
			continue
		}
		origin := textfile.Position{File: [...]string{"base", "ours", "theirs"}[i]}
		text, err := textfile.Decode(origin.File, data)
		if err == nil {
			texts[i] = strings.ReplaceAll(string(textfile.MendLineEnds(text)), "\r\n", "\n")
			texts[i] = strings.TrimSuffix(texts[i], "\n") + "\n"
			documents[i], err = yamldoc.Parse(origin, []byte(texts[i]))
		}
		if err != nil {
			return Versions[string]{}, Versions[*yamldoc.Document]{}, err
		}
	}
	return Versions[string]{texts[0], texts[1], texts[2]},
		Versions[*yamldoc.Document]{documents[0], documents[1], documents[2]}, nil
}

// valid merges in favour of each side. Where a result fails the check, as with a new link to an entity that
// the other side has deleted, it makes conflicts of as few changes as will mend that, and returns the fault.
func (m *merger) valid(texts Versions[string], check Check) (merged [2]string, fault error) {
	try := func(disputed []string) error {
		m.disputed = setOf(disputed)
		for _, side := range [...]Side{Theirs, Ours} {
			m.favoured, m.changes = side, nil
			merged[side] = m.entry("", wholeFile, texts)
		}
		if err := check([]byte(merged[Ours])); err != nil || merged[Ours] == merged[Theirs] {
			return err
		}
		return check([]byte(merged[Theirs]))
	}
	fault = try(nil)
	if fault == nil {
		return merged, nil
	}
	needed := fewest(nil, m.changes, func(disputed []string) bool { return try(disputed) == nil })
	if try(needed) != nil {
		merged = [2]string{texts.Ours, texts.Theirs}
	}
	return merged, fault
}

// fewest returns the candidates that it takes, besides those that are given, to be enough.
func fewest(given, candidates []string, enough func([]string) bool) []string {
	if enough(given) {
		return nil
	}
	if len(candidates) <= 1 {
		return candidates
	}
	first, second := candidates[:len(candidates)/2], candidates[len(candidates)/2:]
	second = fewest(slices.Concat(given, first), second, enough)
	return slices.Concat(fewest(slices.Concat(given, second), first, enough), second)
}

func setOf(keys []string) map[string]bool {
	set := make(map[string]bool, len(keys))
	for _, key := range keys {
		set[key] = true
	}
	return set
}
