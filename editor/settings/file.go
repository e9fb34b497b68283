package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"retake/levels/textfile"
)

// File is where the settings are kept, which users may edit while the editor runs.
type File struct {
	Path string
	// known is the settings as this editor last loaded or saved them.
	known settingsByKey
}

type settingsByKey map[string]json.RawMessage

func (s Settings) byKey() settingsByKey {
	text, _ := json.Marshal(s) // Settings hold nothing that JSON cannot.
	var values settingsByKey
	_ = json.Unmarshal(text, &values)
	return values
}

// Load leaves it to Check to tell of errors, since there is no window yet.
func (f *File) Load() Settings {
	settings, _ := readSettings(f.Path)
	f.known = settings.byKey()
	return settings
}

// Save writes only what this editor has changed, so that a file that was mended
// meanwhile stays mended. It never replaces a file that it cannot read whole.
func (f *File) Save(settings Settings) error {
	merged, err := readSettings(f.Path)
	if err != nil {
		return err
	}
	values := settings.byKey()
	for key, value := range values {
		if bytes.Equal(value, f.known[key]) {
			continue
		}
		merged, err = merged.with(key, value)
		if err != nil {
			return fmt.Errorf("%q: %w", key, err)
		}
	}
	data, err := json.MarshalIndent(merged, "", "  ")
	if err != nil {
		return err
	}
	if err := textfile.Write(textfile.Content{Path: f.Path, Data: data}); err != nil {
		return err
	}
	f.known = values
	return nil
}

// Check tells what is wrong with the file.
func (f *File) Check() error {
	_, err := readSettings(f.Path)
	return err
}

// SetAside renames the file, so that the next Save writes all settings afresh.
func (f *File) SetAside(path string) error {
	f.known = nil
	return os.Rename(f.Path, path)
}

// readSettings returns all that can be used of a settings file, with defaults for the rest, and what is wrong with it.
func readSettings(path string) (Settings, error) {
	settings := Default()
	data, err := textfile.ReadReferenced(path, "settings", textfile.Megabyte)
	if errors.Is(err, fs.ErrNotExist) {
		return settings, nil
	} else if err != nil {
		return settings, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil || len(bytes.TrimSpace(text)) == 0 {
		return settings, err
	}
	origin := textfile.Position{File: path}
	var problems []error
	decoder := json.NewDecoder(bytes.NewReader(text))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return settings, origin.AtOffset(text, 0).Errorf("the settings must start with {")
	}
	for decoder.More() {
		key, err := decoder.Token()
		place := origin.AtOffset(text, int(decoder.InputOffset()))
		var value json.RawMessage
		if err != nil || decoder.Decode(&value) != nil {
			break // A syntax error, which is placed below.
		}
		if changed, err := settings.with(fmt.Sprint(key), value); err != nil {
			problems = append(problems, place.Errorf("%q: %w", key, err))
		} else {
			settings = changed
		}
	}
	problems = append(problems, textfile.PlaceJSONError(path, text, json.Unmarshal(text, new(json.RawMessage))))
	return settings, errors.Join(problems...)
}

// with returns a copy in which one key of the file is set.
func (s Settings) with(key string, value json.RawMessage) (Settings, error) {
	text, err := json.Marshal(map[string]json.RawMessage{key: value})
	if err != nil {
		return s, err
	}
	// The decoder writes into the maps and slices that it finds.
	s.Keys, s.Recent = maps.Clone(s.Keys), slices.Clone(s.Recent)
	s.Projects, s.Folders, s.Tabs = slices.Clone(s.Projects), slices.Clone(s.Folders), slices.Clone(s.Tabs)
	if strings.EqualFold(key, "shortcuts") { // A key that was reset must not stay.
		s.Shortcuts = Shortcuts{}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&s)
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return s, errors.New("unexpected " + wrongType.Value)
	} else if err != nil {
		return s, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return s, s.check()
}
