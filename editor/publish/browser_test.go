package publish

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"retake/sim/simtest"
)

// patience is for a machine that is busy with every other test.
const patience = 2 * time.Minute

// browser drives one tab of Chromium over its debugging pipe, so that no port is opened.
type browser struct {
	tb        testing.TB
	to, from  *os.File
	replies   *json.Decoder
	session   string
	calls     int
	downloads string
	// requests holds the addresses that the page has asked for, and complaints what it has thrown or been refused.
	requests, complaints []string
}

type object = map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withoutNULs drops the zero bytes that end Chromium's messages.
type withoutNULs struct{ *os.File }

func (r withoutNULs) Read(p []byte) (int, error) {
	n, err := r.File.Read(p)
	return copy(p, strings.ReplaceAll(string(p[:n]), "\x00", "\n")), err
}

const browserFlags = `--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
	--disable-component-update --disable-sync --disable-dev-shm-usage --mute-audio --remote-debugging-pipe`

func newBrowser(tb testing.TB) *browser {
	tb.Helper()
	chromium := simtest.Tool(tb, "chromium")
	theirIn, to, _ := os.Pipe()
	from, theirOut, _ := os.Pipe()
	// Its helpers outlive it for a moment, which would fail the removal of a tb.TempDir.
	profile := must(os.MkdirTemp("", "retake-chromium-")) //nolint:usetesting
	cmd := exec.Command(chromium, append(strings.Fields(browserFlags), "--user-data-dir="+profile)...)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	cmd.ExtraFiles = []*os.File{theirIn, theirOut}
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	theirIn.Close()
	theirOut.Close()
	b := &browser{tb: tb, to: to, from: from, replies: json.NewDecoder(withoutNULs{from}), downloads: tb.TempDir()}
	tb.Cleanup(func() {
		to.Close() // It quits when its pipe closes.
		defer time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
		from.Close()
		_ = os.RemoveAll(profile)
	})
	b.call("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": b.downloads})
	target := b.call("Target.createTarget", object{"url": "about:blank"})["targetId"]
	b.session = b.call("Target.attachToTarget", object{"targetId": target, "flatten": true})["sessionId"].(string)
	for _, domain := range []string{"Network", "Runtime", "Log"} {
		b.call(domain+".enable", object{})
	}
	b.call("Emulation.setFocusEmulationEnabled", object{"enabled": true})
	b.resize(1280, 720)
	return b
}

func (b *browser) resize(width, height int) {
	b.call("Emulation.setDeviceMetricsOverride",
		object{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

func (b *browser) call(method string, params object) object {
	b.tb.Helper()
	b.calls++
	request := object{"id": b.calls, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	must(b.to.Write(append(must(json.Marshal(request)), 0)))
	_ = b.from.SetReadDeadline(time.Now().Add(patience))
	for {
		var reply struct {
			ID                    int
			Method                string
			Params, Result, Error object
		}
		if err := b.replies.Decode(&reply); err != nil || reply.Error != nil {
			b.tb.Fatalf("%s: %v %v", method, err, reply.Error)
		}
		switch {
		case reply.ID == b.calls:
			return reply.Result
		case reply.Method == "Network.requestWillBeSent":
			b.requests = append(b.requests, reply.Params["request"].(object)["url"].(string))
		case reply.Method == "Runtime.exceptionThrown", reply.Method == "Runtime.consoleAPICalled",
			reply.Method == "Log.entryAdded" && reply.Params["entry"].(object)["level"] == "error":
			b.complaints = append(b.complaints, string(must(json.Marshal(reply.Params))))
		}
	}
}

func (b *browser) eval(script string) any {
	b.tb.Helper()
	result := b.call("Runtime.evaluate", object{"expression": script, "returnByValue": true, "awaitPromise": true})
	if thrown := result["exceptionDetails"]; thrown != nil {
		b.tb.Fatalf("%s: %v", script, thrown)
	}
	return result["result"].(object)["value"]
}

func (b *browser) until(what string, holds func() bool) {
	b.tb.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) || len(b.complaints) > 0 {
			b.tb.Fatalf("never saw %s in:\n%s\n%.3000s", what, b.eval("document.body.innerText"), b.complaints)
		}
	}
}

func (b *browser) waitFor(condition string) {
	b.tb.Helper()
	b.until(condition, func() bool { return b.eval(condition) == true })
}

// see waits for a text to be visible.
func (b *browser) see(text string) {
	b.tb.Helper()
	b.waitFor("document.body.innerText.includes(" + string(must(json.Marshal(text))) + ")")
}

func (b *browser) open(path string) {
	b.tb.Helper()
	b.eval("window.old = true")
	b.call("Page.navigate", object{"url": "file://" + path})
	b.waitFor(`!window.old && document.getElementById("cover")?.hidden === true`)
}

func (b *browser) key(code string, down bool) {
	b.call("Input.dispatchKeyEvent", object{"type": map[bool]string{true: "keyDown", false: "keyUp"}[down], "code": code})
}

func (b *browser) tap(code string) {
	b.key(code, true)
	b.key(code, false)
}

// holdUntil holds a key until a text is visible.
func (b *browser) holdUntil(code, text string) {
	b.tb.Helper()
	b.key(code, true)
	b.see(text)
	b.key(code, false)
}

// place is a share of the way across an element, halfway down.
func (b *browser) place(selector string, share float64) (x, y float64) {
	box := b.eval(`document.querySelector("` + selector + `").getBoundingClientRect().toJSON()`).(object)
	return box["x"].(float64) + share*box["width"].(float64), box["y"].(float64) + box["height"].(float64)/2
}

func (b *browser) click(selector string) {
	x, y := b.place(selector, 0.5)
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", object{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
}

func (b *browser) touch(selector string, share float64) {
	x, y := b.place(selector, share)
	b.call("Input.dispatchTouchEvent", object{"type": "touchStart", "touchPoints": []object{{"x": x, "y": y}}})
}

func (b *browser) lift() {
	b.call("Input.dispatchTouchEvent", object{"type": "touchEnd", "touchPoints": []object{}})
}

// download clicks a button, and returns the path of the file that it saves.
func (b *browser) download(selector, extension string) string {
	b.tb.Helper()
	b.click(selector)
	var found []string
	b.until("a download", func() bool {
		found, _ = filepath.Glob(filepath.Join(b.downloads, "*"+extension))
		return len(found) > 0 && must(os.Stat(found[0])).Size() > 0
	})
	return found[0]
}

// pixels counts those of the view that have a colour, given as "r,g,b".
func (b *browser) pixels(colour string) int {
	return int(b.eval(`{
		const view = document.getElementById("view"), [r, g, b] = [` + colour + `];
		const d = view.getContext("2d").getImageData(0, 0, view.width, view.height).data;
		let count = 0;
		for (let i = 0; i < d.length; i += 4) count += d[i] === r && d[i + 1] === g && d[i + 2] === b;
		count }`).(float64))
}

// wantOffline checks that nothing but the page itself was asked for, and that nothing went wrong.
func (b *browser) wantOffline(page string) {
	b.tb.Helper()
	if len(b.requests) == 0 || len(b.complaints) > 0 {
		b.tb.Errorf("saw %d requests, and these complaints: %.3000s", len(b.requests), b.complaints)
	}
	for _, address := range b.requests {
		if address != "file://"+page && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") {
			b.tb.Errorf("the page asked for %s", address)
		}
	}
}
