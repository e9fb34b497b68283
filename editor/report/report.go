// Package report makes self-contained HTML pages about a replay, many replays, traces or a playtest.
package report

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"path/filepath"
	"strings"

	"retake/assets/images"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

//go:embed page.html
var pageSource string

// The page stays small enough to attach, however many desyncs there are.
const (
	mostPictured = 40
	mostListed   = 500
	mostPlots    = 12
)

// Subject is the replay to report on.
type Subject struct {
	// Path is the replay's. The page shows only the file's name.
	Path string
	// Annotate, unless nil, adds to the result what is known of the files.
	Annotate  func(*verify.Result)
	Stage     *sim.Stage
	Recording *timeline.Recording
	Tolerance sim.Fixed
	Images    *images.Set
}

type page struct {
	*verify.Result
	privateFolder
	Name, Level string
	Tolerance   sim.Fixed
	Overview    picture
	Plots       []plot
	// Unplotted counts bodies, and Unlisted desyncs, that the limits leave out.
	Unplotted, Unlisted int
	Sections            []section
}

// section is a desync and its knock-ons.
type section struct {
	entry
	Edits    []edit
	KnockOns []entry
}

type entry struct {
	*cause.Finding
	Pictures []picture
}

// HTML verifies the replay, and returns the page and the result. A cancelled context is the only likely error.
func HTML(ctx context.Context, s Subject) ([]byte, *verify.Result, error) {
	played, err := verify.Play(ctx, s.Stage, s.Recording, timeline.DefaultBudget)
	if err != nil {
		return nil, nil, err
	}
	result, err := verify.Played(ctx, played, s.Recording, verify.Options{Tolerance: s.Tolerance})
	if err != nil {
		return nil, nil, err
	}
	result.File = s.Path
	if s.Annotate != nil {
		s.Annotate(result)
	}
	p := &page{Result: result, Name: filepath.Base(s.Path), Level: s.Stage.Level.Name, Tolerance: s.Tolerance}
	p.privateFolder = commonFolder([]*verify.Result{result}, nil)
	p.Plots, p.Unplotted = plots(played, s.Recording, result.Findings)
	p.Sections, p.Unlisted = sections(result)
	if err := p.illustrate(ctx, &illustrator{played: played, recording: s.Recording, images: s.Images}); err != nil {
		return nil, nil, err
	}
	html, err := fill(`{{template "page" .}}`, p)
	return html, result, err
}

// fill runs a template, which may use the parts of page.html.
func fill(source string, data any) ([]byte, error) {
	layout, err := template.New("page").Funcs(template.FuncMap{
		"clock": timeline.Clock, "count": verify.Count, "extent": verify.Extent,
		// Every other part is between backticks.
		"parts": func(sentence string) []string { return strings.Split(sentence, "`") },
		"odd":   func(i int) bool { return i%2 == 1 },
	}).Parse(pageSource)
	if err == nil {
		layout, err = layout.New("whole").Parse(source)
	}
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = layout.Execute(&html, data)
	return html.Bytes(), err
}

// sections lists the root desyncs first, and then as many knock-ons as the limit leaves room for.
func sections(result *verify.Result) (list []section, unlisted int) {
	for i := range result.Findings {
		if f := &result.Findings[i]; f.Root == i && len(list) < mostListed {
			list = append(list, section{entry: entry{Finding: f}, Edits: edits(f.Changes)})
		}
	}
	listed, knockOns := len(list), result.KnockOns()
	for i := range list {
		indices := knockOns[list[i].Root]
		for _, index := range indices[:min(len(indices), mostListed-listed)] {
			list[i].KnockOns = append(list[i].KnockOns, entry{Finding: &result.Findings[index]})
			listed++
		}
	}
	return list, len(result.Findings) - listed
}

func (p *page) illustrate(ctx context.Context, d *illustrator) (err error) {
	p.Overview, err = d.overview(p.Findings)
	if err != nil {
		return err
	}
	var entries []*entry
	for i := range p.Sections {
		entries = append(entries, &p.Sections[i].entry)
	}
	for _, section := range p.Sections {
		for i := range section.KnockOns {
			entries = append(entries, &section.KnockOns[i])
		}
	}
	for _, e := range entries[:min(len(entries), mostPictured)] {
		e.Pictures, err = d.closeUps(e.Finding)
		if err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}
