package trace

import (
	"regexp"
	"slices"
	"sync"
)

// pattern is compiled when it is first used, since most commands read no trace.
type pattern func() *regexp.Regexp

func lazyRegexp(text string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

func wholeKey(text string) pattern { return lazyRegexp(`^(?:` + text + `)$`) }

func wholeKeys(texts ...string) (list []pattern) {
	for _, text := range texts {
		list = append(list, wholeKey(text))
	}
	return list
}

// rank is the place of the first pattern that a key matches, or -1.
func rank(list []pattern, key string) int {
	return slices.IndexFunc(list, func(p pattern) bool { return p().MatchString(key) })
}
