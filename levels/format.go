package levels

import (
	"strconv"
	"strings"

	"retake/levels/yamldoc"
	"retake/sim"
)

// setting is one key as a file would spell it.
type setting struct {
	key, text string
	// isDefault marks a key that need not be written.
	isDefault bool
}

func entitySettings(e *sim.Entity) []setting {
	settings := make([]setting, 0, len(e.Kind.Props)+2)
	settings = append(settings, setting{key: "id", text: yamldoc.Quote(e.ID)},
		setting{key: "kind", text: yamldoc.Quote(e.Kind.Name)})
	for _, p := range e.Kind.Props {
		settings = append(settings, propSetting(p, e.Get(p)))
	}
	return settings
}

func propSetting(p *sim.Prop, v sim.Value) setting {
	return setting{p.Name, FormatValue(p, v), !p.Required && v.Equal(p.Default)}
}

func tuningSettings(tuning sim.Tuning) []setting {
	settings := make([]setting, len(tuning))
	for i, p := range sim.TuningProps {
		settings[i] = propSetting(p, sim.Value{Number: tuning[i]})
	}
	return settings
}

// levelSettings spells text with quote, which depends on what is around it.
func levelSettings(level *sim.Level, quote func(string) string) []setting {
	return append([]setting{
		{key: "version", text: strconv.Itoa(level.Format())},
		{"name", quote(level.Name), level.Name == ""},
		{"hint", quote(level.Hint), level.Hint == ""},
		propSetting(sim.LevelSize, sim.Value{Vec: level.Size}),
		{"tuning", inBraces(tuningSettings(level.Tuning)), level.Tuning == sim.DefaultTuning()},
	}, artSettings(SceneryKeys(new(level.Scenery)))...)
}

func statedPairs(settings []setting) []string {
	pairs := make([]string, 0, len(settings))
	for _, s := range settings {
		if !s.isDefault {
			pairs = append(pairs, s.key+": "+s.text)
		}
	}
	return pairs
}

func inBraces(settings []setting) string {
	return "{" + strings.Join(statedPairs(settings), ", ") + "}"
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
	head := strings.Join(statedPairs(levelSettings(level, yamldoc.QuoteProse)), "\n")
	terrain := materialsBlock(level.Materials).String() + FormatTerrain(level.Terrain) + formatPictures(level.Scenery.Pictures)
	return []byte(head + "\n\n" + terrain + "entities:\n" + FormatEntities(level.Entities))
}
