// Package assets holds the program's identity: its name, version and icon.
package assets

import _ "embed"

// These repeat FyneApp.toml, which only a packaged build can read.
const (
	AppName = "Retake"
	Version = "0.2.0"
)

// Icon is a PNG, 512 pixels square.
//
//go:generate go run ../cmd/dev/icon icon.png
//go:embed icon.png
var Icon []byte
