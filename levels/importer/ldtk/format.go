package ldtk

import "encoding/json"

type project struct {
	JSONVersion     string
	DefaultGridSize int
	Defs            struct {
		Layers   []layerDefinition
		Tilesets []tileset
	}
	Levels []level
	Worlds []world
}

type tileset struct {
	UID          int
	RelPath      string
	TileGridSize int
	EnumTags     []struct {
		EnumValueID string
		TileIDs     []uint32
	}
	CustomData []struct {
		TileID uint32
		Data   string
	}
}

type tile struct {
	Px, Src [2]int
	ID      uint32   `json:"t"`
	Flips   int      `json:"f"`
	Alpha   *float64 `json:"a"`
}

type world struct {
	Identifier string
	Levels     []level
}

type layerDefinition struct {
	UID                              int
	ParallaxFactorX, ParallaxFactorY float64
	IntGridValues                    []struct {
		Value      uint32
		Identifier string
		GroupUID   int
	}
	IntGridValuesGroups []struct {
		UID        int
		Identifier string
	}
}

type level struct {
	Identifier      string
	PxWid, PxHei    int
	ExternalRelPath string
	IID             string
	Colour          string `json:"__bgColor"`
	BgRelPath       string
	BgPlace         *struct {
		TopLeftPx, Scale [2]float64
		CropRect         [4]float64
	} `json:"__bgPos"`
	FieldInstances []field
	LayerInstances []layer
}

type layer struct {
	Identifier  string   `json:"__identifier"`
	Type        string   `json:"__type"`
	Width       int      `json:"__cWid"`
	Height      int      `json:"__cHei"`
	GridSize    int      `json:"__gridSize"`
	OffsetX     float64  `json:"__pxTotalOffsetX"`
	OffsetY     float64  `json:"__pxTotalOffsetY"`
	Opacity     *float64 `json:"__opacity"`
	TilesetUID  int      `json:"__tilesetDefUid"`
	LayerDefUID int
	Visible     *bool
	IntGridCSV  []uint32

	GridTiles, AutoLayerTiles []tile
	EntityInstances           []entity
}

type entity struct {
	Identifier     string                                `json:"__identifier"`
	Grid           [2]float64                            `json:"__grid"`
	Pivot          [2]float64                            `json:"__pivot"`
	Tile           *struct{ TilesetUID, X, Y, W, H int } `json:"__tile"`
	IID            string
	Px             [2]float64
	Width, Height  float64
	FieldInstances []field
}

type field struct {
	Identifier string          `json:"__identifier"`
	Type       string          `json:"__type"`
	Value      json.RawMessage `json:"__value"`
}

// link is the value of a field that is a reference or a point.
type link struct {
	EntityIID string
	CX, CY    float64
}
