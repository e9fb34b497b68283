// Package hush discards the log until Restore. While Fyne initialises it logs
// errors about the C locale, which servers and containers have and which does no
// harm; without a display GLFW adds its own. This package imports so little that
// it is initialised before either.
package hush

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// Restore lets the log speak again.
func Restore() { log.SetOutput(os.Stderr) }
