package levels

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// ToFixed rounds to the precision of a level. What is too large for any
// property stays too large, without overflowing.
func ToFixed(number float64) sim.Fixed {
	const farOutOfRange = 20_000
	return sim.Fixed(math.Round(min(max(number, -farOutOfRange), farOutOfRange)*1000)) * sim.Milli
}

// readValue reads and checks one property's value.
func readValue(d *yamldoc.Document, n *yaml.Node, p *sim.Prop) (v sim.Value, err error) {
	switch p.Type {
	case sim.NumberProp:
		v.Number, err = readFixed(d, n, p.Name)
	case sim.IntegerProp:
		var number int
		number, err = d.Integer(n, p.Name, int(p.Least), int(p.Most))
		v.Int = int32(number)
	case sim.FlagProp:
		v.Flag, err = d.Flag(n, p.Name)
	case sim.ChoiceProp:
		v.Choice, err = d.String(n, p.Name)
		if i := slices.IndexFunc(p.Choices, func(c string) bool { return strings.EqualFold(c, v.Choice) }); i >= 0 {
			v.Choice = p.Choices[i]
		} else {
			v.Choice = strings.ToLower(v.Choice)
		}
	case sim.TextProp, sim.RefProp:
		v.Text, err = d.String(n, p.Name)
	case sim.PointProp, sim.SizeProp, sim.OffsetProp, sim.RangeProp:
		v.Vec, err = readVec(d, n, p.Name)
	case sim.PathProp:
		v.Path, err = readList(d, n, p.Name, "each point of "+p.Name, readVec)
	case sim.SpriteProp:
		v.Sprite, err = readSprite(d, n)
	case sim.LinksProp:
		v.Links, err = readList(d, asList(n), p.Name, "each id in "+p.Name, (*yamldoc.Document).String)
	case sim.DecimalProp:
		v, err = readDecimal(d, n, p.Name)
	case sim.ColourProp:
		v.Text, err = d.String(n, p.Name)
		v.Text = "#" + strings.ToLower(strings.TrimPrefix(v.Text, "#"))
	case sim.PairProp:
		v.Items, err = readPair(d, n, p.Name, readDecimal)
	case sim.ListProp:
		readItem := func(d *yamldoc.Document, n *yaml.Node, _ string) (sim.Value, error) { return readValue(d, n, p.Item) }
		v.Items, err = readList(d, asList(n), p.Name, p.Name, readItem)
	}
	if err != nil {
		return v, err
	}
	if err := checkValue(p, v); err != nil {
		return v, d.At(n).Errorf("%w", err)
	}
	return v, nil
}

func readFixed(d *yamldoc.Document, n *yaml.Node, what string) (sim.Fixed, error) {
	number, err := d.Number(n, what)
	return ToFixed(number), err
}

// asList lets one item stand for a list of one.
func asList(n *yaml.Node) *yaml.Node {
	if n.Kind != yaml.ScalarNode {
		return n
	}
	return &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{n}, Line: n.Line, Column: n.Column}
}

func readDecimal(d *yamldoc.Document, n *yaml.Node, what string) (sim.Value, error) {
	number, err := d.Number(n, what)
	spelt, _ := json.Marshal(number) // It is finite.
	return sim.Value{Text: string(spelt)}, err
}

func readVec(d *yamldoc.Document, n *yaml.Node, what string) (sim.Vec, error) {
	pair, err := readPair(d, n, what, readFixed)
	if err != nil {
		return sim.Vec{}, err
	}
	return sim.Vec{X: pair[0], Y: pair[1]}, nil
}

// itemReader reads one item of a list. What names it in errors.
type itemReader[T any] = func(d *yamldoc.Document, n *yaml.Node, what string) (T, error)

func readPair[T any](d *yamldoc.Document, n *yaml.Node, what string, read itemReader[T]) ([]T, error) {
	if n.Kind != yaml.SequenceNode || len(n.Content) < 2 {
		return nil, d.At(n).Errorf("%s must be two numbers, as in [4, 1.5]", what)
	}
	if len(n.Content) > 2 {
		const advice = "write decimals with a point, as in [4, 1.5]"
		return nil, d.At(n).Errorf("%s must be two numbers, not %d; %s", what, len(n.Content), advice)
	}
	return readList(d, n, what, what, read)
}

func readList[T any](d *yamldoc.Document, n *yaml.Node, what, whatItem string, read itemReader[T]) ([]T, error) {
	items, err := d.List(n, what)
	if err != nil {
		return nil, err
	}
	values := make([]T, len(items))
	for i, item := range items {
		values[i], err = read(d, item, whatItem)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

// ParseValue reads a value as typed into a field: the file's spelling, with or
// without the outer brackets of a list.
func ParseValue(p *sim.Prop, text string) (sim.Value, error) {
	if p.Type != sim.TextProp {
		text = strings.TrimSpace(text)
	}
	if p.Type == sim.SpriteProp {
		return parseSprite(text)
	}
	bracketed, wanted := strings.HasPrefix(text, "["), "two numbers, as in [4, 1.5]"
	const commas = ` with commas between them, and quotes around one with punctuation, as in plate, "key #2"`
	switch p.Type {
	case sim.PathProp, sim.ListProp:
		wanted = "values" + commas
		if p.Type == sim.PathProp || p.Item.Type == sim.PairProp {
			bracketed = strings.HasPrefix(strings.ReplaceAll(text, " ", ""), "[[") || text == "[]"
			wanted = "points, as in [4, 0], [4, 1.5]"
		}
	case sim.LinksProp:
		wanted = "ids" + commas
	case sim.PointProp, sim.SizeProp, sim.OffsetProp, sim.RangeProp, sim.PairProp:
	default:
		v, err := readValue(new(yamldoc.Document), &yaml.Node{Kind: yaml.ScalarNode, Value: text}, p)
		return v, textfile.Cause(err)
	}
	if !bracketed {
		text = "[" + text + "]"
	}
	d, err := yamldoc.Parse(textfile.Position{}, []byte(text))
	if err != nil || hasMapping(d.Root) {
		return sim.Value{}, fmt.Errorf("%s must be %s", p.Name, wanted)
	}
	v, err := readValue(d, d.Root, p)
	return v, textfile.Cause(err)
}

func hasMapping(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode || slices.ContainsFunc(n.Content, hasMapping)
}
