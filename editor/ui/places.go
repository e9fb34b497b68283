package ui

import "github.com/go-gl/glfw/v3.3/glfw"

// learnLayout asks GLFW, once it runs, which scan code each key of a US keyboard has here.
// The tokens of printable keys are their characters.
func (k *keyboard) learnLayout() {
	k.places = map[int]string{}
	for _, character := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`" {
		k.places[glfw.GetKeyScancode(glfw.Key(character))] = string(character)
	}
}
