package alert

import "golang.org/x/sys/windows"

// Show waits on a message box, since a program that was started by a click has no standard error.
func Show(title, text string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), windows.MB_OK|windows.MB_ICONERROR)
}
