package tools

import (
	"strings"

	"retake/editor/host"
	"retake/sim"
)

func textCell(text string, into *string) host.FormCell {
	return host.FormCell{Text: text, Set: func(text string) error {
		*into = strings.TrimSpace(text)
		return nil
	}}
}

func textRow(name, help, text string, into *string) host.FormRow {
	return host.FormRow{Name: name, Help: help, Cells: []host.FormCell{textCell(text, into)}}
}

// formRow has a cell for a value, or one for each number of a pair, and can be reset to the property's default.
func formRow(p *sim.Prop, value sim.Value, set func(sim.Value)) host.FormRow {
	boxesOf := func(v sim.Value) []Field {
		field := newField(p, []sim.Value{v}, func(changed []sim.Value) error {
			value = changed[0]
			set(value)
			return nil
		}, unshown)
		if halves := field.Halves(); halves != nil {
			return halves
		}
		return []Field{field}
	}
	row := host.FormRow{Name: p.Name, Help: p.Help, Prop: p}
	for i, box := range boxesOf(value) {
		row.Cells = append(row.Cells, host.FormCell{
			Text: box.Text, Caption: keptIf(box.Label, box.Prop != p), IsFlag: p.Type == sim.FlagProp, Choices: p.Choices,
			Set: func(text string) error { return boxesOf(value)[i].Set(text) },
		})
		row.Defaults = append(row.Defaults, boxesOf(p.Default)[i].Text)
	}
	return row
}

// unshown is how a form refuses text, since it shows the error itself.
func unshown(err error) error { return err }

// commaList leaves out empty items.
func commaList(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item := strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
