package runs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

const (
	// Extension ends the name of a runs file.
	Extension = ".runs"
	// Header is a file's first line. A Line for each run follows.
	Header = `{"retake_runs":1}` + "\n"

	// maxFileBytes and the limits below it bound the memory and the simulation that one file can ask for.
	maxFileBytes = 32 * textfile.Megabyte
	maxRuns      = 100_000
	maxHours     = 100
	// maxTicks is for all runs together.
	maxTicks     = maxHours * 3600 * sim.TickRate
	maxNameBytes = 1024
)

var endings = []Ending{Won, Switched, Retaken, Restarted, Left}

type runJSON struct {
	Level    string `json:"level"`
	Checksum string `json:"checksum"`
	Rules    int    `json:"rules"`
	Ending   Ending `json:"ending"`
	Died     bool   `json:"died,omitempty"`
	// Takes is an array so that a long list takes no memory. Its spare place shows that there are too many.
	Takes [sim.MaxCharacters + 1]*takeJSON `json:"takes"`
}

type takeJSON struct {
	// Character counts from 1.
	Character int    `json:"character"`
	Inputs    []byte `json:"inputs"`
}

// IsRunsPath goes by the extension.
func IsRunsPath(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Load reads a runs file, oldest run first. Its errors are *textfile.Error.
func Load(path string) ([]Run, error) {
	data, err := textfile.Read(path, "a runs file", maxFileBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is Load for a file's bytes.
func Parse(path string, data []byte) ([]Run, error) {
	at := textfile.Position{File: path, Line: 1}
	if len(data) > maxFileBytes {
		return nil, at.Errorf("larger than the limit of %d MB for a runs file", maxFileBytes/textfile.Megabyte)
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	first, rest, _ := bytes.Cut(text, []byte("\n"))
	var header struct {
		Version int `json:"retake_runs"`
	}
	if json.Unmarshal(first, &header) != nil || header.Version < 1 {
		return nil, at.Errorf("not a runs file, which starts with %s", strings.TrimSpace(Header))
	}
	if header.Version > 1 {
		return nil, at.Errorf("runs format %d needs a newer Retake", header.Version)
	}
	var all []Run
	ticks := 0
	for line := range bytes.Lines(rest) {
		at.Line++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		run, err := parseLine(line)
		if err != nil {
			return nil, at.Errorf("%w", err)
		}
		all, ticks = append(all, run), ticks+run.Ticks()
		if len(all) > maxRuns || ticks > maxTicks {
			return nil, at.Errorf("past the limit of %d runs or %d hours for a runs file", maxRuns, maxHours)
		}
	}
	return all, nil
}

func parseLine(line []byte) (Run, error) {
	var read runJSON
	if err := json.Unmarshal(line, &read); err != nil {
		return Run{}, fmt.Errorf("the run is damaged: %.200s", err.Error())
	}
	run := Run{Level: read.Level, Checksum: read.Checksum, Rules: read.Rules, Ending: read.Ending, Died: read.Died}
	for _, take := range read.Takes {
		if take == nil {
			continue
		}
		inputs, err := unpack(take.Inputs)
		if err != nil {
			return Run{}, err
		}
		run.Takes = append(run.Takes, timeline.Take{Character: take.Character - 1, Inputs: inputs})
	}
	return run, run.validate()
}

func (r *Run) validate() error {
	switch {
	case r.Level == "" || len(r.Level) > maxNameBytes:
		return fmt.Errorf("level is a name of 1 to %d bytes", maxNameBytes)
	case len(r.Checksum) != 8 || strings.Trim(r.Checksum, "0123456789abcdef") != "":
		return errors.New("checksum is 8 hexadecimal digits")
	case !slices.Contains(endings, r.Ending):
		return fmt.Errorf("ending is one of %v, not %.40q", endings, r.Ending)
	case len(r.Takes) == 0:
		return errors.New("the run has no takes")
	}
	var taken [sim.MaxCharacters]bool
	for _, take := range r.Takes {
		switch {
		case take.Character < 0 || take.Character >= sim.MaxCharacters:
			return fmt.Errorf("character is from 1 to %d, not %d", sim.MaxCharacters, take.Character+1)
		case taken[take.Character]:
			return fmt.Errorf("character %d has two takes", take.Character+1)
		case take.Inputs.Len() > r.Ticks():
			return fmt.Errorf("the echo of character %d is longer than the played take", take.Character+1)
		}
		taken[take.Character] = true
	}
	return nil
}

// Line spells the run as a line of a file.
func (r *Run) Line() []byte {
	spelt := struct {
		runJSON
		Takes []takeJSON `json:"takes"`
	}{runJSON: runJSON{Level: r.Level, Checksum: r.Checksum, Rules: r.Rules, Ending: r.Ending, Died: r.Died}}
	for _, take := range r.Takes {
		spelt.Takes = append(spelt.Takes, takeJSON{take.Character + 1, pack(take.Inputs)})
	}
	line, _ := json.Marshal(spelt) // Text, numbers and bytes always encode.
	return append(line, '\n')
}

// Save writes a runs file atomically. It refuses one that Load would not read again.
func Save(path string, all []Run) error {
	data := Format(all)
	if _, err := Parse(path, data); err != nil {
		return err
	}
	return textfile.Write(textfile.Content{Path: path, Data: data})
}

// Format returns the bytes of a runs file.
func Format(all []Run) []byte {
	data := []byte(Header)
	for _, run := range all {
		data = append(data, run.Line()...)
	}
	return data
}
