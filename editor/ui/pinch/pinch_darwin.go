package pinch

import "github.com/ebitengine/purego/objc"

// Watch calls pinched on the main thread, with the share by which the fingers have spread. GLFW must have a window.
func Watch(pinched func(growth float64)) {
	view, magnification := objc.GetClass("GLFWContentView"), objc.RegisterName("magnification")
	if view == 0 {
		return
	}
	magnify := func(_ objc.ID, _ objc.SEL, event objc.ID) { pinched(objc.Send[float64](event, magnification)) }
	view.AddMethod(objc.RegisterName("magnifyWithEvent:"), objc.NewIMP(magnify), "v@:@")
}
