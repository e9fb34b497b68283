package ui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// oneLine is cut short where it would widen its panel.
func oneLine(text string) *widget.Label {
	return &widget.Label{Text: text, Truncation: fyne.TextTruncateEllipsis}
}

func heading(text string) *widget.Label {
	label := oneLine(text)
	label.TextStyle.Bold = true
	return label
}

func smallPrint(text string, style fyne.TextStyle) *widget.RichText {
	return widget.NewRichText(&widget.TextSegment{Text: text, Style: widget.RichTextStyle{
		ColorName: theme.ColorNamePlaceHolder, SizeName: theme.SizeNameCaptionText, TextStyle: style,
	}})
}

func setLabel(label *widget.Label, text string, importance widget.Importance) {
	if label.Text != text || label.Importance != importance {
		label.Text, label.Importance = text, importance
		label.Refresh()
	}
}

func counted(title string, count int) string {
	if count == 0 {
		return title
	}
	return title + " " + strconv.Itoa(count)
}
