// Package publish makes one HTML file that plays levels, or scrubs a replay, offline in a browser.
package publish

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"path/filepath"

	"retake/assets/images"
	"retake/editor/publish/player"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/game"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

//go:embed page
var pageFiles embed.FS

// Level is a level to publish.
type Level struct {
	// Path is that of its file. Without HasFile it is a bare name, and the level has no images.
	Path    string
	HasFile bool
	Level   *sim.Level
}

// Page is what is to be written.
type Page struct {
	content player.Content
	// Notes tell of images that will be placeholders.
	Notes []string
	// lastImages saves decoding again what levels share.
	lastImages *images.Set
}

// Game is a page that plays levels of one project or folder, in that order. It refuses any that cannot be played.
func Game(ctx context.Context, title string, list []Level) (*Page, error) {
	if len(list) == 0 {
		return nil, errors.New("there is no level to publish")
	}
	p := newPage(title)
	for _, l := range list {
		if _, err := game.New(l.Path, l.Level); err != nil {
			return nil, err
		}
		if err := p.add(ctx, l); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Replay is a page that scrubs a recording on a level, with the result of verifying it there.
func Replay(ctx context.Context, l Level, recording *timeline.Recording, result *verify.Result) (*Page, error) {
	p := newPage(textfile.Stem(result.File) + replay.Extension)
	if err := p.add(ctx, l); err != nil {
		return nil, err
	}
	text, err := (&replay.File{Path: result.File, LevelPath: filepath.Base(l.Path), Recording: recording}).Encode()
	if err != nil {
		return nil, err
	}
	shown := &player.Replay{Text: string(text), Ticks: recording.Len(), Summary: result.Summary(), Notes: result.Notes}
	knockOns := result.KnockOns()
	for root, f := range result.Findings {
		if f.Root != root {
			continue
		}
		for _, i := range append([]int{root}, knockOns[root]...) {
			f := &result.Findings[i]
			shown.Findings = append(shown.Findings, player.Finding{
				Desync: f.Desync, Sentence: f.Sentence(), KnockOn: i != root,
				Detail: fmt.Sprintf("%s, %s", f.Cause, verify.Extent(f.Desync)),
			})
		}
	}
	p.content.Replay = shown
	return p, nil
}

func newPage(title string) *Page {
	return &Page{content: player.Content{Title: title, Rules: sim.RulesVersion, Images: images.Files{}}}
}

func (p *Page) add(ctx context.Context, l Level) error {
	at, name, folder := textfile.Position{File: l.Path}, filepath.Base(l.Path), ""
	if err := levels.Unresolved(l.Level); err != nil {
		return at.Errorf("%w", err)
	}
	alone := l.Level.Standalone()
	text, err := levels.FormatChecked(alone)
	if err != nil {
		return at.Errorf("%w", err)
	}
	if l.HasFile {
		path, err := filepath.Abs(l.Path)
		if err != nil {
			return err
		}
		folder = levels.ArtFolder(path)
		if within, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(within) {
			name = filepath.ToSlash(within)
		}
	}
	own := images.Load(ctx, folder, images.PathsIn(alone), p.lastImages)
	p.lastImages = own
	for _, problem := range levels.ImageProblems(alone, own) {
		p.Notes = append(p.Notes, name+": "+problem.Message)
	}
	if err := p.content.Images.Add(folder, own); err != nil {
		return at.Errorf("%w", err)
	}
	p.content.Levels = append(p.content.Levels,
		player.Level{Path: name, Name: cmp.Or(alone.Name, textfile.Stem(name)), Hint: alone.Hint, Text: string(text)})
	return ctx.Err()
}

// Save writes the page atomically. It passes building on to Player.
func (p *Page) Save(ctx context.Context, path string, building func()) error {
	script, err := Player(ctx, building)
	if err != nil {
		return err
	}
	return textfile.Stream(path, func(out io.Writer) error { return p.write(out, script) })
}

func (p *Page) write(out io.Writer, script []byte) error {
	kind := "game"
	if p.content.Replay != nil {
		kind = "replay"
	}
	layout, err := template.ParseFS(pageFiles, "page/page.html", "page/"+kind+".html")
	if err != nil {
		return err
	}
	source := func(extension string) string {
		shared, _ := pageFiles.ReadFile("page/page" + extension) // The files are compiled in.
		particular, _ := pageFiles.ReadFile("page/" + kind + extension)
		return string(shared) + string(particular)
	}
	return layout.Execute(out, struct {
		Content        *player.Content
		Style          template.CSS
		Player, Script template.JS
	}{&p.content, template.CSS(source(".css")), template.JS(script), template.JS(source(".js"))})
}
