//go:build !(linux || freebsd || netbsd || openbsd)

package speaker

// hushDriver has nothing to do: only ALSA prints.
func hushDriver() {}
