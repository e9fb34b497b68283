package publish

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"retake/editor/notices"
)

// carried is empty in a checkout. `go run ./cmd/dev package` has the compiler read the built player in its place.
//
//go:embed carried.js
var carried []byte

// errNoPlayer is for a program that was neither packaged nor left with its checkout.
var errNoPlayer = errors.New("this build has no web player: install a Retake package, " +
	"or run `go run ./cmd/retake-cli publish` in a checkout, with Go on the PATH")

// Player returns the script that holds cmd/player: the one that a package carries, or else one that is built now,
// from the checkout that this program was built in. It calls building before it starts on that.
func Player(ctx context.Context, building func()) ([]byte, error) {
	if len(carried) > 0 {
		return carried, nil
	}
	_, source, _, _ := runtime.Caller(0)
	return buildPlayer(ctx, filepath.Join(source, "..", "..", ".."), building)
}

func buildPlayer(ctx context.Context, checkout string, building func()) ([]byte, error) {
	_, goErr := exec.LookPath("go")
	_, sourceErr := os.Stat(filepath.Join(checkout, "cmd", "player"))
	// After -trimpath the checkout is a relative path, and could be anybody's code.
	if sourceErr != nil || goErr != nil || !filepath.IsAbs(checkout) {
		return nil, errNoPlayer
	}
	building()
	scratch, err := os.MkdirTemp("", "retake-player-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	binary := filepath.Join(scratch, "player.wasm")
	_, err = runGo(ctx, checkout, "build", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", binary, "./cmd/player")
	if err != nil {
		return nil, err
	}
	goRoot, err := runGo(ctx, checkout, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// The compiler's own loader is the only one that fits its output.
	loader, loaderErr := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(binary)
	licences, licencesErr := notices.Text(ctx, checkout, notices.WebPlayer)
	if err := errors.Join(loaderErr, wasmErr, licencesErr); err != nil {
		return nil, err
	}
	return fmt.Appendf(loader, "// %s\nconst packedPlayer = %q;\n", asComment.Replace(licences), pack(wasm)), nil
}

// asComment keeps a text inside line comments, and those inside their script element.
var asComment = strings.NewReplacer("\n", "\n// ", "\r", "", "</", "< /", "<!", "< !")

func runGo(ctx context.Context, checkout string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = checkout, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("the web player cannot be built in %s: %w\n%s", checkout, err, complaints.String())
	}
	return strings.TrimSpace(string(out)), nil
}

// pack uses gzip, which every browser can undo by itself.
func pack(wasm []byte) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(wasm) // A buffer takes everything.
	_ = writer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
