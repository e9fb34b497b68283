// Package host is what the editor needs of a window, and the ways in which it speaks to the user.
package host

import (
	"strconv"

	"retake/sim"
)

// Host is what the editor needs of a window. Its dialogs do not block: the answer comes by callback, or never.
type Host interface {
	Ask(Question)
	AskText(TextRequest)
	AskForm(Form)
	ChooseFile(FileRequest)
	Clipboard() string
	SetClipboard(text string)
	Show(Panel)
	// Hear sounds the events of the tick that has just been played.
	Hear(*sim.World)
	Quit()
}

// Choice is a button.
type Choice struct {
	Label string
	Run   func()
}

// Button returns a choice.
func Button(label string, run func()) Choice { return Choice{label, run} }

// Question is a dialog. It always has a way out that does nothing.
type Question struct {
	Title, Text string
	// Listings follow the text.
	Listings []Listing
	// Choices starts with the default.
	Choices []Choice
	// Dismiss labels the way out, where "Cancel" would not fit.
	Dismiss string
	// DismissIsDefault puts the way out before the choices.
	DismissIsDefault bool
	Alarming         bool
}

// Listing is lines of a file, which are shown in a font of even width.
type Listing struct{ Title, Lines string }

// Banner is a message that stays above the viewport until it is dealt with.
type Banner struct {
	Text     string
	Choices  []Choice
	Alarming bool
	// Dismiss, if set, takes the banner away together with what it stands for.
	Dismiss func()
	// Holds, if set, hides the banner while what it says is out of date.
	Holds func() bool
}

// TextRequest asks for one line. The dialog stays open while Accept gives an error.
type TextRequest struct {
	Title, Help, Text string
	Accept            func(text string) error
}

// Form asks for several values at once. The dialog stays open while a cell's Set gives an error.
type Form struct {
	Title, Text string
	// Headings name the columns, where a row has several cells.
	Headings []string
	Rows     []FormRow
	// Check, if set, runs once every cell has been set. Its error also keeps the dialog open.
	Check func() error
	// Accept runs after that.
	Accept func()
}

// FormRow is one question of a form.
type FormRow struct {
	Name, Help string
	// Prop, if set, gives the row its label and its measure.
	Prop  *sim.Prop
	Cells []FormCell
	// Defaults, if set, has the text that resetting the row gives each cell.
	Defaults []string
}

// FormCell is a line of text or, for a flag, a check box whose text is "true" or "false".
type FormCell struct {
	Text   string
	IsFlag bool
	// IsImage offers to choose the file.
	IsImage bool
	// Caption tells the cell from others in its row.
	Caption string
	// Choices, if any, are all that the text can be.
	Choices []string
	Set     func(text string) error
}

// CheckBox returns the cells of a row that sets a flag.
func CheckBox(on *bool) []FormCell {
	return []FormCell{{IsFlag: true, Text: strconv.FormatBool(*on), Set: func(text string) (err error) {
		*on, err = strconv.ParseBool(text)
		return err
	}}}
}

// FileRequest asks for an absolute path. The dialog opens no file itself.
type FileRequest struct {
	Title, Folder, Name string
	Extensions          []string
	Saving              bool
	// WantsFolder takes the folder that is open when no name is given.
	WantsFolder bool
	Chosen      func(path string)
}

// Panel is a part of the window that an action can bring up.
type Panel int

// The panels.
const (
	CommandPalette Panel = iota
	KeySheet
	KeysDialog
	AboutBox
	ControlsDialog
	OutlineSearch
	DesyncPanel
	ProblemPanel
	LevelPanel
	TriagePanel
	InspectorPanel
	ImportDialog
)
