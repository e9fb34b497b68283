package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"slices"

	"retake/levels/importer/draft"
	"retake/levels/textfile"
)

// These types serve both of Tiled's spellings, XML and JSON.

type mapFile struct {
	Orientation string     `xml:"orientation,attr"`
	Width       int        `xml:"width,attr"`
	Height      int        `xml:"height,attr"`
	TileWidth   int        `xml:"tilewidth,attr"`
	TileHeight  int        `xml:"tileheight,attr"`
	Infinite    bool       `xml:"infinite,attr"`
	Tilesets    []tileset  `xml:"tileset"`
	Properties  []property `xml:"properties>property"`
	Layers      []layer    `xml:",any"`
}

type layer struct {
	XMLName    xml.Name   `json:"-"`
	Type       string     `xml:"-"`
	Name       string     `xml:"name,attr"`
	Class      string     `xml:"class,attr"`
	Visible    *bool      `xml:"visible,attr"`
	OffsetX    float64    `xml:"offsetx,attr"`
	OffsetY    float64    `xml:"offsety,attr"`
	ParallaxX  *float64   `xml:"parallaxx,attr"`
	ParallaxY  *float64   `xml:"parallaxy,attr"`
	Properties []property `xml:"properties>property"`
	Objects    []object   `xml:"object"`
	Layers     []layer    `xml:",any"`

	Width    int             `xml:"width,attr"`
	Height   int             `xml:"height,attr"`
	XMLData  *xmlData        `xml:"data" json:"-"`
	JSONData json.RawMessage `xml:"-" json:"data"`
	packing
	Chunks []chunk `xml:"-"`
}

type packing struct {
	Encoding    string `xml:"encoding,attr"`
	Compression string `xml:"compression,attr"`
}

type xmlData struct {
	packing
	chunk
	Chunks []chunk `xml:"chunk"`
}

type chunk struct {
	X        int             `xml:"x,attr"`
	Y        int             `xml:"y,attr"`
	Width    int             `xml:"width,attr"`
	Height   int             `xml:"height,attr"`
	JSONData json.RawMessage `xml:"-" json:"data"`
	Text     string          `xml:",chardata" json:"-"`
	Tiles    []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

// An object's pointers are nil where it leaves the value to its template.
type object struct {
	ID         int        `xml:"id,attr"`
	Template   string     `xml:"template,attr"`
	Name       *string    `xml:"name,attr"`
	Type       string     `xml:"type,attr"`
	Class      string     `xml:"class,attr"`
	X          float64    `xml:"x,attr"`
	Y          float64    `xml:"y,attr"`
	Width      *float64   `xml:"width,attr"`
	Height     *float64   `xml:"height,attr"`
	Rotation   *float64   `xml:"rotation,attr"`
	GID        uint32     `xml:"gid,attr"`
	Ellipse    present    `xml:"ellipse"`
	Capsule    present    `xml:"capsule"`
	Text       present    `xml:"text"`
	Polygon    corners    `xml:"polygon"`
	Polyline   corners    `xml:"polyline"`
	Properties []property `xml:"properties>property"`
}

type template struct {
	Tileset *tileset `xml:"tileset"`
	Object  *object  `xml:"object"`
}

type tileset struct {
	FirstGID        uint32 `xml:"firstgid,attr"`
	Source          string `xml:"source,attr"`
	Name            string `xml:"name,attr"`
	TileWidth       int    `xml:"tilewidth,attr"`
	TileHeight      int    `xml:"tileheight,attr"`
	ObjectAlignment string `xml:"objectalignment,attr"`
	TileRenderSize  string `xml:"tilerendersize,attr"`
	TileOffset      struct {
		X float64 `xml:"x,attr"`
		Y float64 `xml:"y,attr"`
	} `xml:"tileoffset"`
	Tiles []tile `xml:"tile"`

	byID map[uint32]tile
}

type tile struct {
	ID          uint32 `xml:"id,attr"`
	Type        string `xml:"type,attr"`
	Class       string `xml:"class,attr"`
	Width       int    `xml:"width,attr"`
	Height      int    `xml:"height,attr"`
	ImageWidth  int    `xml:"-"`
	ImageHeight int    `xml:"-"`
	Image       struct {
		Width  int `xml:"width,attr"`
		Height int `xml:"height,attr"`
	} `xml:"image" json:"-"`
	Properties  []property `xml:"properties>property"`
	ObjectGroup layer      `xml:"objectgroup"`
}

type property struct {
	Name      string          `xml:"name,attr"`
	Type      string          `xml:"type,attr"`
	JSONValue json.RawMessage `xml:"-" json:"value"`
	XMLValue  string          `xml:"value,attr" json:"-"`
	// Lines is a value of several lines.
	Lines string `xml:",chardata" json:"-"`
}

// overlay returns own properties, then the inherited ones that those do not replace.
func overlay(own []property, inherited []draft.Property) []draft.Property {
	all := make([]draft.Property, 0, len(own)+len(inherited))
	stated := map[string]bool{}
	for _, p := range own {
		converted := draft.Property{Name: p.Name, Text: cmp.Or(p.XMLValue, p.Lines, draft.JSONText(p.JSONValue))}
		if p.Type == "object" {
			if converted.Text != "0" {
				converted.References = []string{converted.Text}
			}
			converted.Text = ""
		}
		all, stated[p.Name] = append(all, converted), true
	}
	return append(
		all,
		slices.DeleteFunc(slices.Clone(inherited), func(p draft.Property) bool { return stated[p.Name] })...)
}

// present is an element or key that says all by being there.
type present bool

func (p *present) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*p = true
	return d.Skip()
}

func (p *present) UnmarshalJSON(value []byte) error {
	*p = string(value) != "false" && string(value) != "null"
	return nil
}

// load reads a map, tileset or template. Names such as .json and .tx do not tell which spelling it has.
func load[T any](read textfile.Reader, path string, into *T) error {
	text, err := draft.ReadText(read, path)
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return draft.DecodeJSON(path, text, into)
	}
	decoder, file := xml.NewDecoder(bytes.NewReader(text)), textfile.Position{File: path}
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	err = decoder.Decode(into)
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	}
	return cmp.Or(
		textfile.Conflict(file, text),
		file.AtOffset(text, int(decoder.InputOffset())-1).Errorf("not valid XML for Tiled: %w", err),
	)
}
