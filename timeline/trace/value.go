package trace

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"
)

// value is a cell in 8 bytes: the bits of a number, or else one of the NaNs that no number reads as.
type value uint64

const (
	blank value = 0xffff<<48 + iota
	no
	yes
	// firstText, plus an offset into a log's texts, is a text.
	firstText
)

func number(f float64) value {
	if math.IsNaN(f) {
		f = math.NaN()
	}
	return value(math.Float64bits(f))
}

// float is NaN for a blank or a text.
func (v value) float() float64 {
	switch v {
	case no:
		return 0
	case yes:
		return 1
	}
	return math.Float64frombits(uint64(v))
}

func (v value) isText() bool { return v >= firstText }

// texts holds a log's cells that are no numbers, each after its length.
type texts struct {
	data []byte
	// known spares room for the names of states. It is bounded, since hashes never repeat.
	known map[string]value
}

func (t *texts) add(text string) value {
	const mostKnown = 1 << 10
	if v, found := t.known[text]; found {
		return v
	}
	v := firstText + value(len(t.data))
	t.data = append(binary.AppendUvarint(t.data, uint64(len(text))), text...)
	if len(t.known) < mostKnown {
		t.known[strings.Clone(text)] = v
	}
	return v
}

func (t *texts) get(v value) []byte {
	rest := t.data[v-firstText:]
	length, skip := binary.Uvarint(rest)
	return rest[skip:][:length]
}

// spell writes a value for a message.
func (t *texts) spell(v value) string {
	const longest = 80
	switch {
	case v == blank:
		return "blank"
	case v == no || v == yes:
		return strconv.FormatBool(v == yes)
	case v.isText() && len(t.get(v)) > longest:
		return strings.ToValidUTF8(string(t.get(v)[:longest]), "") + "…"
	case v.isText():
		return string(t.get(v))
	}
	return spellNumber(v.float())
}

func spellNumber(f float64) string {
	if size := math.Abs(f); size != 0 && (size < 1e-9 || size >= 1e15) {
		return strconv.FormatFloat(f, 'g', -1, 64)
	}
	return strconv.FormatFloat(f+0, 'f', -1, 64)
}

// rounded keeps that many significant digits.
func rounded(f float64, digits int) float64 {
	result, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'g', digits, 64), 64) // What Go wrote, it reads.
	return result
}

func finite(f float64) bool { return math.Abs(f) <= math.MaxFloat64 }
