package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/script"
)

// head is the part of a replay that people edit: everything above `levels`.
type head struct {
	// settings holds the spelling of each of settingKeys.
	settings            [len(settingKeys)]string
	takes, alternatives []timeline.Take
	bookmarks           []timeline.Bookmark
}

var settingKeys = [...]string{"version", "rules", "level", "goal_tick"}

func spellSettings(version, rules int, levelPath string, goalTick int) [len(settingKeys)]string {
	goal := "null"
	if goalTick != sim.NoTick {
		goal = strconv.Itoa(goalTick)
	}
	level := yamldoc.Quote(strings.ReplaceAll(levelPath, `\`, "/"))
	return [...]string{strconv.Itoa(version), strconv.Itoa(rules), level, goal}
}

func (f *File) head() head {
	r := f.Recording
	settings := spellSettings(FormatVersion, r.Origin.Rules, f.LevelPath, r.RecordedGoalTick())
	return head{settings, r.Takes, r.Alternatives, r.Bookmarks}
}

// readHead reads as Parse does, and leaves `levels` and `recorded` alone.
func readHead(text []byte) (head, *yamldoc.Document, error) {
	d, err := yamldoc.Parse(textfile.Position{}, text)
	if err != nil {
		return head{}, nil, err
	}
	r := &reader{doc: d}
	top, _ := r.mapping(d.Root, "a replay", replayKeys)
	numbers := r.header(top)
	settings := spellSettings(numbers.format, numbers.rules, r.text(top, "level"), numbers.goalTick)
	h := head{settings, r.takes(top, "takes", true), r.takes(top, "alternatives", false), r.bookmarks(top)}
	return h, d, r.err
}

func (h head) equal(o head) bool {
	return h.settings == o.settings && slices.Equal(h.bookmarks, o.bookmarks) &&
		slices.EqualFunc(h.takes, o.takes, sameTake) && slices.EqualFunc(h.alternatives, o.alternatives, sameTake)
}

func sameTake(a, b timeline.Take) bool {
	return a.Character == b.Character && a.Name == b.Name && a.Muted == b.Muted && a.Inputs.Equal(b.Inputs)
}

const itemIndent = "  "

// format writes a head afresh.
func (h head) format() string {
	var text strings.Builder
	for i, key := range settingKeys {
		text.WriteString(key + ": " + h.settings[i] + "\n")
	}
	formatList(&text, "takes", h.takes, formatTake)
	formatList(&text, "alternatives", h.alternatives, formatTake)
	formatList(&text, "bookmarks", h.bookmarks, formatBookmark)
	return text.String()
}

func formatList[T any](text *strings.Builder, key string, items []T, format func(T) string) {
	if len(items) > 0 {
		text.WriteString("\n" + key + ":\n")
	}
	for _, item := range items {
		text.WriteString(indented(itemIndent, format(item)))
	}
}

func formatTake(take timeline.Take) string {
	return formatTakeWith(take, string(script.Format(take.Inputs)))
}

// formatTakeWith takes the text of the take's script.
func formatTakeWith(take timeline.Take, inputs string) string {
	text := fmt.Sprintf("- character: %d\n", take.Character+1)
	if take.Name != "" {
		text += "  name: " + yamldoc.QuoteProse(take.Name) + "\n"
	}
	if take.Muted {
		text += "  muted: true\n"
	}
	return text + "  inputs: |\n" + indented("    ", inputs)
}

func formatBookmark(bookmark timeline.Bookmark) string {
	return fmt.Sprintf("- {tick: %d, name: %s}\n", bookmark.Tick, yamldoc.Quote(bookmark.Name))
}

func indented(indent, lines string) string {
	var text strings.Builder
	for line := range strings.Lines(lines) {
		if line[0] != '\n' {
			text.WriteString(indent)
		}
		text.WriteString(line)
	}
	return text.String()
}
