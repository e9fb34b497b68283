package tiledmap

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"math"
	"regexp"
	"strconv"
)

// These types serve both of Tiled's spellings, XML and JSON.

type mapFile struct {
	XMLName xml.Name `xml:"map" json:"-"`
	// Generator comes first. See Resembles.
	Generator       string     `xml:"generator,attr" json:"generator"`
	Type            string     `xml:"-" json:"type"`
	Version         string     `xml:"version,attr" json:"version"`
	Orientation     string     `xml:"orientation,attr" json:"orientation"`
	RenderOrder     string     `xml:"renderorder,attr" json:"renderorder"`
	Infinite        flag       `xml:"infinite,attr" json:"infinite"`
	Width           int        `xml:"width,attr" json:"width"`
	Height          int        `xml:"height,attr" json:"height"`
	TileWidth       int        `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight      int        `xml:"tileheight,attr" json:"tileheight"`
	BackgroundColor string     `xml:"backgroundcolor,attr,omitempty" json:"backgroundcolor,omitempty"`
	ParallaxOriginX number     `xml:"parallaxoriginx,attr" json:"parallaxoriginx"`
	ParallaxOriginY number     `xml:"parallaxoriginy,attr" json:"parallaxoriginy"`
	NextLayerID     int        `xml:"nextlayerid,attr" json:"nextlayerid"`
	NextObjectID    int        `xml:"nextobjectid,attr" json:"nextobjectid"`
	Properties      properties `xml:"properties" json:"properties"`
	Tilesets        []*tileset `xml:"tileset" json:"tilesets"`
	Layers          []*layer   `json:"layers"`
}

type property struct {
	Name  string          `xml:"name,attr" json:"name"`
	Type  string          `xml:"type,attr" json:"type"`
	Text  string          `xml:"value,attr" json:"-"`
	Value json.RawMessage `xml:"-" json:"value"`
}

type imageFile struct {
	Source string `xml:"source,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
}

// withImage is an element in XML, and keys of its owner in JSON.
type withImage struct {
	Element     *imageFile `xml:"image" json:"-"`
	Image       string     `xml:"-" json:"image,omitempty"`
	ImageWidth  int        `xml:"-" json:"imagewidth,omitempty"`
	ImageHeight int        `xml:"-" json:"imageheight,omitempty"`
}

func showing(file imageFile) withImage { return withImage{&file, file.Source, file.Width, file.Height} }

