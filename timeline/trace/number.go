package trace

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// numberReader reads the numbers of one file, which must agree on their decimal mark.
type numberReader struct {
	mark       byte
	plainTicks bool
}

const withoutSeparators = "; save the file without thousands separators"

var (
	errNotANumber = errors.New("is not a number")
	errMixedMarks = errors.New("mixes decimal points and decimal commas with the rows above" + withoutSeparators)
	errAmbiguous  = errors.New("may have a thousands separator or decimals" + withoutSeparators)

	groupedWithCommas = lazyRegexp(`^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	groupedWithPoints = lazyRegexp(`^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$`)
	// typography undoes what spreadsheets put into numbers: spaces or apostrophes between thousands, and the minus sign.
	typography       = strings.NewReplacer("\u00a0", "", "\u202f", "", " ", "", "'", "", "\u2019", "", "\u2212", "-")
	groupedOtherwise = lazyRegexp(`^['\x{2212}+-]?\d+([ '\x{a0}\x{202f}\x{2019}]\d{3})*([.,]\d*)?$`)
)

// readShort reads the plain decimals of up to 15 digits that most cells are, faster than strconv and as exactly.
func readShort(text string) (number float64, mark byte, ok bool) {
	rest := strings.TrimPrefix(text, "-")
	var whole int64
	digits, decimals := len(rest), 0
	for i := range len(rest) {
		switch c := rest[i]; {
		case c-'0' <= 9:
			whole = 10*whole + int64(c-'0')
		case (c == '.' || c == ',') && mark == 0:
			mark, digits, decimals = c, digits-1, len(rest)-1-i
		default:
			return 0, 0, false
		}
	}
	if digits == 0 || digits > exactDigits {
		return 0, 0, false
	}
	if len(rest) < len(text) {
		whole = -whole
	}
	return float64(whole) / math.Pow10(decimals), mark, true
}

// exactDigits is how many a float64 always holds.
const exactDigits = 15

// notFinite is how C libraries, .NET and JavaScript print what strconv does not read.
var notFinite = lazyRegexp(`(?i)^[-+]?(null|nan(\(\w+\))?|1\.#(ind|qnan|snan|qo|io)0*|(1\.#inf0*|∞))$`)

// readAny reads a number with either decimal mark, or a NaN or an infinity.
func readAny(text string) (float64, bool) {
	if number, _, ok := readShort(text); ok {
		return number, true
	}
	if number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
		return number, true
	}
	if !strings.ContainsAny(text, "nN#∞") {
		return 0, false
	}
	switch parts := notFinite().FindStringSubmatch(text); {
	case parts == nil:
		return 0, false
	case parts[4] == "":
		return math.NaN(), true
	case text[0] == '-':
		return math.Inf(-1), true
	}
	return math.Inf(1), true
}

func (r *numberReader) read(text string) (float64, error) {
	if number, mark, ok := readShort(text); ok && (mark == 0 || mark == r.mark) {
		return number, nil
	}
	number, err := r.readPlain(text)
	if !errors.Is(err, errNotANumber) {
		return number, err
	}
	switch {
	case groupedWithCommas().MatchString(text):
		text = strings.ReplaceAll(text, ",", "")
	case groupedWithPoints().MatchString(text):
		text = strings.ReplaceAll(text, ".", "")
	case groupedOtherwise().MatchString(text):
		text = typography.Replace(text)
	}
	return r.readPlain(text)
}

func (r *numberReader) readPlain(text string) (float64, error) {
	var mark byte
	if i := strings.IndexAny(text, ".,"); i >= 0 {
		mark = text[i]
	}
	number, ok := readAny(text)
	switch {
	case !ok:
		return 0, errNotANumber
	case mark == 0 || mark == r.mark || !finite(number):
	case r.mark == 0:
		r.mark = mark
	default:
		return 0, errMixedMarks
	}
	return number, nil
}

// readTick takes "22.0" for 22. In "1,000" after rows of plain ticks, the mark may separate thousands.
func (r *numberReader) readTick(text string) (float64, error) {
	if whole, err := strconv.Atoi(text); err == nil {
		r.plainTicks = true
		return float64(whole), nil
	}
	if i := strings.IndexAny(text, ".,"); r.plainTicks && i > 0 && i <= 3 && len(text) == i+4 && text[0] != '0' {
		return 0, errAmbiguous
	}
	number, err := r.read(text)
	if err == nil && number != math.Trunc(number) {
		return 0, errors.New("is not a whole number; name the column `time` if it holds seconds")
	}
	return number, err
}
