package textfile

import (
	"encoding/json"
	"errors"
)

// PlaceJSONError gives an error of json.Unmarshal, which may be nil, its file and line.
func PlaceJSONError(path string, text []byte, err error) error {
	if err == nil {
		return nil
	}
	place := Position{File: path}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		place = place.AtOffset(text, int(syntax.Offset)-1)
	} else if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place = place.AtOffset(text, int(wrongType.Offset)-1)
	}
	return place.Errorf("%w", err)
}
