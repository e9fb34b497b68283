// Package places is the file system as the file dialog shows it.
package places

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"retake/levels/textfile"
)

// Sort says what a place is.
type Sort int

// The sorts, in the order in which they are listed.
const (
	Project Sort = iota
	Home
	UserFolder
	Drive
	Recent
)

// Place is a folder that is one click away.
type Place struct {
	Name, Path string
	Sort       Sort
}

// List has the project's folder, which may be empty, the user's folders, the drives, and the recent folders that
// are none of those. It leaves out the folders that are gone.
func List(project string, recent []string) (list []Place) {
	add := func(name, path string, sort Sort) {
		isListed := func(p Place) bool { return p.Sort != Project && textfile.SamePath(p.Path, path) }
		if IsFolder(path) && !slices.ContainsFunc(list, isListed) && (sort != Recent || path != project) {
			list = append(list, Place{name, path, sort})
		}
	}
	add("Project", project, Project)
	add("Home", xdg.Home, Home)
	add("Desktop", xdg.UserDirs.Desktop, UserFolder)
	add("Documents", xdg.UserDirs.Documents, UserFolder)
	add("Downloads", xdg.UserDirs.Download, UserFolder)
	list = append(list, drives()...) // They are not looked into, since one that is unplugged can take long to say so.
	for _, path := range recent {
		add(filepath.Base(path), path, Recent)
	}
	return list
}

// IsFolder follows links.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// NewFolder makes a folder in another, and returns its path.
func NewFolder(parent, name string) (string, error) {
	name = strings.TrimSpace(name)
	if !filepath.IsLocal(name) || name != filepath.Base(name) || name[0] == '.' {
		return "", errors.New("give a name such as caves, with no slash in it and no dot before it")
	}
	path := filepath.Join(parent, name)
	err := os.Mkdir(path, 0o777)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("there is a %s here already", name)
	}
	return path, err
}
