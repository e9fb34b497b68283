package trace

import (
	"slices"
	"strings"
)

// heading is a column's title, taken apart so that pos_x, posX and "Position.X [px]" read alike.
type heading struct {
	// text is as written, and name is without its unit, or as the user has renamed it.
	text, name, unit string
	words            []string
	// starts has each word's offset in name.
	starts []int
	// chosen marks one that the user has named.
	chosen bool
}

var (
	wordPattern = lazyRegexp(`\p{Lu}?\p{Ll}+|\p{Lu}+|\p{L}+|\d+`)
	axisAfter   = lazyRegexp(`^(p|pos|position|v|vel|velocity|speed)([xyz])$`)
	axisBefore  = lazyRegexp(`^([xyz])(pos|position|vel|velocity|speed)$`)
	synonyms    = map[string]string{"v": "velocity", "vel": "velocity", "pos": "position"}
)

func newHeading(text string, renames []rename) heading {
	h := heading{text: strings.TrimSpace(strings.TrimLeft(text, "#\ufeff \t"))}
	h.name = h.text
	if i := strings.IndexAny(h.text, "(["); i > 0 && !strings.ContainsAny(h.text[i:], "0123456789.") {
		h.name, h.unit = strings.TrimSpace(h.text[:i]), strings.ToLower(strings.Trim(h.text[i:], "()[] "))
	}
	for _, r := range renames {
		if owner, found := r.match(h.text); found {
			if r.name == "time" || r.name == "tick" { // The heading still tells the unit.
				h.unit = newHeading(text, nil).timeUnit()
			}
			h.name, h.chosen = owner+r.name, true
			break
		}
	}
	for _, at := range wordPattern().FindAllStringIndex(h.name, -1) {
		word := strings.ToLower(h.name[at[0]:at[1]])
		if parts := axisAfter().FindStringSubmatch(word); parts != nil {
			h.addWord(parts[1], at[0])
			word = parts[2]
		} else if parts := axisBefore().FindStringSubmatch(word); parts != nil {
			h.addWord(parts[2], at[0])
			word = parts[1]
		}
		h.addWord(word, at[0])
	}
	return h
}

func (h *heading) addWord(word string, start int) {
	if usual, found := synonyms[word]; found {
		word = usual
	}
	h.words, h.starts = append(h.words, word), append(h.starts, start)
}

// key is the same for the usual spellings of a heading.
func (h heading) key() string {
	words := h.words
	if len(words) == 0 {
		return h.name
	}
	if len(words) > 1 && isAxis(words[0]) {
		words = append(slices.Clone(words[1:]), words[0])
	}
	if last := words[len(words)-1]; isAxis(last) && slices.Equal(words, []string{"position", last}) {
		return last
	}
	return strings.Join(words, "_")
}

func keyOf(name string) string { return newHeading(name, nil).key() }

func isAxis(word string) bool { return word == "x" || word == "y" || word == "z" }

// The usual headings, as keys. The first of a list wins.
var (
	counterKeys = wholeKeys(`tick`, `frame`, `step`, `((physics|fixed|sim|game|current|global|engine)_?)?`+
		`(tick|frame|step|update)s?(_?(no|nr|num|number|count|counter|index|idx|id))?`, `iteration|iter|f`)
	timeKeys = wholeKeys(`time`, `t`, `((game|sim|elapsed|total|fixed|physics)_?)?time(_`+timeUnits+`)?`,
		`(t|elapsed|ticks|clock|(real|wall|unix)_?time|time_?stamp)(_`+timeUnits+`)?|`+timeUnits)
	bodyKeys = wholeKeys(`body`, `name`, `(body|entity|node|object|obj|actor|player|character|unit|agent)_?name`,
		`entity|node|object|obj|actor|who`, `(body|entity|node|object|obj|actor|player|character|unit|agent)_?id|id`,
		`player|character|agent|unit`)
	deltaKey      = wholeKey(`((physics|fixed|frame|process)_?)?(dt|delta(_?(time|t))?)(_` + timeUnits + `)?`)
	otherClockKey = wholeKey(`fps|date|date_?time|(wall|real|frame|render|draw|cpu|gpu)_?(time|clock)?(_` +
		timeUnits + `)?|(render|idle|process|draw)_frames?|frames_drawn`)
	exactKey = lazyRegexp(`hash|checksum|crc|digest|seed|(^|_)(rng|rand)`)
	// spatialKey is what a scale applies to.
	spatialKey = wholeKey(`z|(linear_)?(velocity|speed|acceleration)(_[xyz])?`)
)

const timeUnits = `(secs?|seconds|s|ms|msecs?|millis|milliseconds|us|usecs?|micros|microseconds|ns|nanos)`

var timeUnitWord = wholeKey(timeUnits)

// timeUnit is the unit in brackets or at the end of a heading. It is "s" for a time that names none.
func (h heading) timeUnit() string {
	switch last := len(h.words) - 1; {
	case h.unit != "":
		return h.unit
	case last >= 0 && timeUnitWord().MatchString(h.words[last]):
		return h.words[last]
	case h.key() != "t" && rank(counterKeys, h.key()) < 0 && rank(timeKeys, h.key()) >= 0:
		return "s"
	}
	return ""
}

// secondsPerUnit is 0 for a unit that is no time's.
func (h heading) secondsPerUnit() float64 {
	switch unit := h.timeUnit(); {
	case unit != "" && !timeUnitWord().MatchString(unit):
		return 0
	case unit == "" || unit[0] == 's':
		return 1
	case unit[0] == 'n':
		return 1e-9
	case unit[0] == 'u' || strings.HasPrefix(unit, "micro"):
		return 1e-6
	}
	return 1e-3
}

var (
	positionWords = []string{"position", "location", "loc", "translation", "coords", "coordinates", "xy"}
	// placeWords may stand with an axis, or before one of the positionWords.
	placeWords = append([]string{"p", "global", "local", "world", "transform", "origin", "centre", "center", "coord"},
		positionWords...)
	// otherVectors have an x and a y, but are no bodies.
	otherVectors = wholeKey(`velocity|speed|acc|accel|acceleration|force|impulse|input|axis|stick|move|motion|dir|` +
		`direction|facing|aim|normal|scale|size|extents?|rot|rotation|angle|euler|gravity|offset|delta`)
)

// place reads the heading of a position, or of one axis of it. Its owner is the rest, as in player_x.
func (h heading) place() (owner, axis string, found bool) {
	from, to := 0, len(h.words)
	switch {
	case to == 0:
		return "", "", false
	case isAxis(h.words[to-1]):
		to--
		axis = h.words[to]
	case isAxis(h.words[0]):
		from, axis = 1, h.words[0]
	case !slices.Contains(positionWords, h.words[to-1]):
		return "", "", false
	}
	for to > from && slices.Contains(placeWords, h.words[to-1]) {
		to--
	}
	if from == to {
		return "", axis, true
	}
	end := len(h.name)
	if to < len(h.words) {
		end = h.starts[to]
	}
	return strings.TrimRight(h.name[h.starts[from]:end], joints), axis, !otherVectors().MatchString(h.words[to-1])
}

// joints stand between the words of a heading.
const joints = "._-/: "

// within returns what follows an owner's name in a heading.
func (h heading) within(owner string) (rest string, found bool) {
	after, found := strings.CutPrefix(h.name, owner)
	rest = strings.TrimLeft(after, joints)
	return rest, found && slices.Contains(h.starts, len(h.name)-len(rest))
}
