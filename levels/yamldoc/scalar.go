package yamldoc

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

func describe(n *yaml.Node) string {
	switch {
	case n.Kind == yaml.MappingNode:
		return "keys and values"
	case n.Kind == yaml.SequenceNode:
		return "a list"
	case IsNull(n):
		return "nothing"
	}
	return fmt.Sprintf("%.40q", n.Value)
}

// String reads any scalar as it is spelled.
func (d *Document) String(n *yaml.Node, what string) (string, error) {
	if n.Kind != yaml.ScalarNode {
		return "", d.At(n).Errorf("%s must be text, not %s", what, describe(n))
	}
	return n.Value, nil
}

var decimalComma = regexp.MustCompile(`^[-+]?\d+,\d+$`)

// Number reads a finite decimal. Unlike YAML, it takes 010 for ten.
func (d *Document) Number(n *yaml.Node, what string) (float64, error) {
	number, err := strconv.ParseFloat(strings.TrimSpace(n.Value), 64)
	switch {
	case n.Kind == yaml.ScalarNode && err == nil && !math.IsNaN(number) && !math.IsInf(number, 0):
		return number, nil
	case decimalComma.MatchString(n.Value):
		return 0, d.At(n).Errorf("write decimals with a point: %s, not %s", strings.Replace(n.Value, ",", ".", 1), n.Value)
	}
	return 0, d.At(n).Errorf("%s must be a number, not %s", what, describe(n))
}

// Integer reads a whole number within bounds; 2.0 is one.
func (d *Document) Integer(n *yaml.Node, what string, least, most int) (int, error) {
	number, err := d.Number(n, what)
	if err != nil {
		return 0, err
	}
	if number != math.Trunc(number) || number < float64(least) || number > float64(most) {
		return 0, d.At(n).Errorf("%s must be a whole number from %d to %d, not %s", what, least, most, n.Value)
	}
	return int(number), nil
}

var (
	trueWords  = []string{"true", "yes", "on"}
	falseWords = []string{"false", "no", "off"}
)

// Flag reads true or false.
func (d *Document) Flag(n *yaml.Node, what string) (bool, error) {
	word := strings.ToLower(n.Value)
	if slices.Contains(trueWords, word) || slices.Contains(falseWords, word) {
		return slices.Contains(trueWords, word), nil
	}
	return false, d.At(n).Errorf("%s must be true or false, not %s", what, describe(n))
}

// Version reads a format version, and refuses one from a later release.
func (d *Document) Version(n *yaml.Node, newest int) error {
	version, err := d.Integer(n, "version", 1, math.MaxInt32)
	if err == nil && version > newest {
		return d.At(n).Errorf("format version %d is newer than this Retake reads (%d); update Retake", version, newest)
	}
	return err
}
