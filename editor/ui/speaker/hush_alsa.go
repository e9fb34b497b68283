//go:build linux || freebsd || netbsd || openbsd

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void drop_message(const char *file, int line, const char *function, int err, const char *format, ...) {}

static void hush_alsa(void) { snd_lib_error_set_handler(drop_message); }
*/
import "C"

// hushDriver stops ALSA from printing about each device that it cannot open.
func hushDriver() { C.hush_alsa() }
