package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// need is a Debian package. Any of its commands on the PATH will do instead.
type need struct {
	debian   string
	commands []string
}

func debianPackages(names ...string) []need {
	needs := make([]need, len(names))
	for i, name := range names {
		needs[i].debian = name
	}
	return needs
}

var compilerNeeds = []need{{"gcc", []string{"gcc"}}, {"libc6-dev", nil}}

var editorNeeds = slices.Concat(
	compilerNeeds, []need{{"pkg-config", []string{"pkg-config"}}},
	debianPackages("libgl-dev", "libgl1-mesa-dri", "libx11-dev", "libxcursor-dev", "libxrandr-dev",
		"libxinerama-dev", "libxi-dev", "libxxf86vm-dev", "libasound2-dev"),
)

func onPath(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

func isDebian() bool { return runtime.GOOS == "linux" && onPath("apt-get") && onPath("dpkg-query") }

func (n need) met() bool {
	if slices.ContainsFunc(n.commands, onPath) {
		return true
	}
	status, err := exec.Command("dpkg-query", "--show", "--showformat=${db:Status-Status}\n", n.debian).Output()
	return err == nil && slices.Contains(strings.Fields(string(status)), "installed")
}

// installMissing installs what is missing on Debian and Ubuntu. Elsewhere it names what is needed.
func installMissing(needs []need) error {
	var missing []string
	for _, n := range needs {
		if !n.met() {
			missing = append(missing, n.debian)
		}
	}
	switch {
	case runtime.GOOS == "darwin":
		say("this needs Xcode's command line tools (xcode-select --install)")
	case runtime.GOOS == "windows":
		say("this needs a MinGW-w64 gcc on the PATH, such as MSYS2's")
	case len(missing) == 0:
	case !isDebian():
		say("this needs your system's equivalents of these Debian packages: %s", strings.Join(missing, " "))
	default:
		return install(missing)
	}
	return nil
}

func install(packages []string) error {
	say("installing system packages: %s", strings.Join(packages, " "))
	apt := []string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"}
	if os.Geteuid() != 0 {
		apt = append([]string{"sudo"}, apt...)
	}
	run := func(args ...string) error { return command("", apt[0], slices.Concat(apt[1:], args)...).Run() }
	// One broken source fails the update although the others may be enough, so only the install counts.
	_ = run("update")
	if err := run(append([]string{"install", "--yes", "--no-install-recommends"}, packages...)...); err != nil {
		return fmt.Errorf("%w; as root, run: apt-get install %s", err, strings.Join(packages, " "))
	}
	return nil
}
