package trace

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// numberReader reads the numbers of one file, which must agree on their decimal mark.
type numberReader struct {
	mark       byte
	plainTicks bool
}

var (
	errNotANumber = errors.New("is not a number")
	errMixedMarks = errors.New(
		"mixes decimal points and decimal commas with the rows above; save the file without thousands separators",
	)
	errAmbiguous = errors.New("may have a thousands separator or decimals; save the file without thousands separators")

	groupedWithCommas = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	groupedWithPoints = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$`)
	// typography undoes what spreadsheets put into numbers: spaces or apostrophes between thousands, and the minus sign.
	typography       = strings.NewReplacer("\u00a0", "", "\u202f", "", " ", "", "'", "", "\u2019", "", "\u2212", "-")
	groupedOtherwise = regexp.MustCompile(`^['\x{2212}+-]?\d+([ '\x{a0}\x{202f}\x{2019}]\d{3})*([.,]\d*)?$`)
)

func (r *numberReader) read(text string) (float64, error) {
	number, err := r.readPlain(text)
	if !errors.Is(err, errNotANumber) {
		return number, err
	}
	switch {
	case groupedWithCommas.MatchString(text):
		text = strings.ReplaceAll(text, ",", "")
	case groupedWithPoints.MatchString(text):
		text = strings.ReplaceAll(text, ".", "")
	case groupedOtherwise.MatchString(text):
		text = typography.Replace(text)
	}
	return r.readPlain(text)
}

func (r *numberReader) readPlain(text string) (float64, error) {
	var mark byte
	pointed := text
	if strings.IndexByte(text, '.') >= 0 {
		mark = '.'
	} else if i := strings.IndexByte(text, ','); i >= 0 {
		mark, pointed = ',', text[:i]+"."+text[i+1:]
	}
	number, err := strconv.ParseFloat(pointed, 64)
	switch {
	case err != nil || math.IsNaN(number) || math.IsInf(number, 0):
		return 0, errNotANumber
	case mark == 0 || mark == r.mark:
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
