package assets

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestIdentityAgreesWithFyneApp(t *testing.T) {
	var app struct {
		Details struct{ Icon, Name, Version string }
	}
	if _, err := toml.DecodeFile("../FyneApp.toml", &app); err != nil {
		t.Fatal(err)
	}
	if got := app.Details; got.Name != AppName || got.Version != Version {
		t.Errorf("FyneApp.toml has %+v", got)
	}
	if icon, err := os.ReadFile(filepath.Join("..", app.Details.Icon)); err != nil || !bytes.Equal(icon, Icon) {
		t.Errorf("FyneApp.toml names another icon: %v", err)
	}
}

func TestIconIsASquarePNG(t *testing.T) {
	config, err := png.DecodeConfig(bytes.NewReader(Icon))
	if err != nil || config.Width != 512 || config.Height != 512 {
		t.Errorf("the icon is %dx%d: %v", config.Width, config.Height, err)
	}
}
