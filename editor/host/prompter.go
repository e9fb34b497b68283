package host

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"retake/levels/textfile"
	"retake/sim"
)

// Prompter speaks to the user, through a host's dialogs and the status line.
type Prompter struct {
	Host
	// Notice is the latest word on the status line.
	Notice Notice
}

// Notice is a passing message.
type Notice struct {
	Text    string
	Warning bool
	left    time.Duration
}

const noticeTime = 6 * time.Second

// Say puts a message on the status line.
func (p *Prompter) Say(text string) { p.Notice = Notice{Text: text, left: noticeTime} }

// Warn is Say for something that did not work.
func (p *Prompter) Warn(text string) { p.Notice = Notice{text, true, 2 * noticeTime} }

// Refuse warns of an error, if there is one, and returns it.
func (p *Prompter) Refuse(err error) error {
	if err != nil {
		p.Warn(Sentence(err.Error()))
	}
	return err
}

// Alarm shows an error in a dialog.
func (p *Prompter) Alarm(title string, err error) {
	p.Ask(Question{Title: title, Text: err.Error(), Alarming: true})
}

// AgeNotice lets time pass, and reports whether that took the notice away.
func (p *Prompter) AgeNotice(elapsed time.Duration) (gone bool) {
	p.Notice.left -= elapsed
	if p.Notice.Text == "" || p.Notice.left > 0 {
		return false
	}
	p.Notice = Notice{}
	return true
}

// ChooseTarget asks for a file to write, adds the extension where it is missing, and asks before replacing one.
func (p *Prompter) ChooseTarget(title, folder, name, extension string, write func(path string)) {
	chosen := func(path string) {
		if !textfile.HasExtension(path, extension) {
			path += extension
		}
		p.ConfirmReplacing([]string{path}, func() { write(path) })
	}
	p.ChooseFile(FileRequest{
		Title: title, Folder: folder, Name: name + extension, Extensions: []string{extension}, Saving: true, Chosen: chosen,
	})
}

// ConfirmReplacing asks only if any of the files exists.
func (p *Prompter) ConfirmReplacing(paths []string, replace func()) {
	var names []string
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			names = append(names, filepath.Base(path))
		}
	}
	if len(names) == 0 {
		replace()
		return
	}
	p.Ask(Question{
		Title: "Replace " + strings.Join(names, " and ") + "?", Text: "What is there now will be lost.",
		Choices: []Choice{Button("Replace", replace)},
	})
}

// Capitalised raises the first letter.
func Capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Plain makes a label of a key, such as jump_height.
func Plain(key string) string { return Capitalised(strings.ReplaceAll(key, "_", " ")) }

// LabelOf is what people call a property.
func LabelOf(p *sim.Prop) string { return cmp.Or(p.Label, Plain(p.Name)) }

// Sentence makes one of a phrase, such as an error's.
func Sentence(text string) string { return strings.TrimSuffix(Capitalised(text), ".") + "." }

// Some lists the first few of many names, and counts the rest.
func Some(names []string) string {
	const most = 8
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:most], ", ") + " and " + strconv.Itoa(len(names)-most) + " more"
}
