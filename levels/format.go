package levels

import (
	"slices"
	"strconv"
	"strings"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// Setting is one key as a file spells it. Its value is in one of the other fields.
type Setting struct {
	Key  string
	Text string
	// Items is a list of texts, which a file has one to a line.
	Items    []string
	entities []*sim.Entity
	within   []Setting
}

// flow spells the value on one line.
func (s Setting) flow() string {
	switch {
	case s.Text != "":
		return s.Text
	case s.Items != nil:
		return formatList(s.Items, yamldoc.Quote)
	case s.entities != nil:
		return formatList(s.entities, formatEntity)
	}
	return inBraces(s.within)
}

// block spells the value for a place outside brackets. Where that takes lines of its own, each begins with "\n".
func (s Setting) block() string {
	var lines string
	for _, item := range s.Items {
		lines += entityDash + yamldoc.QuoteProse(item) + "\n"
	}
	lines += FormatEntities(s.entities)
	holdsEntities := len(s.within) > 0 && s.within[len(s.within)-1].entities != nil
	if s.Key == kindsKey && s.within != nil || holdsEntities {
		lines = "  " + strings.ReplaceAll(strings.TrimSuffix(FormatSettings(s.within), "\n"), "\n", "\n  ")
	}
	if lines == "" {
		return s.flow()
	}
	return "\n" + strings.TrimSuffix(lines, "\n")
}

// FormatSettings writes keys afresh, outside brackets.
func FormatSettings(settings []Setting) string {
	var text strings.Builder
	for _, s := range settings {
		value := s.block()
		if value[0] != '\n' {
			value = " " + value
		}
		text.WriteString(yamldoc.QuoteKey(s.Key) + ":" + value + "\n")
	}
	return text.String()
}

func inBraces(settings []Setting) string {
	pairs := make([]string, len(settings))
	for i, s := range settings {
		pairs[i] = yamldoc.QuoteKey(s.Key) + ": " + s.flow()
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

func propSetting(p *sim.Prop, v sim.Value) Setting {
	return Setting{Key: p.Name, Text: FormatValue(p, v)}
}

// withText adds a key unless its text is empty.
func withText(settings []Setting, key, text string, quote func(string) string) []Setting {
	if text == "" {
		return settings
	}
	return append(settings, Setting{Key: key, Text: quote(text)})
}

// withTable adds a key unless it holds none.
func withTable(settings []Setting, key string, within []Setting) []Setting {
	if len(within) == 0 {
		return settings
	}
	return append(settings, Setting{Key: key, within: within})
}

// statementSettings gathers the overrides under `set`.
func statementSettings(statements []sim.Statement) (settings []Setting) {
	var members []Setting
	for _, s := range statements {
		switch last := len(members) - 1; {
		case s.Member == "":
			settings = append(settings, propSetting(s.Prop, s.Value))
		case last >= 0 && members[last].Key == s.Member:
			members[last].within = append(members[last].within, propSetting(s.Prop, s.Value))
		default:
			members = append(members, Setting{Key: s.Member, within: []Setting{propSetting(s.Prop, s.Value)}})
		}
	}
	return withTable(settings, overridesKey, members)
}

func entitySettings(e *sim.Entity) []Setting {
	settings := make([]Setting, 0, len(e.Kind.Props)+2)
	settings = append(settings, Setting{Key: "id", Text: yamldoc.Quote(e.ID)},
		Setting{Key: "kind", Text: yamldoc.Quote(e.Kind.Name)})
	settings = append(settings, statementSettings(e.Statements())...)
	settings = append(settings, Rewording{}.unreadSettings(e.Kind)...)
	return append(settings, markSettings(e)...)
}

func markSettings(e *sim.Entity) (settings []Setting) {
	if e.Locked {
		settings = append(settings, Setting{Key: MarkKey(e.Kind, "locked"), Text: "true"})
	}
	if e.Hidden {
		settings = append(settings, Setting{Key: MarkKey(e.Kind, "hidden"), Text: "true"})
	}
	return withText(settings, MarkKey(e.Kind, "note"), e.Note, yamldoc.Quote)
}

const kindsKey = "kinds"

func kindSettings(kind *sim.Kind) (settings []Setting) {
	d := kind.Definition()
	if d.Like != nil && d.Like.Name != d.Name {
		settings = append(settings, Setting{Key: "like", Text: d.Like.Name})
	}
	settings = withText(settings, "help", d.Help, yamldoc.Quote)
	if d.FlipWithin != nil {
		settings = append(settings, propSetting(sim.FlipWithin, sim.Value{Vec: *d.FlipWithin}))
	}
	if kind.IsPrefab() {
		return append(settings, Setting{Key: "entities", entities: d.Members})
	}
	for _, p := range d.Like.Props {
		if value, given := d.Defaults[p.Name]; given {
			settings = append(settings, propSetting(p, value))
		}
	}
	var fields []Setting
	for _, field := range kind.Fields() {
		fields = append(fields, Setting{Key: field.Name, within: fieldSettings(field)})
	}
	return withTable(settings, "fields", fields)
}

func fieldSettings(field *sim.Prop) []Setting {
	t := field.FieldType()
	settings := []Setting{{Key: "type", Text: t.Name}}
	if t.Choices != nil {
		settings = append(settings, Setting{Key: "of", Text: formatList(t.Choices, yamldoc.Quote)})
	}
	if t.List {
		settings = append(settings, Setting{Key: "list", Text: "true"})
	}
	if plain, _ := t.Field(field.Name); !plain.Default.Equal(field.Default) {
		settings = append(settings, Setting{Key: "default", Text: FormatValue(field, field.Default)})
	}
	return withText(settings, "help", field.Help, yamldoc.Quote)
}

// TuningSettings spells the `tuning` that a level or a project states, if any.
func TuningSettings(level *sim.Level) []Setting {
	var tuning []Setting
	for key, p := range sim.TuningProps {
		if level.StatesTuning(key) {
			tuning = append(tuning, propSetting(p, sim.Value{Number: level.Tuning[key]}))
		}
	}
	return withTable(nil, "tuning", tuning)
}

// KindsSettings spells `kinds`, if there are any.
func KindsSettings(kinds []*sim.Kind) []Setting {
	var definitions []Setting
	for _, kind := range kinds {
		definitions = append(definitions, Setting{Key: kind.Name, within: kindSettings(kind)})
	}
	return withTable(nil, kindsKey, definitions)
}

// KindsJSON spells the value of `kinds` as JSON. It is nil where there are none.
func KindsJSON(kinds []*sim.Kind) []byte {
	if len(kinds) == 0 {
		return nil
	}
	return flowAsJSON(KindsSettings(kinds)[0].flow())
}

// levelSettings has all but the entities. It spells text with quote, which depends on what is around it.
func levelSettings(level *sim.Level, quote func(string) string) []Setting {
	settings := []Setting{{Key: "version", Text: strconv.Itoa(level.Format())}}
	settings = withText(settings, "name", level.Name, quote)
	settings = withText(settings, "hint", level.Hint, quote)
	settings = withText(settings, "note", level.Note, quote)
	settings = append(settings, propSetting(sim.LevelSize, sim.Value{Vec: level.Size}))
	settings = append(settings, TuningSettings(level)...)
	return slices.Concat(settings, artSettings(SceneryKeys(new(level.Scenery))), KindsSettings(level.OwnKinds))
}

func formatEntity(e *sim.Entity) string { return inBraces(entitySettings(e)) }

const entityDash = "  - "

// FormatEntities writes entities as the lines that they take in a level file.
func FormatEntities(entities []*sim.Entity) string { return entityLines(entityDash, entities) }

func entityLines(dash string, entities []*sim.Entity) string {
	var text strings.Builder
	for _, e := range entities {
		text.WriteString(dash + formatEntity(e) + "\n")
	}
	return text.String()
}

// Format writes a level afresh, one entity a line. What is saved comes from Encode.
func Format(level *sim.Level) []byte {
	head := FormatSettings(levelSettings(level, yamldoc.QuoteProse))
	blocks := FormatMaterials(level) + FormatTerrain(level.Terrain) + picturesBlock(level.Scenery.Pictures).String()
	return []byte(head + "\n" + blocks + "entities:\n" + FormatEntities(level.Entities))
}

func flowAsJSON(text string) []byte {
	d, _ := yamldoc.Parse(textfile.Position{}, []byte("["+text+"]")) // It is our own spelling.
	quoted := d.QuotedAsJSON()
	return quoted[1 : len(quoted)-1]
}
