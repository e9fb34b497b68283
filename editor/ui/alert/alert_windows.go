package alert

import "golang.org/x/sys/windows"

// Show waits on a message box, since a program that was started by a click has no standard error.
func Show(title, text string) {
	const style = windows.MB_OK | windows.MB_ICONERROR
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), style)
}
