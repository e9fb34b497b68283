package sim_test

import "testing"

const coin = "{id: coin, kind: pickup, at: [6, 1]}"

func TestAPickupStaysOnOnceACharacterHasTouchedIt(t *testing.T) {
	s := newScene(t, floor, blue, coin, "{id: high, kind: pickup, at: [6, 9]}",
		"{id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], when: [coin]}")
	s.play("15 right/20")
	s.want("the coin still there", !s.on("coin"))
	s.wantAt("gate", "[30, 1]")
	s.play("60 right/50")
	s.want("only the low coin taken, and left behind", s.on("coin") && !s.on("high") && s.at("blue").X.Float() > 8)
	s.wantAt("gate", "[30, 4]")
}

func TestOnlyCharactersCollect(t *testing.T) {
	s := newScene(t, floor, coin, "{id: box, kind: crate, at: [6, 5]}", "{id: guard, kind: walker, at: [6, 1]}")
	s.play("100")
	s.want("the coin still there", !s.on("coin"))
}

func TestAFastCharacterSkipsNoPickup(t *testing.T) {
	s := tunedScene(t, "{run_speed: 900}", floor, blue, "{id: thin, kind: pickup, at: [20, 1], size: [0.01, 1]}")
	s.play("20 right")
	s.want("it taken", s.on("thin"))
}
