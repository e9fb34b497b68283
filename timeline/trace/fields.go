package trace

import (
	"math"
	"slices"
	"strings"
)

// The limits on what a row tells.
const (
	mostColumns = 1000
	mostCells   = 20_000
)

// readField returns a column that it has filled.
func (r *rows) readField(b *bodyLayout, f *field, text string) (column int) {
	var parts [mostParts]string
	count := 0
	if last := text[len(text)-1]; last == ')' || last == ']' || last == '>' || last == '}' ||
		len(text) > 1 && text[1] == '=' {
		count = splitVector(text, &parts)
	}
	if count == 0 {
		column = r.columnFor(b, f, 0)
		r.set(column, text)
	}
	for i, part := range parts[:count] {
		column = r.columnFor(b, f, i+1)
		r.set(column, part)
	}
	return column
}

// columnFor takes 0 for a whole cell, or the number of a vector's part.
func (r *rows) columnFor(b *bodyLayout, f *field, part int) int {
	if f.columns[part] == 0 {
		f.columns[part] = r.findColumn(b, f, part)
	}
	return f.columns[part]
}

func (r *rows) findColumn(b *bodyLayout, f *field, part int) int {
	name, key := f.heading.name, f.heading.key()
	if part > 0 {
		axis := "xyzw"[part-1 : part]
		name, key = name+"."+axis, key+"_"+axis
	}
	for {
		column, known := r.columnIndex[key]
		isTwin := func(other field) bool { return slices.Contains(other.columns[:], column) }
		switch {
		case key == "x" || key == "y" || known && slices.ContainsFunc(b.fields, isTwin):
			key += "'"
		case known:
			return column
		default:
			return r.addColumn(f.heading, name, key)
		}
	}
}

func (r *rows) addColumn(h heading, name, key string) int {
	c := column{name: strings.Clone(name), heading: strings.Clone(h.name), key: key, clock: isClock(key)}
	c.exact = exactKey().MatchString(key)
	if deltaKey().MatchString(key) || c.clock && rank(counterKeys, key) < 0 && rank(timeKeys, key) >= 0 {
		c.secondsPerUnit = h.secondsPerUnit()
	}
	r.columnIndex[key] = len(r.log.columns)
	r.log.columns, r.row = append(r.log.columns, c), append(r.row, blank)
	return len(r.row) - 1
}

func (r *rows) set(index int, text string) {
	c := &r.log.columns[index]
	f, mark, isNumber := readShort(text)
	switch {
	case isNumber && (mark != ',' || r.numbers.mark != '.'):
	case text == "null":
		return
	case strings.EqualFold(text, "true"):
		r.row[index] = yes
		return
	case strings.EqualFold(text, "false"):
		r.row[index] = no
		return
	default:
		f, isNumber = r.readLong(c, text)
	}
	if !isNumber {
		r.row[index] = r.log.texts.add(text)
		return
	}
	r.row[index] = number(f)
	c.fractional = c.fractional || f != math.Trunc(f) && finite(f)
}

// readLong leaves as text what a float would round: a 64-bit seed, or a hash that looks like a number.
func (r *rows) readLong(c *column, text string) (float64, bool) {
	if c.exact || strings.Trim(text, "-0123456789") == "" || !strings.ContainsAny(text, "0123456789∞") && len(text) > 9 {
		return 0, false
	}
	numbers := r.numbers // Only positions decide on the decimal mark.
	f, err := numbers.read(text)
	return f, err == nil
}
