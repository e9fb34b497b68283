package main

import (
	"os"
	"path"
	"slices"
)

const noticesName = "THIRD-PARTY-NOTICES.txt"

// editorPrograms are in each system's package. The player is embedded in the other two.
var editorPrograms = []string{"./cmd/retake", "./cmd/retake-cli", "./cmd/player"}

// notices returns the licence notices of what some programs link in, as a file in a folder.
func (p packager) notices(folder string, t target, programs ...string) (file, error) {
	args := slices.Concat([]string{"run", "./cmd/dev/notices", t.goos, t.goarch}, programs)
	text, err := output(p.root, "go", args...)
	if err == nil && t.goos == "windows" {
		var startUp string
		startUp, err = mingwNotice()
		text += startUp
	}
	return file{name: path.Join(folder, noticesName), data: []byte(text + "\n")}, err
}

// mingwNotice is for the start-up code that the C compiler links into a Windows program.
func mingwNotice() (string, error) {
	if !isDebian() {
		say("before you hand this out, add the licence of your MinGW-w64 runtime to %s", noticesName)
		return "", nil
	}
	text, err := os.ReadFile("/usr/share/doc/mingw-w64-common/copyright")
	return "\n\n==== The MinGW-w64 runtime ====\n\n" + string(text), err
}