type tileset struct {
	FirstGID   uint32 `xml:"firstgid,attr" json:"firstgid"`
	Name       string `xml:"name,attr" json:"name"`
	TileWidth  int    `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight int    `xml:"tileheight,attr" json:"tileheight"`
	TileCount  int    `xml:"tilecount,attr" json:"tilecount"`
	Columns    int    `xml:"columns,attr" json:"columns"`
	Margin     int    `xml:"-" json:"margin"`
	Spacing    int    `xml:"-" json:"spacing"`
	withImage
	Tiles []tile `xml:"tile" json:"tiles,omitempty"`
}

type tile struct {
	ID         int        `xml:"id,attr" json:"id"`
	Type       string     `xml:"type,attr,omitempty" json:"type,omitempty"`
	Properties properties `xml:"properties,omitempty" json:"properties,omitempty"`
	Shapes     *layer     `json:"objectgroup,omitempty"`
	Animation  animation  `xml:"animation,omitempty" json:"animation,omitempty"`
}

type frame struct {
	TileID       int `xml:"tileid,attr" json:"tileid"`
	Milliseconds int `xml:"duration,attr" json:"duration"`
}

type layer struct {
	XMLName    xml.Name   `json:"-"`
	Type       string     `xml:"-" json:"type"`
	ID         int        `xml:"id,attr,omitempty" json:"id,omitempty"`
	Name       string     `xml:"name,attr,omitempty" json:"name"`
	X          int        `xml:"-" json:"x"`
	Y          int        `xml:"-" json:"y"`
	Width      int        `xml:"width,attr,omitempty" json:"width,omitempty"`
	Height     int        `xml:"height,attr,omitempty" json:"height,omitempty"`
	Visible    flag       `xml:"-" json:"visible"`
	Locked     flag       `xml:"locked,attr,omitempty" json:"locked,omitempty"`
	Opacity    number     `xml:"opacity,attr" json:"opacity"`
	OffsetX    number     `xml:"offsetx,attr,omitempty" json:"offsetx,omitempty"`
	OffsetY    number     `xml:"offsety,attr,omitempty" json:"offsety,omitempty"`
	ParallaxX  *number    `xml:"parallaxx,attr,omitempty" json:"parallaxx,omitempty"`
	ParallaxY  *number    `xml:"parallaxy,attr,omitempty" json:"parallaxy,omitempty"`
	RepeatX    flag       `xml:"repeatx,attr,omitempty" json:"repeatx,omitempty"`
	RepeatY    flag       `xml:"repeaty,attr,omitempty" json:"repeaty,omitempty"`
	DrawOrder  string     `xml:"draworder,attr,omitempty" json:"draworder,omitempty"`
	Properties properties `xml:"properties,omitempty" json:"properties,omitempty"`
	withImage
	Objects []object `xml:"object" json:"objects,omitzero"`

	Cells       *cells          `xml:"data" json:"-"`
	Encoding    string          `xml:"-" json:"encoding,omitempty"`
	Compression string          `xml:"-" json:"compression,omitempty"`
	Data        json.RawMessage `xml:"-" json:"data,omitempty"`
}

func newLayer(element, layerType, name string) *layer {
	return &layer{XMLName: xml.Name{Local: element}, Type: layerType, Name: name, Visible: true, Opacity: 1}
}

func newObjectLayer(name string, objects ...object) *layer {
	l := newLayer("objectgroup", "objectgroup", name)
	l.DrawOrder, l.Objects = "index", append([]object{}, objects...)
	return l
}

type cells struct {
	Encoding    string `xml:"encoding,attr"`
	Compression string `xml:"compression,attr,omitempty"`
	// Text is only digits and commas, or Base64.
	Text []byte `xml:",innerxml"`
}

// mostPlainCells keeps the largest terrain within the size of file that can be imported.
const mostPlainCells = 1 << 22

// fill takes global tile ids, from the top row down.
func (l *layer) fill(gids []uint32) {
	if len(gids) > mostPlainCells {
		var packed bytes.Buffer
		packer := zlib.NewWriter(&packed)
		_ = binary.Write(packer, binary.LittleEndian, gids) // Neither can fail in memory.
		_ = packer.Close()
		l.Encoding, l.Compression = "base64", "zlib"
		l.Cells = &cells{l.Encoding, l.Compression, base64.StdEncoding.AppendEncode(nil, packed.Bytes())}
		l.Data = []byte(`"` + string(l.Cells.Text) + `"`)
		return
	}
	var text []byte
	for i, gid := range gids {
		if i%l.Width == 0 {
			text = append(text, '\n')
		}
		text = append(strconv.AppendUint(text, uint64(gid), 10), ',')
	}
	text[len(text)-1] = '\n'
	l.Cells, l.Data = &cells{Encoding: "csv", Text: text}, []byte("["+string(text)+"]")
}

type object struct {
	ID         int        `xml:"id,attr" json:"id"`
	Name       string     `xml:"name,attr,omitempty" json:"name"`
	Type       string     `xml:"type,attr,omitempty" json:"type"`
	GID        uint32     `xml:"gid,attr,omitempty" json:"gid,omitempty"`
	X          number     `xml:"x,attr" json:"x"`
	Y          number     `xml:"y,attr" json:"y"`
	Width      number     `xml:"width,attr" json:"width"`
	Height     number     `xml:"height,attr" json:"height"`
	Rotation   number     `xml:"rotation,attr,omitempty" json:"rotation"`
	Visible    flag       `xml:"-" json:"visible"`
	Properties properties `xml:"properties,omitempty" json:"properties,omitempty"`
}

// flag is 1 or 0 in XML.
type flag bool

func (f flag) MarshalXMLAttr(name xml.Name) (xml.Attr, error) {
	if f {
		return xml.Attr{Name: name, Value: "1"}, nil
	}
	return xml.Attr{Name: name, Value: "0"}, nil
}

// number is written without the noise of arithmetic.
type number float64

func (n number) String() string {
	const steps = 1e6
	return strconv.FormatFloat(math.Round(float64(n)*steps)/steps, 'f', -1, 64)
}

func (n number) MarshalJSON() ([]byte, error) { return []byte(n.String()), nil }

func (n number) MarshalXMLAttr(name xml.Name) (xml.Attr, error) {
	return xml.Attr{Name: name, Value: n.String()}, nil
}

// properties and animation are lists whose XML element is left out where they are empty.
type (
	properties []property
	animation  []frame
)

func (p properties) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(struct {
		Items []property `xml:"property"`
	}{p}, start)
}

func (a animation) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(struct {
		Items []frame `xml:"frame"`
	}{a}, start)
}

func (m *mapFile) asXML() ([]byte, error) {
	text, err := xml.MarshalIndent(m, "", " ")
	return []byte(xml.Header + string(text) + "\n"), err
}

// beforeCell is the indent of a number in a list. No text holds a raw line break.
var beforeCell = regexp.MustCompile(`\n +(\d)`)

func (m *mapFile) asJSON() ([]byte, error) {
	text, err := json.MarshalIndent(m, "", " ")
	return append(beforeCell.ReplaceAll(text, []byte("$1")), '\n'), err
}
