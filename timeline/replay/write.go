package replay

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"slices"

	"retake/levels"
	"retake/levels/yamldoc"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/script"
)

const packedLineLength = 120

// Format writes a replay file. The recording must have been run at least once.
func (f *File) Format() []byte {
	r := f.Recording
	var text bytes.Buffer
	fmt.Fprintf(&text, "version: %d\nrules: %d\nlevel: %s\n", FormatVersion, r.Origin.Rules, yamldoc.Quote(f.LevelPath))
	if r.GoalTick == sim.NoTick {
		text.WriteString("goal_tick: null\n")
	} else {
		fmt.Fprintf(&text, "goal_tick: %d\n", r.GoalTick)
	}
	writeTakes(&text, "takes", r.Takes)
	writeTakes(&text, "alternatives", r.Alternatives)
	if len(r.Bookmarks) > 0 {
		text.WriteString("\nbookmarks:\n")
	}
	for _, bookmark := range r.Bookmarks {
		fmt.Fprintf(&text, "  - {tick: %d, name: %s}\n", bookmark.Tick, yamldoc.Quote(bookmark.Name))
	}

	block, copies := pack(r)
	text.WriteString("\n# The level as it was recorded on, and the positions. Retake writes these.\nlevels:\n")
	for _, level := range copies {
		text.WriteString("  - |\n")
		writeIndented(&text, "    ", levels.Format(level))
	}
	// This goes last: its checksum is what shows that the file is whole.
	text.WriteString("recorded: |\n")
	for line := range slices.Chunk(base64.StdEncoding.AppendEncode(nil, block), packedLineLength) {
		fmt.Fprintf(&text, "  %s\n", line)
	}
	return text.Bytes()
}

func writeTakes(text *bytes.Buffer, key string, takes []timeline.Take) {
	if len(takes) > 0 {
		fmt.Fprintf(text, "\n%s:\n", key)
	}
	for _, take := range takes {
		fmt.Fprintf(text, "  - character: %d\n", take.Character+1)
		if take.Name != "" {
			fmt.Fprintf(text, "    name: %s\n", yamldoc.QuoteProse(take.Name))
		}
		if take.Muted {
			text.WriteString("    muted: true\n")
		}
		text.WriteString("    inputs: |\n")
		writeIndented(text, "      ", script.Format(take.Inputs))
	}
}

func writeIndented(text *bytes.Buffer, indent string, lines []byte) {
	for line := range bytes.Lines(lines) {
		if line[0] != '\n' {
			text.WriteString(indent)
		}
		text.Write(line)
	}
}
