package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"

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
	Properties  properties `xml:"properties>property"`
	Layers      []layer    `xml:",any"`

	BackgroundColor string  `xml:"backgroundcolor,attr"`
	ParallaxOriginX float64 `xml:"parallaxoriginx,attr"`
	ParallaxOriginY float64 `xml:"parallaxoriginy,attr"`
}

// imageFile is an element in XML, and keys of its owner in JSON.
type imageFile struct {
	Image            string `xml:"source,attr"`
	ImageWidth       int    `xml:"width,attr"`
	ImageHeight      int    `xml:"height,attr"`
	TransparentColor string `xml:"trans,attr"`
}

type withImage struct {
	XMLImage         *imageFile `xml:"image" json:"-"`
	Image            string     `xml:"-"`
	ImageWidth       int        `xml:"-"`
	ImageHeight      int        `xml:"-"`
	TransparentColor string     `xml:"-"`
}

func (w withImage) image() imageFile {
	return *cmp.Or(w.XMLImage, &imageFile{w.Image, w.ImageWidth, w.ImageHeight, w.TransparentColor})
}

// from finds the image that a file names.
func (i imageFile) from(file string) draft.Image {
	return draft.Image{Path: textfile.Referenced(file, i.Image), Clear: strings.TrimPrefix(i.TransparentColor, "#")}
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
	Properties properties `xml:"properties>property"`
	Objects    []object   `xml:"object"`
	Layers     []layer    `xml:",any"`

	Opacity   *float64 `xml:"opacity,attr"`
	TintColor string   `xml:"tintcolor,attr"`
	DrawOrder string   `xml:"draworder,attr"`
	RepeatX   bool     `xml:"repeatx,attr"`
	RepeatY   bool     `xml:"repeaty,attr"`
	withImage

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
	Visible    *bool      `xml:"visible,attr"`
	Text       *text      `xml:"text"`
	Polygon    corners    `xml:"polygon"`
	Polyline   corners    `xml:"polyline"`
	Properties properties `xml:"properties>property"`
}

type text struct {
	Text string `xml:",chardata"`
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
	Columns int `xml:"columns,attr"`
	Margin  int `xml:"margin,attr"`
	Spacing int `xml:"spacing,attr"`
	withImage
	Tiles tiles `xml:"tile"`
	// TileProperties is how JSON held them before Tiled 1.2.
	TileProperties map[uint32]properties `xml:"-"`

	byID map[uint32]tile
}

type tiles []tile

// UnmarshalJSON also reads the object by id that Tiled wrote before 1.2.
func (t *tiles) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]tile)(t))
	}
	var byID map[uint32]tile
	err := json.Unmarshal(data, &byID)
	for id, one := range byID {
		one.ID = id
		*t = append(*t, one)
	}
	return err
}

type tile struct {
	ID     uint32 `xml:"id,attr"`
	Type   string `xml:"type,attr"`
	Class  string `xml:"class,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
	X      int    `xml:"x,attr"`
	Y      int    `xml:"y,attr"`
	withImage
	Animation   present    `xml:"animation"`
	Properties  properties `xml:"properties>property"`
	ObjectGroup layer      `xml:"objectgroup"`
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

// decode reads a map, tileset or template. Names such as .json and .tx do not tell which spelling it has.
func decode[T any](path string, text []byte, into *T) error {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return draft.DecodeJSON(path, text, into)
	}
	decoder, file := xml.NewDecoder(bytes.NewReader(text)), textfile.Position{File: path}
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	err := decoder.Decode(into)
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
