package yamldoc

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	noBreakSpace  = regexp.MustCompile(`(?m)(?:^ *-?|:)(\x{a0})`)
	numberedError = regexp.MustCompile(`^line (\d+): (.*)`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

var (
	// blockErrors are those for which yaml.v3 gives only the line where the enclosing block starts.
	blockErrors = []string{"did not find expected key", "did not find expected '-' indicator"}
	// parserErrors are those that it reports with lines counted from 0.
	parserErrors = append([]string{
		"did not find expected ',' or ']'", "did not find expected ',' or '}'",
		"did not find expected node content", "did not find expected <document start>",
	}, blockErrors...)
)

// splitError takes one of yaml.v3's apart.
func splitError(err error) (line int, message string) {
	message = strings.TrimPrefix(err.Error(), "yaml: ")
	match := numberedError.FindStringSubmatch(message)
	if match == nil {
		return 1, message
	}
	line, _ = strconv.Atoi(match[1])
	if slices.Contains(parserErrors, match[2]) {
		line++
	}
	return line, match[2]
}

// syntaxError finds the place and cause that yaml.v3 leaves out. That had read up to the offset reached.
func (d *Document) syntaxError(err error, reached int) error {
	for offset := 0; offset < len(d.Text); {
		r, size := utf8.DecodeRune(d.Text[offset:])
		if r == utf8.RuneError && size == 1 || r == 0 {
			return d.AtOffset(offset).Errorf("not UTF-8 text; save the file as UTF-8")
		}
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return d.AtOffset(offset).Errorf("the control character %U is not allowed in YAML", r)
		}
		offset += size
	}
	line, message := splitError(err)
	if match := unknownAnchor.FindStringSubmatch(message); match != nil {
		return d.AtOffset(max(0, bytes.Index(d.Text, []byte("*"+match[1])))).Errorf("%s", message)
	}
	lastLine := d.LineStart(len(bytes.TrimRight(d.Text, "\r\n")))
	start, message := d.lineToMend(min(d.offsetOf(line, 1), lastLine), d.LineStart(max(reached-1, 0)), message)
	if start == lastLine && !bytes.HasSuffix(d.Text, []byte("\n")) {
		message += "; the file may be cut short"
	}
	// A key that a no-break space follows runs on, and fails on the next line.
	from := d.LineStart(max(start-1, 0))
	if found := noBreakSpace.FindSubmatchIndex(d.Text[from:d.LineEnd(start)]); found != nil {
		return d.AtOffset(from + found[2]).Errorf("not valid YAML: this is a no-break space; type a plain one")
	}
	isJSON := bytes.HasPrefix(bytes.TrimSpace(d.Text), []byte("{"))
	switch content := bytes.TrimLeft(d.Text[start:], " "); {
	case bytes.HasPrefix(content, []byte("\t")) && !isJSON:
		message = "a tab indents this line; YAML needs spaces"
	case bytes.HasPrefix(content, []byte("```")):
		message = "this is a Markdown fence; delete the line"
	}
	return d.AtOffset(start).Errorf("not valid YAML: %s", message)
}
