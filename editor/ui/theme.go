package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"retake/assets/art"
	"retake/assets/canvas"
)

// fyneTheme gives the widgets the renderer's colours, and packs them as tightly as a tool needs.
type fyneTheme struct {
	colours *art.Theme
	light   bool
}

func (t fyneTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	c := t.colours
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground,
		theme.ColorNameHeaderBackground:
		return c.Panel
	case theme.ColorNameInputBackground, theme.ColorNameButton:
		return c.PanelAlt
	case theme.ColorNameSeparator:
		return c.Border
	case theme.ColorNameInputBorder: // It is all that shows of an empty check box.
		return canvas.Mix(c.Border, c.TextMuted, 0.15)
	case theme.ColorNameScrollBar:
		return canvas.Fade(c.TextMuted, 0.6)
	case theme.ColorNameForeground:
		// Fyne's menus scale this alpha by 0.95 and keep only its low byte. With 0xFF80, their shortcuts stay opaque.
		return color.RGBA64{R: uint16(c.Text.R) * 0x101, G: uint16(c.Text.G) * 0x101, B: uint16(c.Text.B) * 0x101, A: 0xFF80}
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError:
		return c.Panel
	case theme.ColorNamePlaceHolder:
		return c.TextMuted
	case theme.ColorNameDisabled:
		return canvas.Mix(c.TextMuted, c.Panel, 0.4)
	case theme.ColorNameDisabledButton:
		return c.Panel
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return c.Accent
	case theme.ColorNameSelection, theme.ColorNameFocus:
		return canvas.Fade(c.Accent, 0.3)
	case theme.ColorNameError:
		return c.Desync
	case theme.ColorNameWarning:
		return c.Legible(c.Warning)
	case theme.ColorNameSuccess:
		return c.Legible(c.Goal)
	}
	if t.light {
		return theme.DefaultTheme().Color(name, theme.VariantLight)
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

func (fyneTheme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

func (fyneTheme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

var themeSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: 12.5, theme.SizeNameCaptionText: 11, theme.SizeNameSubHeadingText: 15,
	theme.SizeNameHeadingText: 20, theme.SizeNamePadding: 3, theme.SizeNameInnerPadding: 5,
	theme.SizeNameInlineIcon: 18, theme.SizeNameInputRadius: 4, theme.SizeNameSelectionRadius: 3,
	theme.SizeNameScrollBar: 10, theme.SizeNameLineSpacing: 2,
}

func (fyneTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := themeSizes[name]; ours {
		return size
	}
	return theme.DefaultTheme().Size(name)
}
