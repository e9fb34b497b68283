package editor_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/editor/settings"
)

func startWithSettings(t *testing.T, text string) *editortest.Session {
	t.Helper()
	s := editortest.New(t, editortest.Gate)
	must(t, os.WriteFile(inHome(s, "settings.json"), []byte(text), 0o644))
	s.Restart()
	s.ReportSettings()
	return s
}

func TestAMistakeInTheSettingsIsPlacedAndTheFileIsKept(t *testing.T) {
	const head = "{\n  \"light_theme\": true,\n"
	for _, c := range []struct {
		rest, want string
		muted      bool
	}{
		{`  "volume": "loud",` + "\n" + `  "muted": true}`, `"volume": unexpected string`, true},
		{`  "volume": 7, "muted": true}`, "from 0 to 1", true},
		{`  "snap": 3, "muted": true}`, "[100000 50000 25000]", true},
		{`  "keys": {"left": ["J"], "jmup": ["K"]}, "muted": true}`, `did you mean "jump"`, true},
		{`  "keys": null, "muted": true}`, "unexpected null", true},
		{`  "layout": {"width": 1e9}, "muted": true}`, "width and height", true},
		{`  "colume": 1, "muted": true}`, `unknown field "colume"`, true},
		{`  volume: 1, "muted": true}`, "invalid character 'v'", false},
		{`  "volume": `, "unexpected end", false},
		{`  "muted": true} }`, "after top-level value", true},
	} {
		t.Run(c.want, func(t *testing.T) {
			s := startWithSettings(t, head+c.rest)
			wantAsked(t, s, "settings.json:3:", c.want)
			want := settings.Default()
			want.LightTheme, want.Muted = true, c.muted
			if !reflect.DeepEqual(s.Settings, want) {
				t.Fatalf("got %+v", s.Settings)
			}
			s.OpenAll(s.Path("a.yaml"))
			s.Keys("Ctrl+Q")
			wantHomeFile(t, s, "settings.json", head+c.rest)
		})
	}
}

func TestUnreadableSettingsCanBeSetAside(t *testing.T) {
	const broken = `{"light_theme": true,}`
	s := startWithSettings(t, broken)
	s.Choose("Set it aside")
	wantHomeFile(t, s, "settings-unreadable.json", broken)
	s.Restart()
	s.ReportSettings()
	wantNothingAsked(t, s)
	if !s.Settings.LightTheme {
		t.Fatal("what could be read was lost")
	}
}

func TestSettingsWithAByteOrderMarkRead(t *testing.T) {
	const text = "{\r\n\"muted\": true}\r\n"
	for _, data := range []string{"\uFEFF" + text, "\xFF\xFE" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"} {
		s := startWithSettings(t, data)
		wantNothingAsked(t, s)
		if !s.Settings.Muted {
			t.Fatalf("%q was not read", data)
		}
	}
}

func TestSettingsThatAreEditedWhileTheEditorRunsStay(t *testing.T) {
	s := startWithSettings(t, `{"volume": 0.1`)
	must(t, os.WriteFile(inHome(s, "settings.json"), []byte(`{"volume": 0.25}`), 0o644))
	s.Keys("Ctrl+M", "Ctrl+Q")
	s.Restart()
	if s.Settings.Volume != 0.25 || !s.Settings.Muted {
		t.Fatalf("got %+v", s.Settings)
	}
	must(t, os.WriteFile(inHome(s, "settings.json"), []byte("oops"), 0o644))
	s.SaveSettings()
	wantHomeFile(t, s, "settings.json", "oops")
	if !strings.Contains(s.Notice.Text, "settings.json:1:1") {
		t.Fatalf("it says %q", s.Notice.Text)
	}
}
