//go:build !windows

package places

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

func drives() []Place {
	if runtime.GOOS == "darwin" {
		return mountedIn("/Volumes") // The system's own disk is among them.
	}
	user := os.Getenv("USER")
	return append([]Place{{"Computer", "/", Drive}}, mountedIn("/media/"+user, "/run/media/"+user)...)
}

func mountedIn(folders ...string) (list []Place) {
	for _, folder := range folders {
		volumes, _ := os.ReadDir(folder) // It is missing where nothing has been mounted.
		for _, volume := range volumes {
			if !strings.HasPrefix(volume.Name(), ".") {
				list = append(list, Place{volume.Name(), filepath.Join(folder, volume.Name()), Drive})
			}
		}
	}
	return list
}
