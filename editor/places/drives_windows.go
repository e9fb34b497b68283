package places

import "golang.org/x/sys/windows"

func drives() (list []Place) {
	present, _ := windows.GetLogicalDrives() // On an error, there are none to offer.
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present>>(letter-'A')&1 != 0 {
			list = append(list, Place{string(letter) + ":", string(letter) + `:\`, Drive})
		}
	}
	return list
}
