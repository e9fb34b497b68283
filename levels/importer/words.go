package importer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// synonyms holds, for each word that Targets.Set takes, what else people call it. docs/import.md repeats them.
var synonyms = map[string]string{
	"platform": "solid collision collider collidable ground floor wall ceiling terrain block brick dirt stone rock " +
		"pillars obstacle bound boundary",
	"one_way": "oneway onewayplatform jumpthrough jumpthru semisolid",
	"spawn":   "player hero start character playerstart playerspawn spawnpoint startpoint",
	"goal":    "exit finish end orb flag exitdoor",
	"button":  "plate pressureplate",
	"pillar":  "door gate",
	"crate":   "box barrel pushable pushblock",
	"lever":   "switch toggle",
	"mover":   "movingplatform elevator lift",
	"spikes":  "spike hazard lava lethal deadly",
	"spring":  "trampoline bouncer jumppad",
	"ladder":  "rope climbable",
	"walker":  "enemy enemies mob monster enemyspawn",
	"emitter": "spawner",
}

var (
	// Any of sceneryWords in a name makes it scenery.
	sceneryWords = strings.Fields("background bg back backdrop deco decor decoration decorative detail scenery parallax " +
		"shadow shading sky cloud water foliage tree bush plant flower prop overlay")
	fillerWords = strings.Fields("layer tile object group")
	// solidFlags are properties that say whether something is solid.
	solidFlags = strings.Fields("solid issolid collides collide collision collider collidable blocked")
	// typeProperties hold what a type would.
	typeProperties = strings.Fields("type kind class data")
	// linkProperties hold the names of objects.
	linkProperties = strings.Fields(
		"when target targets opens controls triggers trigger link links button buttons switch lever door gate",
	)

	wordPattern    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`) })
	dropSeparators = strings.NewReplacer("_", "", "-", "", " ", "")
	vocabulary     = newVocabulary()
)

func newVocabulary() Targets {
	all := Targets{}
	for _, kind := range kinds.All() {
		all[kind.Name] = Target{Kind: kind}
	}
	for name, list := range synonyms {
		for word := range strings.FieldsSeq(list) {
			all[word], _ = targetNamed(name)
		}
	}
	return all
}

func singular(word string) string { return strings.TrimSuffix(word, "s") }

// squash makes "One_Way" and "oneWay" alike.
func squash(name string) string { return dropSeparators.Replace(strings.ToLower(name)) }

// meaning goes by a whole name, or else by its last word: a "DoorSwitch" is a switch.
func meaning(name string) (Target, bool) {
	var words []string
	for _, word := range wordPattern().FindAllString(name, -1) {
		word = strings.ToLower(word)
		if slices.Contains(sceneryWords, singular(word)) {
			return scenery, true
		} else if !slices.Contains(fillerWords, singular(word)) {
			words = append(words, word)
		}
	}
	lookUp := func(word string) (Target, bool) {
		if target, ok := vocabulary[word]; ok {
			return target, true
		}
		target, ok := vocabulary[singular(word)]
		return target, ok
	}
	if target, ok := lookUp(strings.Join(words, "")); ok || len(words) < 2 {
		return target, ok
	}
	// A "CoinSpawn" is no character, a "PathEnd" no goal, and a "HitBox" no crate.
	last := words[len(words)-1]
	if slices.Contains([]string{"spawn", "start", "character", "end", "box", "bound"}, singular(last)) {
		return Target{}, false
	}
	return lookUp(last)
}
