package importer

import (
	"slices"
	"strings"
)

// Row is a layer or a type that a mapping can name, and what became of it.
type Row struct {
	IsLayer bool
	Name    string
	// Count is its cells and objects in all levels.
	Count int
	// Became lists words of Words.
	Became []string
}

// tally counts cells or objects towards their layer, and their type if they have one.
func (r *rules) tally(layer, label string, count int, became Target) {
	r.count(Row{IsLayer: true, Name: layer}, count, became)
	r.count(Row{Name: label}, count, became)
}

// mostRows keeps the table short where every object has a name of its own.
const mostRows = 500

// row finds or adds a row. It is nil for one that the table does not take.
func (r *rules) row(row Row) *Row {
	i := slices.IndexFunc(r.rows, func(o Row) bool { return o.IsLayer == row.IsLayer && o.Name == row.Name })
	if i < 0 {
		if fold(row.Name) == "" || len(r.rows) >= mostRows && !row.IsLayer {
			return nil
		}
		i, r.rows = len(r.rows), append(r.rows, row)
	}
	return &r.rows[i]
}

func (r *rules) count(of Row, count int, became Target) {
	if row := r.row(of); row != nil {
		row.Count += count
		if !slices.Contains(row.Became, became.String()) {
			row.Became = append(row.Became, became.String())
		}
	}
}

func (r *rules) sortedRows() []Row {
	layers := slices.DeleteFunc(slices.Clone(r.rows), func(row Row) bool { return !row.IsLayer })
	types := slices.DeleteFunc(slices.Clone(r.rows), func(row Row) bool { return row.IsLayer })
	slices.SortFunc(types, func(a, b Row) int { return strings.Compare(fold(a.Name), fold(b.Name)) })
	return append(layers, types...)
}

// section holds the choices for a row's sort.
func (m *Mapping) section(row Row) *Targets {
	if row.IsLayer {
		return &m.Layers
	}
	return &m.Types
}

// Choice is the word that the mapping has for a row, or "".
func (m Mapping) Choice(row Row) string {
	if target, chosen := (*m.section(row))[fold(row.Name)]; chosen {
		return target.String()
	}
	return ""
}

// With returns a copy that has one of Words for a row. Any other word leaves the row to be guessed.
func (m Mapping) With(row Row, word string) Mapping {
	m = Mapping{}.overridden(m)
	if err := m.section(row).Set(row.Name, word); err != nil {
		delete(*m.section(row), fold(row.Name))
	}
	return m
}
