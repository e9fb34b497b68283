package ldtk

import "encoding/json"

type project struct {
	JSONVersion     string
	DefaultGridSize int
	Defs            struct{ Layers []layerDefinition }
	Levels          []level
	Worlds          []world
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
	BgRelPath       string
	FieldInstances  []field
	LayerInstances  []layer
}

type layer struct {
	Identifier  string  `json:"__identifier"`
	Type        string  `json:"__type"`
	Width       int     `json:"__cWid"`
	Height      int     `json:"__cHei"`
	GridSize    int     `json:"__gridSize"`
	OffsetX     float64 `json:"__pxTotalOffsetX"`
	OffsetY     float64 `json:"__pxTotalOffsetY"`
	LayerDefUID int
	Visible     *bool
	IntGridCSV  []uint32

	GridTiles, AutoLayerTiles []struct{ Px [2]int }
	EntityInstances           []entity
}

type entity struct {
	Identifier     string     `json:"__identifier"`
	Grid           [2]float64 `json:"__grid"`
	Pivot          [2]float64 `json:"__pivot"`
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
