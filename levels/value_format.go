package levels

import (
	"encoding/json"
	"strconv"
	"strings"

	"retake/levels/yamldoc"
	"retake/sim"
)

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
