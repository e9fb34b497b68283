package levels

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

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

func readPair[T any](
	d *yamldoc.Document, n *yaml.Node, what string, read func(*yamldoc.Document, *yaml.Node, string) (T, error),
) ([]T, error) {
	if n.Kind != yaml.SequenceNode || len(n.Content) < 2 {
		return nil, d.At(n).Errorf("%s must be two numbers, as in [4, 1.5]", what)
	}
	if len(n.Content) > 2 {
		return nil, d.At(n).
			Errorf("%s must be two numbers, not %d; write decimals with a point, as in [4, 1.5]", what, len(n.Content))
	}
	return readList(d, n, what, what, read)
}

func readList[T any](
	d *yamldoc.Document, n *yaml.Node, what, whatItem string,
	read func(*yamldoc.Document, *yaml.Node, string) (T, error),
) ([]T, error) {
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

var (
	decimal = regexp.MustCompile(`^-?\d+(\.\d+)?(e[-+]?\d+)?$`)
	colour  = regexp.MustCompile(`^#[0-9a-f]{6}([0-9a-f]{2})?$`)
)

func errNoColour(p *sim.Prop) error {
	return fmt.Errorf(`%s must be a colour in quotes, as in "#ff8800" or "#ff880080"`, p.Name)
}

// checkValue holds a value to its property's range.
func checkValue(p *sim.Prop, v sim.Value) error {
	within := func(f sim.Fixed) bool { return p.Min <= f && f <= p.Max }
	outside := func(point sim.Vec) bool { return !within(point.X) || !within(point.Y) }
	ok := true
	switch p.Type {
	case sim.NumberProp:
		ok = within(v.Number)
	case sim.PointProp, sim.SizeProp, sim.OffsetProp:
		ok = !outside(v.Vec)
	case sim.RangeProp:
		if v.Vec.X > v.Vec.Y {
			return fmt.Errorf("%s is the least and then the most, as in %v", p.Name, sim.Vec{X: v.Vec.Y, Y: v.Vec.X})
		}
		ok = !outside(v.Vec)
	case sim.PathProp:
		if len(v.Path) == 0 {
			return fmt.Errorf("%s needs at least one point", p.Name)
		}
		ok = !slices.ContainsFunc(v.Path, outside)
	case sim.IntegerProp:
		if v.Int < p.Least || v.Int > p.Most {
			return fmt.Errorf("%s must be from %d to %d", p.Name, p.Least, p.Most)
		}
	case sim.ChoiceProp:
		if !slices.Contains(p.Choices, v.Choice) {
			return fmt.Errorf("%s cannot be %q%s", p.Name, v.Choice, textfile.Suggest(v.Choice, p.Choices))
		}
	case sim.TextProp:
		if !utf8.ValidString(v.Text) {
			return fmt.Errorf("%s must be valid Unicode text", p.Name)
		}
	case sim.RefProp:
		if p.Required && v.Text == "" {
			return fmt.Errorf("%s needs the id of an entity", p.Name)
		}
	case sim.SpriteProp:
		return checkSprite(v.Sprite)
	case sim.DecimalProp:
		if !decimal.MatchString(v.Text) {
			return fmt.Errorf("%s must be a number", p.Name)
		}
	case sim.ColourProp:
		if !colour.MatchString(v.Text) {
			return errNoColour(p)
		}
	case sim.PairProp:
		if len(v.Items) != 2 || !decimal.MatchString(v.Items[0].Text) || !decimal.MatchString(v.Items[1].Text) {
			return fmt.Errorf("%s must be two numbers, as in [4, 1.5]", p.Name)
		}
	case sim.ListProp:
		for _, item := range v.Items {
			if err := checkValue(p.Item, item); err != nil {
				return err
			}
		}
	case sim.FlagProp, sim.LinksProp:
	}
	if !ok {
		return fmt.Errorf("%s must be within the limits of %v and %v", p.Name, p.Min, p.Max)
	}
	return nil
}

// FormatValue spells a value as a level file does.
func FormatValue(p *sim.Prop, v sim.Value) string {
	switch p.Type {
	case sim.NumberProp:
		return v.Number.String()
	case sim.IntegerProp:
		return strconv.Itoa(int(v.Int))
	case sim.FlagProp:
		return strconv.FormatBool(v.Flag)
	case sim.ChoiceProp:
		return yamldoc.Quote(v.Choice)
	case sim.TextProp, sim.RefProp, sim.ColourProp:
		return yamldoc.Quote(v.Text)
	case sim.DecimalProp:
		return v.Text
	case sim.PairProp:
		return formatList(v.Items, func(item sim.Value) string { return item.Text })
	case sim.ListProp:
		return formatList(v.Items, func(item sim.Value) string { return FormatValue(p.Item, item) })
	case sim.PathProp:
		return formatList(v.Path, sim.Vec.String)
	case sim.LinksProp:
		return formatList(v.Links, yamldoc.Quote)
	case sim.SpriteProp:
		return formatSprite(v.Sprite)
	default:
		return v.Vec.String()
	}
}

// ValueJSON spells a value as JSON, which a level file may also be.
func ValueJSON(p *sim.Prop, v sim.Value) (spelt json.RawMessage) {
	switch p.Type { // Marshal cannot fail on text.
	case sim.ChoiceProp, sim.TextProp, sim.RefProp, sim.ColourProp:
		spelt, _ = json.Marshal(FieldText(p, v))
	case sim.ListProp:
		spelt = []byte(formatList(v.Items, func(item sim.Value) string { return string(ValueJSON(p.Item, item)) }))
	case sim.LinksProp:
		spelt, _ = json.Marshal(append([]string{}, v.Links...))
	case sim.SpriteProp:
		spelt = flowAsJSON(FormatValue(p, v))
	default: // A level file spells numbers, flags and lists of them as JSON does.
		spelt = []byte(FormatValue(p, v))
	}
	return spelt
}

// FieldText spells a value for a field that ParseValue reads. Text has no quotes there.
func FieldText(p *sim.Prop, v sim.Value) string {
	switch p.Type {
	case sim.ChoiceProp:
		return v.Choice
	case sim.TextProp, sim.RefProp, sim.ColourProp:
		return v.Text
	default:
		return FormatValue(p, v)
	}
}

func formatList[T any](items []T, format func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = format(item)
	}
	return "[" + strings.Join(parts, ", ") + "]"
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
