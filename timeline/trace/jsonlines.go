package trace

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// jsonObject is a line of JSON as cells, each headed by its path, as in bodies.0.position.x.
type jsonObject struct {
	cells []string
	// paths has the headings, each with a line end. Lines with the same paths have the same layout.
	paths []byte
	path  []byte
}

// bareNaN is no JSON, but Python and Godot write it.
var bareNaN = lazyRegexp(`(?i)([:,\[]\s*)(-?(?:nan|inf|infinity))\b`)

// read reports whether the line is an object. It may be an element of a list that has a line for each.
func (o *jsonObject) read(line string) bool {
	o.cells, o.paths, o.path = o.cells[:0], o.paths[:0], o.path[:0]
	line = strings.TrimRight(strings.TrimLeft(line, "[ \t"), ",] \t")
	if !strings.HasPrefix(line, "{") {
		return false
	}
	if !gjson.Valid(line) {
		line = bareNaN().ReplaceAllString(line, `$1"$2"`)
		if !gjson.Valid(line) {
			return false
		}
	}
	o.add(gjson.Parse(line))
	return true
}

func (o *jsonObject) add(v gjson.Result) {
	const deepest = 200
	nests := v.IsObject() || v.IsArray() && strings.Contains(v.Raw, "{")
	switch {
	case nests && len(o.path) < deepest:
		v.ForEach(func(key, member gjson.Result) bool {
			outer := len(o.path)
			if outer > 0 {
				o.path = append(o.path, '.')
			}
			if key.Type == gjson.Number {
				o.path = strconv.AppendInt(o.path, int64(key.Num), 10)
			} else {
				o.path = append(o.path, strings.ReplaceAll(key.Str, "\n", " ")...)
			}
			o.add(member)
			o.path = o.path[:outer]
			return true
		})
		return
	case v.Raw == "[]":
		return
	case v.Type == gjson.String || v.Type == gjson.Null:
		o.cells = append(o.cells, v.Str)
	default:
		o.cells = append(o.cells, v.Raw)
	}
	o.paths = append(append(o.paths, o.path...), '\n')
}

func (o *jsonObject) headings() []string {
	return strings.Split(string(o.paths), "\n")[:len(o.cells)]
}
