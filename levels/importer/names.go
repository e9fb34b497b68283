package importer

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"retake/levels/importer/draft"
)

var (
	notInNames    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\pL\pM\pN_-]+`) })
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\pN|lpt\pN)$`)
)

// slug keeps letters and digits, few enough for a file's name or an id.
func slug(name string) string {
	return strings.Trim(fmt.Sprintf("%.50s", strings.Trim(notInNames().ReplaceAllString(name, "-"), "-")), "-")
}

func fileStem(m draft.Map) string {
	stem := slug(m.World + "-" + m.Name)
	if stem == "" || windowsDevice.MatchString(stem) {
		return strings.TrimSuffix("level-"+stem, "-")
	}
	return stem
}

// names hands out names that differ in more than letter case. It holds the last number that each was given.
type names map[string]int

func (n names) claim(name string) string {
	key := strings.ToLower(name)
	if n[key] == 0 {
		n[key] = 1
		return name
	}
	for {
		n[key]++
		if numbered := fmt.Sprintf("%s-%d", name, n[key]); n[strings.ToLower(numbered)] == 0 {
			return n.claim(numbered)
		}
	}
}
