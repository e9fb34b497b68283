package levels

import (
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"retake/levels/textfile"
	"retake/sim"
)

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
